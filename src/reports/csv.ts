import { stringify } from 'csv-stringify/sync';
import { placeName } from '../batches/entries.js';
import type { Row } from '../grading/row.js';
import { visibleLines } from '../text/terminal.js';
import type { ReportSource } from './report.js';

const COLUMNS: Readonly<Record<string, (row: Row) => string | undefined>> = {
  id: (row) => row.id,
  problem: (row) => row.problem,
  verdict: (row) => row.verdict,
  expected: (row) => row.expected,
  answer: (row) => row.answer,
  moves: (row) => row.moves,
  message: (row) => row.message,
  where: (row) => row.where && placeName(row.where),
  board: (row) => row.board?.trimEnd(),
  warnings: (row) => row.warnings?.join(' '),
  output: (row) => row.output,
  file: (row) => row.file,
};

const STUDENT_COLUMNS: typeof COLUMNS = { student: (row) => row.student };
const PROGRAM_COLUMNS: typeof COLUMNS = {
  milliseconds: (row) => row.milliseconds?.toString(),
  stderr: (row) => row.stderr,
};

/** Excel reads a file as UTF-8 only if it starts with a byte-order mark. */
export async function* csvReport({ rows, hasStudents, program }: ReportSource): AsyncGenerator<string> {
  const columns = {
    ...COLUMNS,
    ...(hasStudents && STUDENT_COLUMNS),
    ...(program !== undefined && PROGRAM_COLUMNS),
  };
  yield csvLines([Object.keys(columns)], true);
  for await (const some of rows) {
    yield csvLines(some.map((row) => Object.values(columns).map((cellOf) => cellOf(row))));
  }
}

export function csvLines(table: readonly (readonly (string | undefined)[])[], bom = false): string {
  const records = table.map((cells) => cells.map((cell) => inert(cell ?? '')));
  return stringify(records, { bom, record_delimiter: 'windows', quoted_match: /[\n;]/ });
}

/** The library's own escaping would also turn the answer -1 into text. */
export function inert(cell: string): string {
  const text = visibleLines(cell).join('\n');
  return /^\s*[=+\-@＝＋－＠]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
}
