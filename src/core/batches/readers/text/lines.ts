import { FIXED_SIZES, MOST_ROWS, ROW_STARTS, ROW_SYMBOLS, WIDEST_ROW } from '../../../puzzles/board-look.js';
import { PUZZLES } from '../../../puzzles/problems.js';
import { countOf } from '../../../text/characters.js';
import { plainLine } from '../../answers/grammar.js';
import type { TextFile } from '../../batch-file.js';
import { LIMITS, tooMany } from '../../limits.js';

/** A line that is not blank. `start` and `end` are places in the file's text, and take in the line's end. */
export interface Line {
  readonly number: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  isRow: boolean;
}

const CLEAN_ROW = new RegExp(`^[${ROW_STARTS}][${ROW_SYMBOLS}]*$`);
const CLEAN_ROW_AND_END = new RegExp(`[${ROW_STARTS}][${ROW_SYMBOLS}]*\\n`, 'y');
const HAS_ROW_START = new RegExp(`[${ROW_STARTS}]`);
const ONE_SYMBOL_REPEATED = /^(.)\1*$/;

/** A board starts with its size or, where it has none, with its first row. */
const FIRST_LINES = [
  '\\d\\d? \\d\\d?',
  ...FIXED_SIZES.map(({ width }) => `[${ROW_STARTS}][${ROW_SYMBOLS}]{${width - 1}}`),
];
const HEADING_AND_FIRST_LINE = new RegExp(`^.{1,40}[:=]\\s*(${FIRST_LINES.join('|')})$`);
const NOT_SYMBOL = new RegExp(`[^${ROW_SYMBOLS}]`, 'gi');

/** The rows of one board, above a short answer. */
const TIDY_ROW = `[${ROW_STARTS}][${ROW_SYMBOLS}]{0,${WIDEST_ROW - 1}}`;
const ROWS_ABOVE_ANSWER = new RegExp(
  `(${TIDY_ROW})\\r?\\n(?:${TIDY_ROW}\\r?\\n){2,${MOST_ROWS}}(?=[-\\d]?\\d\\r?\\n)`,
  'y',
);
const SHORT_ANSWER_OR_SIZE = /^(?:[-\d]?\d|\d\d? \d\d?)$/;
const LEAST_FIXED_HEIGHT = Math.min(...PUZZLES.map(({ fixedHeight }) => fixedHeight ?? Infinity));

export function scanLines(file: TextFile): Line[] {
  refuseTooManyLines(file);
  const { text } = file;
  const lines: Line[] = [];
  const pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  let hasBoardOnHeading = false;
  for (let number = 1, start = 0, end = 0; start < text.length; number++, start = end) {
    const height = addWholeBoard(lines, text, start, number);
    if (height > 0) {
      number += height - 1;
      end = (lines.at(-1) as Line).end;
      continue;
    }
    CLEAN_ROW_AND_END.lastIndex = start;
    if (CLEAN_ROW_AND_END.test(text)) {
      end = CLEAN_ROW_AND_END.lastIndex;
      lines.push({ number, start, end, text: text.slice(start, end - 1), isRow: true });
      continue;
    }
    pattern.lastIndex = start;
    const saved = pattern.exec(text)?.[1] ?? '';
    end = pattern.lastIndex;
    if (SHORT_ANSWER_OR_SIZE.test(saved)) {
      lines.push({ number, start, end, text: saved, isRow: false });
      continue;
    }
    const plain = plainLine(saved);
    if (plain !== '') lines.push({ number, start, end, text: plain, isRow: isRow(plain) });
    hasBoardOnHeading ||= HEADING_AND_FIRST_LINE.test(plain);
  }
  adoptGarbledRows(lines);
  dismissRules(lines);
  return hasBoardOnHeading
    ? lines.flatMap((line, index) => splitHeading(text, line, lines[index + 1]))
    : lines;
}

/**
 * Rows that can only be one board become two lines, the first row and all the rest: a line for each of a large file's
 * rows would keep the garbage collector busy. Returns how many rows it has taken.
 */
