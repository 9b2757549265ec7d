// The grammar of a line that gives an answer, as docs/reference/batches.md states it. It goes by shape and not by words,
// so neither their language nor their encoding matters. The looser marks at the end are for hand-ins alone.
import { MOVE_LETTERS } from '../../puzzles/problems.js';
import { plainCharacters } from '../../text/characters.js';
import { groupBy } from '../../text/group-by.js';
import { namesAnswer } from '../readers/fields.js';
import { countUp, isDateOrId, rise } from './numbers.js';

/** A value and what stands before it: `답: 3` has the prefix `답`, and `2) 3` the prefix `2)`. */
export interface Phrase {
  readonly prefix?: string;
  readonly value: string;
}

const LONGEST_PHRASE = 400;
const VALUE = new RegExp(`^[-+]?\\d+(\\.\\d+)?(\\s[${MOVE_LETTERS}\\s]*)?$`, 'i');
const MOVES = new RegExp(`^[${MOVE_LETTERS} ]+$`, 'i');
const LISTED_VALUE = `-?\\d{1,4}(?: [${MOVE_LETTERS}]+)?`;
const LIST_WITH_MOVES = new RegExp(`^${LISTED_VALUE}(?:[,;] ?${LISTED_VALUE}){2,1000}$`);
const LABELLED_IN_LIST = new RegExp(`(\\(?\\d{1,4}(?:[):]|\\. ))\\s*(${LISTED_VALUE})(?:[\\s,;/]+|$)`, 'gy');

/** `#3` and `Case 3`, which are labels wherever they stand. */
const CASE_LABEL = '(?:(?:test ?)?case ?#?|#)\\d{1,9}';
const CASE_HEADING = new RegExp(`^${CASE_LABEL}:?$`, 'i');

/** The first that matches counts. None takes a number after a bare word, since that makes a heading. */
const PREFIXED = [
  // 답: 10, answer = 10, 3 -> 10
  /^(.*[^\s:=-])\s*(?::|=>?|->|→)\s*([^\s:=>][^:=]*)$/,
  // => 10, * 10
  /^([=-]>|[=→*•])\s*(.+)$/,
  new RegExp(`^(${CASE_LABEL})\\s+(.+)$`, 'i'),
  // 1. 10, 1) 10, (1) 10, Q1. 10, 1 - 10
  /^(\D{0,20}\d{1,4}(?:\.(?=[\s-])|[)\]]|\s-(?=\s)))\s*(.+)$/,
  // 1번 10
  /^(\d{1,4}[^\d\s.,;]{1,4}\.?)\s+(.+)$/,
];

/** A circled number with no mark after it: `①1` and `① 1`, but not `①. 1`, `①번 1` or `① - 1`. */
const BARE_CIRCLED = /[①-⑳](?![\p{L}.,)\]．）]|\s\p{Pd}\s)/gu;

/** Without look-alike characters. A circled number keeps a bracket, so that it cannot join the value after it. */
export function plainLine(text: string): string {
  return plainCharacters(/[①-⑳]/.test(text) ? text.replace(BARE_CIRCLED, '$&) ') : text).trim();
}

/** A number, perhaps with its moves. */
export function isValue(text: string): boolean {
  return VALUE.test(text);
}

export function areMoves(text: string): boolean {
  return MOVES.test(text);
}

/** Whether it starts like a person's id or a problem's number. No answer and no label is that long. */
export function isLongNumber(text: string): boolean {
  return /^\d{5}/.test(text);
}

/** The value may be any text. */
export function phraseOf(text: string): Phrase {
  if (text.length > LONGEST_PHRASE) return { value: text };
  for (const pattern of PREFIXED) {
    const [, prefix, value] = pattern.exec(text) ?? [];
    if (prefix && value) return { prefix, value };
  }
  return { value: text };
}

/** `1 10`, `1,10` or `1.10` as a label and a value. Only the lines around it can tell whether it is that. */
export function pairOf(text: string): Phrase | undefined {
  const [, prefix, value] = /^(\d{1,4})(?:[\s,;]+|\.)(\S.*)$/.exec(text.slice(0, LONGEST_PHRASE)) ?? [];
  return prefix && value && isValue(value) ? { prefix, value } : undefined;
}

/** The values of `1 0 -1`, `1, 0, -1`, `[1, 0, -1]` or `1 L, -1, 2 RD`, up to `most`. */
export function listOf(text: string, most: number): string[] | undefined {
  if (/[^-\d\s,;[\]]/.test(text)) return LIST_WITH_MOVES.test(text) ? text.split(/[,;] ?/, most) : undefined;
  if (!/[\s,;]/.test(text)) return undefined;
  const values = text.split(/[\s,;[\]]+/, most).filter(Boolean);
  return values.length > 0 && values.every((value) => /^-?\d{1,4}$/.test(value)) ? values : undefined;
}

/** The labelled values of `1) 10  2) -1`. */
export function labelledListOf(text: string): Phrase[] | undefined {
  if (!/^\(?\d{1,4}([):]|\. )\s*-?\d{1,4}[\s,;/]/.test(text)) return undefined;
  const matches = [...text.matchAll(LABELLED_IN_LIST)];
  const isWhole = matches.length > 1 && matches.reduce((sum, [part]) => sum + part.length, 0) === text.length;
  return isWhole ? matches.map(([, prefix, value = '']) => ({ prefix, value })) : undefined;
}

