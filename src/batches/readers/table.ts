// CSV and TSV.

import { countOf } from '../../text/characters.js';
import { decodingAdvice } from '../../text/decode.js';
import type { TextFile } from '../batch-file.js';
import { showsBoard } from '../boards-shown.js';
import { type Entry, unreadable } from '../entries.js';
import { FileError } from '../errors.js';
import { LIMITS, tooMany } from '../limits.js';
import { entriesInRows, headerRank, NO_HEADER, type TableRow } from './cells.js';

const SEPARATORS = [',', ';', '\t'];
const LONGEST_HEADER = 100_000;

interface Header {
  /** Where its line starts in the text. */
  readonly index: number;
  readonly separator: string;
  /** It has the heading `board` itself. */
  readonly isReleased: boolean;
  /** It shows a table even in a file that is not named as one. */
  readonly isPlain: boolean;
}

/** The first of the lines that are most like a header. The lines above it are a title, in any form. */
export function findHeader(text: string): Header | undefined {
  let best: Header | undefined;
  let bestRank = 0;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (line.length > LONGEST_HEADER || !/[a-z\u0080-\uffff]{2}/i.test(line)) continue;
    for (const separator of SEPARATORS) {
      const rank = headerRank(line.replaceAll('"', '').split(separator));
      if (rank <= bestRank) continue;
      bestRank = rank;
      best = {
        index,
        separator,
        isReleased: rank % 2 === 0,
        isPlain: rank === 4 || (rank === 3 && text.includes('"')),
      };
      if (rank === 4) return best;
    }
  }
  return best;
}

export async function entriesInTable({ path, text: saved }: TextFile): Promise<Iterable<Entry>> {
  // Line ends inside a cell are the spreadsheet's doing, and no untidiness of the board.
  const text = saved.replace(/\r\n?/g, '\n');
  const header = findHeader(text);
  if (!header) throw new FileError(`${path} ${NO_HEADER}${decodingAdvice(text.slice(0, 1000))}`);
  const { rows, unclosedAt } = await parseRows(path, text, header);
  const unclosed =
    unclosedAt === undefined
      ? []
      : [
          unreadable(
            { file: path, line: unclosedAt },
            'A quotation mark in this row is not closed, so the rest cannot be read.',
          ),
        ];
  if (rows.length < 2 && unclosed.length > 0) return unclosed;
  const entries = entriesInRows(rows);
  if (typeof entries === 'string') throw new FileError(`${path} ${entries}`);
  const hasBoardsAbove = showsBoard(text.slice(0, header.index));
  return (function* (): Generator<Entry> {
    if (hasBoardsAbove) yield unreadable({ file: path, line: 1 }, 'There are boards above the header row.');
    yield* entries;
    yield* unclosed;
  })();
}

/** The rows from `index` on. `unclosedAt` is the line of one that a stray quotation mark has run together with the rest. */
export async function parseRows(
  path: string,
  text: string,
  { index, separator }: Pick<Header, 'index' | 'separator'>,
): Promise<{ rows: TableRow[]; unclosedAt?: number }> {
  if (countOf(separator, text) > LIMITS.values) throw tooMany(path, LIMITS.values, 'cells');
  const linesAbove = countOf('\n', text.slice(0, index));
  const rows: TableRow[] = [];
  let [lastLine, emptyLines] = [linesAbove, 0];
  const nextLine = (info: { empty_lines?: unknown }): number =>
    lastLine + 1 + Number(info.empty_lines) - emptyLines;

  const { parse, CsvError } = await import('csv-parse/sync');
  try {
    parse(text.slice(index), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record: (cells: string[], info) => {
        if (info.records > LIMITS.records + 1) throw tooMany(path, LIMITS.records, 'rows');
        if (info.invalid_field_length > LIMITS.unevenRows)
          throw tooMany(path, LIMITS.unevenRows, 'rows that are not as wide as its header');
        if (cells.some((cell) => cell.trim() !== ''))
          rows.push({ cells: cells.slice(), where: { file: path, line: nextLine(info) } });
        [lastLine, emptyLines] = [linesAbove + info.lines, info.empty_lines];
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, unclosedAt: nextLine(error as { empty_lines?: unknown }) };
  }
}
