// Cuts a text into boards and answers. Whatever else stands above one of them is its heading.
import { quote } from '../../../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../../../text/decode.js';
import type { TextFile } from '../../batch-file.js';
import { showsBoard } from '../../boards-shown.js';
import { type Flaw, type StoredAnswer, unreadable } from '../../entries.js';
import { LIMITS, tooMany } from '../../limits.js';
import type { Untidiness } from '../../untidiness.js';
import {
  areMoves,
  isFirmLabel,
  isLongNumber,
  isValue,
  type LedLine,
  labelIn,
  likenessOf,
  splitLead,
  splitList,
  splitPair,
  splitRun,
  withoutComment,
} from './answer-lines.js';
import { splitBoards } from './boards.js';
import { isDirectlyBelow, type Line, scanLines } from './lines.js';

export interface Part {
  readonly kind: 'board' | 'answer';
  readonly line: Line;
  /** As it stands in the file, without its lead. */
  readonly text: string;
  readonly lead?: string;
  readonly headings: readonly Line[];
}

export interface Parts {
  readonly parts: readonly Part[];
  /** The lines below the last part. */
  readonly rest: readonly Line[];
}

const NO_LINES: readonly Line[] = [];

export function partsOf(file: TextFile): Parts {
  const lines = scanLines(file);
  const startsBoard = (index: number): boolean =>
    lines[index]?.isRow === true ||
    (/^\d+\s+\d+$/.test(lines[index]?.text ?? '') && lines[index + 1]?.isRow === true);
  const hasPairs = arePairsLabelled(lines.filter((_, index) => !startsBoard(index)));
  const parts: Part[] = [];
  let above: Line[] = [];
  const add = (kind: Part['kind'], line: Line, text: string, lead?: string): void => {
    if (
      parts.push({ kind, line, text, lead, headings: above.length > 0 ? above : NO_LINES }) > LIMITS.records
    )
      throw tooMany(file.path, LIMITS.records, 'boards and answers');
    if (above.length > 0) above = [];
  };

  for (let index = 0, line = lines[0]; line; line = lines[index]) {
    if (startsBoard(index)) {
      const firstRow = line.isRow ? index : index + 1;
      for (index = firstRow; lines[index]?.isRow; ) index++;
      for (const board of splitBoards(line.isRow ? undefined : line, lines.slice(firstRow, index)))
        add('board', board[0] as Line, file.text.slice(board[0]?.start, board.at(-1)?.end));
      continue;
    }
    const run = splitRun(line.text);
    if (run) {
      for (const { lead, value } of run) add('answer', line, `${value}\n`, lead);
      index++;
      continue;
    }
    const led = (hasPairs && splitPair(line.text)) || splitLead(line.text);
    const said = led?.value ?? line.text;
    const value = withoutComment(said, led);
    const isByBoard = !led && (lines[index - 1]?.isRow || startsBoard(index + 1));
    index++;
    if (isValue(value) && (isByBoard || !isLongNumber(value))) {
      const last = /\d$/.test(value) && areMoves(lines[index]?.text ?? '') ? lines[index++] : line;
      const saved = valueAsSaved(file.text.slice(line.start, last?.end), led);
      add('answer', line, value === said ? saved : saved.replace(/[^\r\n]*/, value), led?.lead);
    } else {
      // After a word, fewer numbers are more likely a size or a date.
      const ledList =
        led && labelIn(led.lead) === undefined ? splitList(said, LIMITS.records + 3) : undefined;
      const list = ledList && ledList.length > 3 ? ledList : splitList(line.text, LIMITS.records + 3);
      for (const text of list ?? []) add('answer', line, `${text}\n`);
      if (!list) above.push(line);
    }
  }
  return { parts, rest: above };
}

/** They are where every line of numbers is a pair, and no two start alike. `1.0` and `2.0` could be fractions. */
function arePairsLabelled(lines: readonly Line[]): boolean {
  const labels = new Set<number>();
  let areFractions = true;
  for (const { text } of lines) {
    const pair = splitPair(text);
    if (!pair && (isValue(text) ? !isLongNumber(text) : splitList(text, 3))) return false;
    if (!pair) continue;
    if (labels.has(Number(pair.lead))) return false;
    labels.add(Number(pair.lead));
    areFractions &&= /^\d+\.0+$/.test(text);
  }
  return labels.size > 1 && !labels.has(0) && !areFractions;
}

function valueAsSaved(saved: string, led: LedLine | undefined): string {
  if (!led) return saved;
  const lineEnd = saved.search(/[\r\n]|$/);
  const start = saved.lastIndexOf(led.value, lineEnd);
  return start === -1 ? led.value + saved.slice(lineEnd) : saved.slice(start);
}

