// Parses a table that has answers and no board.
import {
  areMoves,
  isLongNumber,
  isValue,
  labelIn,
  type Phrase,
  phraseOf,
  plainLine,
  withoutComment,
} from '../../../core/batches/answers/grammar.js';
import { hasSmallNumber, isDateOrId } from '../../../core/batches/answers/numbers.js';
import { joined, type Parsed } from '../../../core/batches/answers/parsed.js';
import { leftover, type Where } from '../../../core/batches/entries.js';
import { fieldNamed, namesAnswer } from '../../../core/batches/readers/fields.js';
import { plainNumber, type TableRow } from '../../../core/batches/readers/rows.js';

/** A column of answers, and the one that says whose they are. */
interface Block {
  readonly answer: number;
  readonly label?: number;
}

const MOST_COLUMNS = 100;
const LABEL_HEADING = /^(case|test|question|q|file|#|문제|문항)$/i;

export function parseAnswerRows(table: readonly TableRow[]): Parsed {
  const tidy = table.map(({ cells, where }) => ({
    cells: cells.map((cell) => plainLine(plainNumber(cell))),
    where,
  }));
  // Answers may run along one row, perhaps below one of labels. Then the table has more numbers across than down.
  const across = tidy.some(isHeader) ? [] : tidy.map(({ cells }) => cells.filter(hasSmallNumber).length);
  const most = Math.max(2, across.filter((count) => count > 1).length);
  const wide = tidy.filter((_, at) => (across[at] ?? 0) > most);
  if (wide.length === 0 || wide.length > 2) return parseColumns(tidy);
  return joined([...tidy.filter((row) => !wide.includes(row)).map(asWords), parseColumns(turned(wide))]);
}

function parseColumns(rows: readonly TableRow[]): Parsed {
  const header = rows.findIndex(isHeader);
  const body = rows.slice(header + 1);
  const blocks = header === -1 ? blocksByContent(body) : blocksByHeadings(rows[header]?.cells ?? [], body);
  return joined([
    ...rows.slice(0, header + 1).map(asWords),
    ...body.map((row) => (blocks.length === 0 ? asWords(row) : parseRow(row, blocks))),
  ]);
}

/** A plain value is an answer. Any other is a leftover, which attempts one. */
export function parsePhrase(phrase: Phrase, source: string, where: Where): Parsed {
  const { prefix } = phrase;
  const text = withoutComment(phrase);
  const answer = { text, where, source, prefix, label: labelIn(prefix) };
  if (isValue(text) && !isLongNumber(text)) return { boards: [], answers: [answer], leftovers: [] };
  return {
    boards: [],
    answers: [],
    leftovers: [{ ...leftover('words', source, where), attempt: isDateOrId(source) ? undefined : answer }],
  };
}

function isNumber(cell = ''): boolean {
  return isValue(cell) && hasSmallNumber(cell);
}

function isHeader({ cells }: TableRow): boolean {
  return cells.some(namesAnswer) && cells.filter(Boolean).length > 1 && !cells.some(isNumber);
}

function sourceOf({ cells }: TableRow): string {
  return cells.filter(Boolean).join(', ');
}

function asWords(row: TableRow): Parsed {
  return { boards: [], answers: [], leftovers: [leftover('words', sourceOf(row), row.where)] };
}

function parseRow(row: TableRow, blocks: readonly Block[]): Parsed {
  const { cells, where } = row;
  const read = new Set(blocks.flatMap(({ answer, label }) => [answer, label]));
  const found = blocks.map(({ answer, label = -1 }) => {
    const [cell = '', next = ''] = cells.slice(answer, answer + 2);
    const hasMoves = /^\d+$/.test(cell) && areMoves(next);
    if (hasMoves) read.add(answer + 1);
    const value = hasMoves ? `${cell} ${next}` : cell;
    const prefix = cells[label];
    return parsePhrase(
      prefix ? { prefix, value } : phraseOf(value),
      sourceOf({ cells: [prefix ?? '', value], where }),
      where,
    );
  });
  const unread = cells.filter((cell, place) => cell && !read.has(place));
  return joined([...found, ...unread.map((cell) => asWords({ cells: [cell], where }))]);
}

function columnsOf(rows: readonly TableRow[]): string[][] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, place) =>
    rows.flatMap(({ cells }) => cells[place] || []),
  );
}

/** The labels are in the column that is headed as such, or else in the nearest on the left that could hold them. */
function blocksByHeadings(headings: readonly string[], body: readonly TableRow[]): Block[] {
  const columns = columnsOf(body);
  const others = [...columns.keys()].filter((place) => !namesAnswer(headings[place] ?? ''));
  const isHeadedLabel = (place: number): boolean => {
    const [heading = '', cells = []] = [headings[place], columns[place]];
    const isNamed = LABEL_HEADING.test(heading) || ['id', 'board'].includes(fieldNamed(heading)?.field ?? '');
    return isNamed && new Set(cells).size >= Math.min(body.length, 2);
  };
  return headings.flatMap((heading, answer) => {
    if (!namesAnswer(heading)) return [];
    const left = others.filter((place) => place < answer).reverse();
    const label =
      [...left, ...others].find(isHeadedLabel) ??
      left.find((place) => columns[place]?.some(hasSmallNumber)) ??
      left.find((place) => columns[place]?.length);
    return { answer, label };
  });
}

/** Without a header, the answers are in the only column, or in the last of at most two columns of numbers. */
function blocksByContent(rows: readonly TableRow[]): Block[] {
  const columns = columnsOf(rows);
  const filledPlaces = [...columns.keys()].filter((place) => columns[place]?.length);
  const numeric = filledPlaces.filter((place) => columns[place]?.some(isNumber));
  const answer = numeric.at(-1) ?? filledPlaces[0];
  if (answer === undefined || numeric.length > 2) return [];
  return [{ answer, label: numeric.at(-2) ?? filledPlaces.findLast((place) => place < answer) }];
}

function turned(rows: readonly TableRow[]): TableRow[] {
  const { where } = rows.at(-1) as TableRow;
  const length = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length }, (_, place) => rows.map(({ cells }) => cells[place] ?? ''));
  return columns.filter((cells) => cells.some(Boolean)).map((cells) => ({ cells, where }));
}
