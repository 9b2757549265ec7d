// The shapes of a line that gives an answer. Words have no say, so neither their language nor their encoding matters.
import { MOVE_LETTERS } from '../../../puzzles/problems.js';
import { plainCharacters } from '../../../text/characters.js';

/** A line in two: `답: 3` has the lead `답`, and `2) 3` the lead `2)`. */
export interface LedLine {
  readonly lead: string;
  readonly value: string;
}

const LONGEST_LED_LINE = 400;
const VALUE = new RegExp(`^[-+]?\\d+(\\.\\d+)?(\\s[${MOVE_LETTERS}\\s]*)?$`, 'i');
const MOVES = new RegExp(`^[${MOVE_LETTERS} ]+$`, 'i');

/** `#3` and `Case 3` are labels wherever they stand. */
const FIRM_LABEL = '(?:(?:test ?)?case ?#?|#)\\d{1,9}';
const FIRM_HEADING = new RegExp(`^${FIRM_LABEL}:?$`, 'i');

/** The first that matches counts. A number after a bare word is a heading's, so none of these takes it. */
const LEADS = [
  /^(.*[^\s:=-])\s*(?::|=>?|->|→)\s*([^\s:=>][^:=]*)$/,
  /^([=-]>|[=→*•])\s*(.+)$/,
  new RegExp(`^(${FIRM_LABEL})\\s+(.+)$`, 'i'),
  // 1. 10, 1) 10, (1) 10, Q1. 10, 1 - 10
  /^(\D{0,20}\d{1,4}(?:\.(?=[\s-])|[)\]]|\s-(?=\s)))\s*(.+)$/,
  // 1번 10
  /^(\d{1,4}[^\d\s.,;]{1,4}\.?)\s+(.+)$/,
];

/** `1 10`, `1,10` and `1.10`, which only the lines around them can tell from two answers, or from a fraction. */
const PAIR = /^(\d{1,4})(?:[\s,;]+|\.)(\S.*)$/;

export function isValue(text: string): boolean {
  return VALUE.test(text);
}

export function areMoves(text: string): boolean {
  return MOVES.test(text);
}

/** No answer and no label is as long as a student's number or a problem's. */
export function isLongNumber(text: string): boolean {
  return /^\d{5}/.test(text);
}

/** Its value may be any text. */
export function splitLead(text: string): LedLine | undefined {
  if (text.length > LONGEST_LED_LINE) return undefined;
  for (const pattern of LEADS) {
    const [, lead, value] = pattern.exec(text) ?? [];
    if (lead && value) return { lead, value };
  }
  return undefined;
}

export function splitPair(text: string): LedLine | undefined {
  const [, lead, value] = PAIR.exec(text.slice(0, LONGEST_LED_LINE)) ?? [];
  return lead && value && isValue(value) ? { lead, value } : undefined;
}

/** `1 0 -1`, `1, 0, -1` or `[1, 0, -1]`. */
export function splitList(text: string, most: number): string[] | undefined {
  if (/[^-\d\s,;[\]]/.test(text) || !/[\s,;]/.test(text)) return undefined;
  const values = text.split(/[\s,;[\]]+/, most).filter(Boolean);
  return values.length > 0 && values.every((value) => /^-?\d{1,4}$/.test(value)) ? values : undefined;
}

/** One line such as `Example: 3` among other words does not count. */
export function showsAnswers(text: string): boolean {
  let [worded, others] = [0, 0];
  for (const [saved] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = plainCharacters(saved).trim();
    const led = splitLead(line);
    if (!isValue(withoutComment(led?.value ?? line, led)) && !splitList(line, 3)) others++;
    else if (!led || labelIn(led.lead) !== undefined || ++worded > 1) return true;
  }
  return worded > 0 && others === 0;
}

/** `5 // hard` and `답: 5 (by hand)` are 5. A bare `2 (hard)` is more likely a heading. */
export function withoutComment(value: string, led: LedLine | undefined): string {
  const [, answer, comment = ''] =
    /^([^/(]*[^\s/(])\s*(\/\/.*|\(\D*\))$/.exec(value.slice(0, LONGEST_LED_LINE)) ?? [];
  return answer && (led || comment.startsWith('//') || areMoves(comment.slice(1, -1))) ? answer : value;
}

/** `1) 10  2) -1` is several answers. */
export function splitRun(text: string): LedLine[] | undefined {
  if (!/^\(?\d{1,4}([):]|\. )/.test(text)) return undefined;
  const run = [...text.matchAll(/(\(?\d{1,4}(?:[):]|\. ))\s*(-?\d{1,4})(?:[\s,;/]+|$)/gy)];
  const isWhole = run.length > 1 && run.reduce((sum, [part]) => sum + part.length, 0) === text.length;
  return isWhole ? run.map(([, lead = '', value = '']) => ({ lead, value })) : undefined;
}

/** A lead or a heading, apart from its number. */
export function likenessOf(text = ''): string {
  return text.replace(/\d+/, '0');
}

export function isFirmLabel(text: string): boolean {
  return FIRM_HEADING.test(text);
}

/** The number in a lead or a heading, if it has exactly one. */
export function labelIn(text = ''): number | undefined {
  const [, digits] = /^\D*(\d{1,9})\D*$/.exec(text) ?? [];
  return digits && (!isLongNumber(digits) || isFirmLabel(text)) ? Number(digits) : undefined;
}
