// A file of answers that shows no board, in any format, as the lines of text that it amounts to.
import { isObject, parseJson } from '../../text/json.js';
import type { TextFile } from '../batch-file.js';
import type { Where } from '../entries.js';
import { FileError } from '../errors.js';
import { plainNumber, type TableRow } from './cells.js';
import { type DocumentLine, markdownLines, withoutAsides } from './document.js';
import { fieldNamed, namesFurtherAnswers } from './fields.js';
import type { Section } from './index.js';
import { parseDocument } from './json.js';
import { parseRows } from './table.js';
import { areMoves, isLongNumber, isValue, labelIn } from './text/answer-lines.js';
import { refuseTooManyLines } from './text/lines.js';

export interface AnswerLine {
  readonly text: string;
  readonly where: Where;
}

export async function answerLinesOf(section: Section): Promise<AnswerLine[]> {
  switch (section.reader) {
    case 'text':
      refuseTooManyLines(section);
      return section.text
        .split(/\r\n?|\n/)
        .map((text, index) => ({ text, where: { file: section.path, line: index + 1 } }));
    case 'markdown':
      return shown(section, markdownLines(section));
    case 'html':
      return shown(section, (await import('./html.js')).htmlLines(section));
    case 'sheet':
      return linesInCells(section.rows);
    case 'table':
      return linesInCells(await rowsInTable(section));
    case 'json':
      return linesInCells(rowsInJson(parseDocument(section), { file: section.path }));
    case 'jsonLines': {
      const lines = section.text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
      const values = lines.map((line) => parseJson(line) ?? parseDocument({ ...section, text: line }));
      return linesInCells(rowsInJson(values.length === 1 ? values[0] : values, { file: section.path }));
    }
    case 'jsonStream':
      throw new FileError(`${section.file.path} is far too large for a list of answers.`);
  }
}

function shown({ path }: TextFile, lines: readonly DocumentLine[]): AnswerLine[] {
  return withoutAsides(lines).map(({ text, number }) => ({
    text: text.trim(),
    where: { file: path, line: number },
  }));
}

async function rowsInTable({ path, text: saved }: TextFile): Promise<TableRow[]> {
  const text = saved.replace(/\r\n?/g, '\n');
  const separator = ['\t', ';'].find((one) => text.includes(one)) ?? ',';
  const { rows, unclosedAt } = await parseRows(path, text, { index: 0, separator });
  if (unclosedAt !== undefined)
    throw new FileError(`A quotation mark in line ${unclosedAt} of ${path} is not closed.`);
  return rows;
}

/** `[5, 3]`, `[{"id": 1, "answer": 5}]` or `{"1": 5}`, bare or under a key such as `answers`. */
function rowsInJson(value: unknown, where: Where): TableRow[] {
  const cellOf = (field: unknown): string => (typeof field === 'object' ? '' : String(field ?? ''));
  const row = (...cells: unknown[]): TableRow => ({ cells: cells.map(cellOf), where });
  const fieldOf = (record: object, name: string): unknown =>
    Object.entries(record).find(([key]) => fieldNamed(key)?.field === name)?.[1];
  if (Array.isArray(value)) {
    if (!value.some(isObject)) return value.map((item) => row(...[item].flat()));
    const records = value.filter(isObject);
    return [
      row('id', 'answer'),
      ...records.map((record) => row(fieldOf(record, 'id'), fieldOf(record, 'expected'))),
    ];
  }
  if (!isObject(value)) return [row(value)];
  const lists = Object.entries(value).filter(([, inner]) => typeof inner === 'object' && inner !== null);
  const named = lists.find(([key]) => fieldNamed(key)?.field === 'expected' || namesFurtherAnswers(key));
  const list = named ?? lists.find(([, inner]) => Array.isArray(inner) && inner.some(isObject));
  if (list) return rowsInJson(list[1], where);
  if (fieldOf(value, 'expected') !== undefined) return rowsInJson([value], where);
  return [
    row('id', 'answer'),
    ...Object.entries(value).flatMap(([key, field]) =>
      labelIn(key) !== undefined || isValue(cellOf(field)) ? row(key, field) : [],
    ),
  ];
}

/** Answers go down a column or along a row, each perhaps with a label before it, and with its moves after it. */
function linesInCells(table: readonly TableRow[]): AnswerLine[] {
  const tidy = table.map(({ cells, where }) => ({
    cells: cells.map((cell) => plainNumber(cell).trim()),
    where,
  }));
  const header = tidy.slice(0, -1).findIndex(({ cells }) => cells.some(namesAnswer));
  const rows = header === -1 ? turnedIfWide(tidy) : tidy.slice(header + 1);
  const headings = tidy[header]?.cells ?? [];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const places = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, place) => place);
  const named = places.filter((place) => namesAnswer(headings[place] ?? ''));
  const columns = header === -1 ? answerColumns(rows, places) : named;
  if (columns.length === 0 && header === -1)
    return rows.flatMap(({ cells, where }) =>
      cells.flatMap((cell) => cell.split('\n')).map((text) => ({ text, where })),
    );

  return columns.flatMap((column, index) => {
    const answered = rows.filter(({ cells }) => cells[column]);
    const candidates = places.slice((columns[index - 1] ?? -1) + 1, column).reverse();
    const hasOwnCells = (place: number): boolean =>
      new Set(answered.map(({ cells }) => cells[place] ?? '').filter((cell) => cell && !isLongNumber(cell)))
        .size *
        2 >
      answered.length;
    const label =
      places.find((place) => columns.length === 1 && fieldNamed(headings[place] ?? '')?.field === 'id') ??
      candidates.findLast(hasOwnCells);
    return answered.map(({ cells, where }) => {
      const moves =
        areMoves(cells[column + 1] ?? '') && /^\d+$/.test(cells[column] ?? '') ? ` ${cells[column + 1]}` : '';
      const answer = `${cells[column]}${moves}`.replaceAll('\n', ' ');
      return {
        text: cells[label ?? -1] ? `${cells[label ?? -1]?.replace(/[:\n]/g, ' ')}: ${answer}` : answer,
        where,
      };
    });
  });
}

const MOST_COLUMNS = 100;

function namesAnswer(heading: string): boolean {
  return fieldNamed(heading)?.field === 'expected';
}

/** Without a header: the one column of numbers, or the second of each pair of them. */
function answerColumns(rows: readonly TableRow[], places: readonly number[]): number[] {
  const numeric = places.filter((place) => {
    const filled = rows.map(({ cells }) => cells[place] ?? '').filter(Boolean);
    return (
      filled.filter((cell) => isValue(cell) && !isLongNumber(cell)).length * 2 >= Math.max(filled.length, 1)
    );
  });
  if (numeric.length === 1) return numeric;
  if (numeric.length % 2 === 0) return numeric.filter((_, index) => index % 2 === 1);
  throw new FileError(
    `${rows[0]?.where.file} has several columns of numbers. Head the one with the answers "answer".`,
  );
}

/** One long row of answers, perhaps below one of labels. */
function turnedIfWide(rows: readonly TableRow[]): readonly TableRow[] {
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 2);
  const last = wide.at(-1);
  const isAllThere = rows.every(
    (row) => wide.includes(row) || !row.cells.some((cell) => isValue(cell) && !isLongNumber(cell)),
  );
  if (!last || wide.length > 2 || !isAllThere) return rows;
  const length = Math.max(...wide.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, place) => ({
    cells: wide.map(({ cells }) => cells[place] ?? ''),
    where: last.where,
  }));
}