function addWholeBoard(lines: Line[], text: string, start: number, number: number): number {
  const above = lines.at(-1);
  if (above && (above.isRow || !SHORT_ANSWER_OR_SIZE.test(above.text))) return 0;
  ROWS_ABOVE_ANSWER.lastIndex = start;
  const match = ROWS_ABOVE_ANSWER.exec(text);
  if (!match) return 0;
  const height = countOf('\n', match[0]);
  const hasSize = above?.text.includes(' ');
  if (hasSize ? height !== Number.parseInt(above?.text ?? '', 10) : height > LEAST_FIXED_HEIGHT) return 0;
  const first = match[1] as string;
  const second = text.indexOf('\n', start) + 1;
  lines.push(
    { number, start, end: second, text: first, isRow: true },
    { number: number + 1, start: second, end: start + match[0].length, text: first, isRow: true },
  );
  return height;
}

/** Counted before any line is kept, so that a refusal takes no memory. */
export function refuseTooManyLines({ path, text }: TextFile): void {
  const lineEnd = /\r\n?|\n/g;
  for (let count = 1; lineEnd.test(text); count++)
    if (count > LIMITS.textLines) throw tooMany(path, LIMITS.textLines, 'lines');
}

export function isDirectlyBelow(line: Line, above: Line | undefined): boolean {
  return above?.number === line.number - 1;
}

function isRow(text: string): boolean {
  if (CLEAN_ROW.test(text)) return true;
  // `#3 5` and `3.` are labels, and `More.` is a word. `#0..#` is a row with a zero for its hole.
  if (!HAS_ROW_START.test(text) || /^#?\d+(?!\S*#$)([.:)\s]|$)/.test(text)) return false;
  if (/^\p{L}{2}[^#]*$/u.test(text)) return false;
  const cells = text.slice(0, 400).replace(/\s/g, '');
  const symbols = cells.replace(NOT_SYMBOL, '').length;
  // "### Board" and "## 1 ##" are headings, though most of their characters could be cells.
  const isHeading = /^#+\s+[^.#\s]/.test(text) && symbols < cells.length && !/^(\S ){4}/.test(text);
  return symbols * 2 >= cells.length && !isHeading;
}

/** Takes a line between two rows for a mistyped row if it is as wide, so that it cuts no board in two. */
function adoptGarbledRows(lines: Line[]): void {
  lines.forEach((line, index) => {
    if (line.isRow) return;
    const [above, below] = [lines[index - 1], lines[index + 1]];
    if (!above?.isRow || !below?.isRow || !isDirectlyBelow(line, above)) return;
    const fits = above.text.length === line.text.length && line.text.length > 2;
    // A heading or an answer may happen to be as wide.
    line.isRow = fits && !/[\s:=]|^#\d/.test(line.text) && !/^\p{L}+\d{1,2}$/u.test(line.text);
  });
}

/** A line of one symbol that is too wide for a row, or has no row beside it, only separates cases. */
function dismissRules(lines: Line[]): void {
  lines.forEach((line, index) => {
    if (!line.isRow) return;
    const mayBeRule = line.text.length > WIDEST_ROW || !(lines[index - 1]?.isRow || lines[index + 1]?.isRow);
    if (mayBeRule && ONE_SYMBOL_REPEATED.test(line.text)) line.isRow = false;
  });
}

/** Cuts a line in two where a board starts on its heading, as in `Input: 3 6`. */
function splitHeading(saved: string, line: Line, next: Line | undefined): Line | Line[] {
  const [, first] = (next?.isRow && HEADING_AND_FIRST_LINE.exec(line.text)) || [];
  const start = first ? saved.lastIndexOf(first, line.end - first.length) : -1;
  if (!first || start < line.start) return line;
  return [
    { ...line, end: start, text: line.text.slice(0, -first.length).trim(), isRow: false },
    { ...line, start, text: first, isRow: CLEAN_ROW.test(first) },
  ];
}
