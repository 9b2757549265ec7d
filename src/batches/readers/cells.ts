// Rows of cells to cases, for CSV and workbooks alike.
import { plainCharacters, quote } from '../../text/characters.js';
import { decodingAdvice } from '../../text/decode.js';
import { showsBoard } from '../boards-shown.js';
import { type Entry, unreadable, type Where, withWarning } from '../entries.js';
import { type Columns, columnsOf, fieldNamed, namesFurtherAnswers } from './fields.js';
import { readColumns } from './record.js';
import { isValue } from './text/answer-lines.js';

/** A row that is not empty. */
export interface TableRow {
  readonly cells: readonly string[];
  readonly where: Where;
}

export interface Sheet {
  readonly path: string;
  readonly name: string;
  readonly rows: readonly TableRow[];
  /** A line for each of `rows`. */
  readonly text: string;
}

export const NO_HEADER =
  'has no "board" column. Head the columns board, expected, id and problem, with each board in one cell.';

/** How like a header a row is, from 0 for not at all. A title may say "Board", so a second heading counts most. */
export function headerRank(cells: readonly string[]): number {
  const names = cells.flatMap((cell) => fieldNamed(cell) ?? []);
  if (!names.some(({ field }) => field === 'board')) return 0;
  return 1 + Number(names.some(({ released }) => released === 'board')) + 2 * Number(names.length > 1);
}

export function entriesInSheet({ path, name, rows }: Sheet): Iterable<Entry> {
  const ranks = rows.map(({ cells }) => headerRank(cells));
  const best = ranks.reduce((most, rank) => Math.max(most, rank), 0);
  const found = best === 0 ? NO_HEADER : entriesInRows(rows.slice(ranks.indexOf(best)));
  return typeof found === 'string'
    ? [unreadable({ file: path, sheet: name }, `The sheet ${quote(name)} ${found}`)]
    : found;
}

/** The cases below the header, which is the first row; or what is wrong with the table, to follow its name. */
export function entriesInRows(rows: readonly TableRow[]): Iterable<Entry> | string {
  const { cells: headings, where } = rows[0] as TableRow;
  const isAnyBelow = (place: number, test: (cell: string) => boolean): boolean =>
    rows.some(({ cells }, index) => index > 0 && test(cells[place] ?? ''));
  const columns = columnsOf(headings, (place) => isAnyBelow(place, showsBoard));
  if (columns.repeated) return `has two "${columns.repeated}" columns. Remove or rename one.`;
  if (columns.board === undefined)
    return columns.otherBoards.length > 0
      ? 'shows no board below its header. Put each board in one cell.'
      : NO_HEADER;
  // Tables that were joined repeat their header.
  const named = headings.flatMap((heading, place) =>
    fieldNamed(heading) ? { place, field: fieldNamed(heading)?.field } : [],
  );
  const body = rows.filter(({ cells }) =>
    named.some(({ place, field }) => fieldNamed(cells[place] ?? '')?.field !== field),
  );
  if (body.length === 0) return 'has a header, but no cases below it.';

  const further = headings.find(
    (heading, place) => namesFurtherAnswers(heading) && isAnyBelow(place, (cell) => /\d/.test(cell)),
  );
  const unread = headings.filter(
    (heading, place) => columns.expected.length === 0 && !fieldNamed(heading) && isAnyBelow(place, isValue),
  );
  const hint =
    unread[0] !== undefined &&
    `No column is headed "expected", and ${quote(unread.at(-1) ?? '')} is not read.${decodingAdvice(unread.join())}`;
  function* entries(): Generator<Entry> {
    if (further !== undefined)
      yield unreadable(
        where,
        `The column ${quote(further)} holds answers that nothing reads. Give each case a row, with its answer below "expected".`,
      );
    for (const row of body) {
      const entry = readRow(row, columns, headings.length);
      yield hint && entry.kind === 'case' ? withWarning(entry, hint) : entry;
    }
  }
  return entries();
}

function readRow({ cells, where }: TableRow, columns: Columns, width: number): Entry {
  if (cells.slice(width).some(Boolean))
    return unreadable(
      where,
      'This row has more cells than the header. Put quotes around a cell that holds a separator.',
    );
  if (!cells[columns.board as number]?.trim())
    return unreadable(
      where,
      'This row has no board. If it holds totals, units or a note, remove it.',
      cells[columns.id ?? -1] || undefined,
    );
  const values = cells.map((cell, place) =>
    place === columns.id || place === columns.board ? cell : plainNumber(cell),
  );
  return readColumns(values, columns, where);
}

/** Undoes a cell's number format: `5.0`, `1.346E+04`, `13,460`. */
export function plainNumber(cell: string): string {
  const text = plainCharacters(cell).trim();
  if (/^\d{2}[,. ]\d{3}$/.test(text) && !text.endsWith('000')) return text.replace(/\D/, '');
  if (!/^-?\d+([.,]0{1,2}|([.,]\d+)?e[+-]?\d+)$/i.test(text)) return cell;
  const value = Number(text.replace(',', '.'));
  return Number.isSafeInteger(value) ? String(value) : cell;
}
