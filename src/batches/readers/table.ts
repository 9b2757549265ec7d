import { plainCharacters } from '../../text/characters.js';
import { type BatchFile, readText, type TextFile } from '../batch-file.js';
import { glimpse, setAside, showsBoards } from '../classify.js';
import { type Entry, unreadable, type Where } from '../entries.js';
import { emptyFile, FileError } from '../errors.js';
import { type Field, fieldNamed, readFields } from './record.js';

const SEPARATORS = [',', ';', '\t'];

interface Header {
  /** Where its line starts in the text. */
  readonly index: number;
  readonly separator: string;
}

export async function readTable(file: BatchFile, alone: boolean): Promise<Entry[]> {
  const start = await glimpse(file);
  const showsData = start.trim() === '' || findHeader(start) !== undefined || showsBoards(start);
  return setAside(file, start, alone, showsData) ?? entriesInTable(await readText(file));
}

/** The first line with a `board` heading. One with a second known heading wins, since a title may say "Board". */
export function findHeader(text: string): (Header & { readonly fields: number }) | undefined {
  let bare: ReturnType<typeof findHeader>;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (!/board/i.test(line)) continue;
    for (const separator of SEPARATORS) {
      const fields = line.split(separator).flatMap((cell) => fieldNamed(cell.replaceAll('"', '')) ?? []);
      if (!fields.includes('board')) continue;
      if (fields.length > 1) return { index, separator, fields: fields.length };
      bare ??= { index, separator, fields: 1 };
    }
  }
  return bare;
}

export async function entriesInTable({ path, text: saved }: TextFile): Promise<Entry[]> {
  // Line ends inside a cell are the spreadsheet's doing, and no untidiness of the board.
  const text = saved.replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw emptyFile(path);
  const header = findHeader(text);
  if (!header)
    throw new FileError(`${path} has no "board" column. Head the columns board, expected, id and problem.`);

  const entries: Entry[] = [];
  const above = text.slice(0, header.index);
  if (showsBoards(above))
    entries.push(unreadable({ file: path, line: 1 }, 'There are boards above the header row.'));

  const headerLine = above.split('\n').length;
  let line = headerLine;
  let columns: (Field | undefined)[] | undefined;
  const onRow = (cells: string[], { lines }: { lines: number }): null => {
    const where = { file: path, line };
    line = headerLine + lines;
    if (!columns) columns = readColumns(cells, path);
    else if (cells.some((cell) => cell.trim() !== '')) entries.push(...readRow(cells, columns, where));
    return null;
  };

  const { parse, CsvError } = await import('csv-parse/sync');
  try {
    const options = { delimiter: header.separator, relax_column_count: true, relax_quotes: true, trim: true };
    parse(text.slice(header.index), { ...options, record_delimiter: '\n', on_record: onRow });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    entries.push(
      unreadable(
        { file: path, line },
        'A quotation mark in this row is not closed, so the rest cannot be read.',
      ),
    );
  }
  if (entries.length === 0) throw new FileError(`${path} has a header, but no cases below it.`);
  return entries;
}

function readColumns(headings: readonly string[], path: string): (Field | undefined)[] {
  const columns = headings.map(fieldNamed);
  const repeated = columns.find((field, index) => field && columns.indexOf(field) !== index);
  if (repeated) throw new FileError(`${path} has two "${repeated}" columns. Remove or rename one.`);
  return columns;
}

function readRow(cells: readonly string[], columns: readonly (Field | undefined)[], where: Where): Entry[] {
  // Tables that were joined repeat their header.
  if (columns.every((field, index) => !field || fieldNamed(cells[index] ?? '') === field)) return [];
  if (cells.slice(columns.length).some(Boolean)) {
    return [
      unreadable(
        where,
        'This row has more cells than the header. Put quotes around a cell that holds a separator.',
      ),
    ];
  }
  const cell = (field: Field): string | undefined => cells[columns.indexOf(field)] || undefined;
  const [problem, expected] = [plainNumber(cell('problem')), plainNumber(cell('expected'))];
  if (!cell('board')) {
    return [
      unreadable(where, 'This row has no board. If it holds totals, units or a note, remove it.', cell('id')),
    ];
  }
  return [readFields({ id: cell('id'), board: cell('board'), problem, expected }, where)];
}

/** Undoes a cell's number format: `5.0`, `1.346E+04`, `13,460`. */
function plainNumber(cell: string | undefined): string | undefined {
  const text = plainCharacters(cell ?? '').trim();
  if (/^\d{2}[,. ]\d{3}$/.test(text) && !text.endsWith('000')) return text.replace(/\D/, '');
  if (!/^-?\d+([.,]0{1,2}|([.,]\d+)?e[+-]?\d+)$/i.test(text)) return cell;
  const value = Number(text.replace(',', '.'));
  return Number.isSafeInteger(value) ? String(value) : cell;
}
