import type { Row } from '../grading/row.js';
import { printableJson } from '../text/terminal.js';
import type { ReportSource } from './report.js';

export async function* jsonLinesReport({ rows }: Pick<ReportSource, 'rows'>): AsyncGenerator<string> {
  for await (const some of rows) yield jsonLines(some);
}

/** The summary with its rows. The rows come first, since the totals are known only after them. */
export async function* jsonReport({ batch, program, rows, outcome }: ReportSource): AsyncGenerator<string> {
  yield printableJson(`{"format":1,"batch":${JSON.stringify(batch)},"rows":[`);
  let separator = '\n';
  for await (const some of rows) {
    if (some.length === 0) continue;
    yield separator + jsonLines(some).slice(0, -1).replaceAll('\n', ',\n');
    separator = ',\n';
  }
  const rest = JSON.stringify({ program, ...(await outcome()), format: undefined, batch: undefined });
  yield printableJson(`\n],${rest.slice(1)}\n`);
}

function jsonLines(rows: readonly Row[]): string {
  let text = '';
  for (const row of rows)
    text += isPlainPass(row) ? plainPassLine(row) : `${printableJson(JSON.stringify(row))}\n`;
  return text;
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

/** Nearly every row is one of these, and JSON.stringify takes three times as long to write the same. */
function plainPassLine({ id, file, problem, answer = '', moves }: Row): string {
  const escaped = answer.length > 2 ? answer.replaceAll('\n', '\\n') : answer;
  const names = file === undefined ? id : `${id}","file":"${file}`;
  const start = `{"id":"${names}","problem":"${problem}","verdict":"AC","expected":"${escaped}","answer":"${escaped}`;
  return moves === undefined ? `${start}"}\n` : `${start}","moves":"${moves}"}\n`;
}
