import type { Row } from '../grading/row.js';
import type { Text } from '../text/chunks.js';
import { printableJson } from '../text/terminal.js';
import type { ReportSource } from './report.js';

export async function* jsonLinesReport({
  rows,
  printed,
}: Pick<ReportSource, 'rows' | 'printed'>): AsyncGenerator<Text> {
  if (printed) yield* printed('jsonl');
  else for await (const some of rows) yield jsonLines(some);
}

/** The summary with its rows. The rows come first, since the totals are known only after them. */
export async function* jsonReport(source: ReportSource): AsyncGenerator<string> {
  const { batch, program, outcome } = source;
  yield printableJson(`{"format":1,"batch":${JSON.stringify(batch)},"rows":[`);
  let separator = '\n';
  for await (const lines of jsonLinesReport(source)) {
    if (lines.length === 0) continue;
    yield separator + lines.toString().slice(0, -1).replaceAll('\n', ',\n');
    separator = ',\n';
  }
  const rest = JSON.stringify({ program, ...(await outcome()), format: undefined, batch: undefined });
  yield printableJson(`\n],${rest.slice(1)}\n`);
}

export function jsonLines(rows: readonly Row[]): string {
  let text = '';
  for (const row of rows)
    if (isPlainPass(row)) text = withPlainPass(text, row);
    else text += `${isPlainFailure(row) ? plainFailure(row) : toJson(row)}\n`;
  return text;
}

function toJson(value: unknown): string {
  return printableJson(JSON.stringify(value));
}

/** Printable ASCII without a quote or a backslash, and Hangul. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~가-힣]*$/;

function isPlainPass({ verdict, expected, answer, warnings, output, id, file = '', student }: Row): boolean {
  return (
    student === undefined &&
    verdict === 'AC' &&
    expected === answer &&
    !warnings &&
    output === undefined &&
    NEEDS_NO_ESCAPE.test(id + file)
  );
}

/** Nearly every row is a plain pass. With JSON.stringify, the benchmark's million cases take a third longer. */
function withPlainPass(text: string, { id, file, problem, answer = '', moves }: Row): string {
  const named = file === undefined ? `${text}{"id":"${id}` : `${text}{"id":"${id}","file":"${file}`;
  const judged = named + passFields(problem ?? '', answer);
  return moves === undefined ? `${judged}"}\n` : `${judged}","moves":"${moves}"}\n`;
}

/** By problem and short answer. A row of fewer pieces is the sooner turned into bytes. */
const printedPasses = new Map<string, Map<string, string>>();

function passFields(problem: string, answer: string): string {
  const known = printedPasses.get(problem)?.get(answer);
  if (known !== undefined) return known;
  const escaped = answer.replaceAll('\n', '\\n');
  const printed = [
    '","problem":"',
    problem,
    '","verdict":"AC","expected":"',
    escaped,
    '","answer":"',
    escaped,
  ].join('');
  if (answer.length <= 2)
    printedPasses.set(problem, (printedPasses.get(problem) ?? new Map()).set(answer, printed));
  return printed;
}

/** A stored answer that is wrong, and no more. */
function isPlainFailure({
  verdict,
  code,
  warnings,
  student,
  output,
  parameters,
  where,
  board,
}: Row): boolean {
  return (
    verdict === 'WA' &&
    code === 'wrong-answer' &&
    !warnings &&
    student === undefined &&
    output === undefined &&
    parameters !== undefined &&
    where !== undefined &&
    board !== undefined
  );
}

/** Rows with the same message share its parameters, so it is printed once. */
const printedMessages = new WeakMap<object, string>();

function plainFailure(row: Row): string {
  const {
    id,
    file,
    problem,
    verdict,
    expected,
    answer,
    moves,
    message,
    code,
    parameters = {},
    where,
    board,
  } = row;
  let printed = printedMessages.get(parameters);
  if (printed === undefined) {
    printed = toJson({ message, code, parameters }).slice(1, -1);
    printedMessages.set(parameters, printed);
  }
  const start = toJson({ id, file, problem, verdict, expected, answer, moves });
  return `${start.slice(0, -1)},${printed},${toJson({ where, board }).slice(1)}`;
}