/** Takes the comment off `5 // hard` and `답: 5 (by hand)`. It leaves a bare `2 (hard)`, which may be a heading. */
export function withoutComment({ prefix, value }: Phrase): string {
  const [, answer, comment = ''] =
    /^([^/(]*[^\s/(])\s*(\/\/.*|\(\D*\))$/.exec(value.slice(0, LONGEST_PHRASE)) ?? [];
  if (!answer) return value;
  if (areMoves(comment.slice(1, -1)) && comment.startsWith('(')) return answer;
  return prefix || comment.startsWith('//') ? answer : value;
}

export function isCaseLabel(text: string): boolean {
  return CASE_HEADING.test(text);
}

/** The number in a prefix or a heading, if it has exactly one. */
export function labelIn(text = ''): number | undefined {
  const [, digits] = /^\D*(\d{1,9})\D*$/.exec(text) ?? [];
  return digits && (!isLongNumber(digits) || isCaseLabel(text)) ? Number(digits) : undefined;
}

/** How a label is written, whatever its number: `Q3:` and `Q12` have one style. */
export function styleOf(text = ''): string {
  return text.replace(/\d+/, '0').replace(/(?:[\s:=→]|[=-]>){1,9}$/, '');
}

/** Whether a text lists answers. One line such as `Example: 3` among other words does not count. */
export function showsAnswers(text: string): boolean {
  let [worded, others] = [0, 0];
  for (const [saved] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = plainLine(saved);
    const phrase = phraseOf(line);
    if (!isValue(withoutComment(phrase)) && !listOf(line, 3)) others++;
    else if (!phrase.prefix || labelIn(phrase.prefix) !== undefined || ++worded > 1) return true;
  }
  return worded > 0 && others === 0;
}

/** Any marks or words around a label, and then a value. */
const LOOSE_PHRASE = /^(\D{0,30})(\d{1,4})(?!\d)(\D{1,30}?)(-?\d{1,3}(?!\d)\D*)$/;
/** The same again and again on one line. */
const LOOSE_PHRASES =
  /^(\D{0,30})\d{1,4}(?!-\d)(\D{1,30}?)-?\d{1,3}(?:[\s,;/|]+\1\d{1,4}\2-?\d{1,3})+(?: ?입니다)?[,;.]?$/;
const LOOSE_LIST =
  /^(?:(\D{1,30}[:=] ?)|\D{0,20}(?:answers\b[a-z ,]{0,12} are|답[은는][가-힣 ]{0,9}) )?[({]?(-?\d{1,3}(?:(?: ?[,;/|] ?| )-?\d{1,3}){2,})(?: ?입니다)?[)}.]?$/i;
const LOOSE_WORD = /^(\p{L}{1,10})[.)\]]? +(-?\d{1,3}\D*)$/u;
const LOOSE_BULLET = /^[-+] +(-?\d{1,3}\D*)$/;

/** A line in marks that the grammar reads. Lines of one `style` are written alike. */
interface Respelt {
  readonly text: string;
  readonly style?: string;
  readonly label?: number;
}

/**
 * Respells the lines of a hand-in that have looser marks: `3 / -1 / 5`, `1번 3 2번 -1`, `Q1 3`, `1번 - 3`, `1-3`, `- 3`, `답) 3`.
 * One answer alone could mean anything, so its marks count only if nearly all answers have them, and labels rise.
 */
export function withPlainMarks(lines: readonly string[]): string[] {
  const plain = lines.map(plainLine);
  const found = plain.map(respelt);
  if (!found.some(Boolean)) return [...lines];
  const plainCount = plain.filter((line) => isValue(withoutComment(phraseOf(line)))).length;
  const styles = groupBy(
    found.filter((one) => one !== undefined),
    ({ style }) => style,
  );
  const areAlike = (some: readonly Respelt[]): boolean =>
    some.length > Math.max(2, 2 * plainCount) && rise(some.flatMap(({ label }) => label ?? []));
  const taken = new Set([...styles].flatMap(([style, some]) => (!style || areAlike(some) ? some : [])));
  return found.map((one, index) => (one && taken.has(one) ? one.text : (lines[index] as string)));
}

function respelt(line: string): Respelt | undefined {
  if (line.length > 10 * LONGEST_PHRASE || /^-?\d*$/.test(line) || listOf(line, 3)) return undefined;
  const { prefix, value } = phraseOf(line);
  const [, word = '', list] = LOOSE_LIST.exec(line) ?? [];
  if (list) return isDateOrId(line) ? undefined : { text: word + list.replace(/[/|]/g, ',') };
  if (LOOSE_PHRASES.test(line)) {
    const pairs = [...line.matchAll(/(\d+)\D+?(-?\d+)/g)];
    const text = pairs.map(([, label, one]) => `${label}) ${one}`).join(' ');
    return rise(pairs.map(([, label]) => Number(label))) ? { text } : undefined;
  }
  if ((prefix && /^-?\d/.test(value)) || pairOf(line)) return undefined;
  const [, item] = LOOSE_BULLET.exec(line) ?? [];
  if (item) return { text: `* ${item}`, style: '*' };
  const [, name = '', answer] = LOOSE_WORD.exec(line) ?? [];
  if (namesAnswer(name)) return { text: `${name}: ${answer}`, style: name };
  const [, before, label, between, rest] = LOOSE_PHRASE.exec(line) ?? [];
  return rest
    ? { text: `${label}: ${rest}`, style: `${before}0${between}`, label: Number(label) }
    : undefined;
}

/** The top of a table on its side, such as `Board 1 2 3`. */
export function isRowOfLabels([heading = '', ...cells]: readonly string[]): boolean {
  const isHeading = /\p{L}/u.test(heading) && !namesAnswer(heading.replace(/:$/, ''));
  return isHeading && countUp(cells.map((cell) => labelIn(cell) ?? -1));
}