/**
 * The labels of a file's boards, or of its answers. The number in a heading may mean anything, as in
 * `Hard (3 tilts)`, so it is a label only where each has one of its own, in a heading like the others.
 */
export function labelsOf(parts: readonly Part[], fewest = 2): (number | undefined)[] {
  const headings = parts.map(({ lead, headings }) =>
    labelIn(lead) === undefined
      ? headings.findLast(({ text }) => /^\D{0,20}\d/.test(text) && isNumber(labelIn(text)))?.text
      : lead,
  );
  const loose = headings.map((heading) => labelIn(heading));
  const areAlike =
    new Set(headings.map((heading) => heading?.replace(/\d+(\s*[^\p{L}\s].*)?/u, ''))).size === 1;
  const countAnswers =
    parts[0]?.kind === 'answer' && loose.every((label = 0) => label >= 1 && label <= loose.length);
  const areOwn = loose.every(isNumber) && new Set(loose).size === loose.length;
  if (parts.length >= fewest && areOwn && (areAlike || countAnswers)) return loose;
  return parts.map(
    ({ lead, headings }) =>
      labelIn(lead) ?? labelIn(headings.findLast(({ text }) => isFirmLabel(text))?.text),
  );
}

function isNumber(label: number | undefined): label is number {
  return label !== undefined;
}

/** The faults of a stretch of a file that its own text does not show. */
export function fileUntidiness(file: TextFile, stretch: string): readonly Untidiness[] {
  return stretch === '' || /[\r\n]/.test(stretch.slice(-1))
    ? file.untidiness
    : [...file.untidiness, 'noFinalNewline'];
}

export function storedAnswer(file: TextFile, { line, text }: Pick<Part, 'line' | 'text'>): StoredAnswer {
  return { text, where: { file: file.path, line: line.number }, untidiness: fileUntidiness(file, text) };
}

export function stray({ path }: TextFile, { text, number }: Line, isRemark = false): Flaw {
  const advice = text.includes(UNDECODED) ? SAVE_AS_UTF8 : 'Remove it, or mend the case that it belongs to.';
  const message = `${quote(text)} is neither a board nor its answer. ${advice}`;
  return { ...unreadable({ file: path, line: number }, message), isRemark };
}

/** The text that cannot pass for a heading: a board in disguise, and words below the last case. */
export function straysIn(file: TextFile, { parts, rest }: Parts): Flaw[] {
  const strays = [...parts.map(({ headings }) => headings), rest].flatMap((lines) => {
    const line = lines.length > 0 ? disguisedBoard(lines) : undefined;
    return line ? stray(file, line) : [];
  });
  // Not so a rule, a code fence, or an `Answer:` that waits to be filled in.
  const isSlot = (text: string): boolean => parts.at(-1)?.kind === 'board' && /^\D*[:=]$/.test(text);
  const words = rest.find(({ text }) => /[\p{L}\p{N}\ufffd]/u.test(text) && !isSlot(text));
  return words && !file.hasProse && !endsWithNotes({ parts, rest }) && !disguisedBoard(rest)
    ? [...strays, stray(file, words, true)]
    : strays;
}

/** Samples that were pasted with their headings may go on with the page's notes, unless those start another sample. */
function endsWithNotes({ parts, rest }: Parts): boolean {
  const headings = new Set(parts.flatMap(({ headings }) => headings.map(({ text }) => likenessOf(text))));
  const isPasted = parts.some(({ kind }) => kind === 'board') && parts.at(-1)?.headings.length !== 0;
  return isPasted && !rest.some(({ text }) => headings.has(likenessOf(text)) || /^-?\d/.test(text));
}

/** On one line, in quotes, or drawn in other symbols. */
function disguisedBoard(lines: readonly Line[]): Line | undefined {
  const isGridRow = (line: Line, index: number): boolean => {
    const next = lines[index + 1];
    return (
      next?.text.length === line.text.length &&
      isDirectlyBelow(next, line) &&
      new Set(line.text + next.text).size <= 5
    );
  };
  const grid = lines.find(
    (line, index) =>
      /^\S{4,20}$/.test(line.text) &&
      isGridRow(line, index) &&
      isGridRow(lines[index + 1] as Line, index + 1),
  );
  if (grid || !showsBoard(lines.map(({ text }) => text).join('\n'))) return grid;
  return lines.find(({ text }) => showsBoard(text)) ?? lines[0];
}
