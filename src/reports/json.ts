import type { Row } from '../grading/row.js';
import { printableJson } from '../text/terminal.js';
import type { Grading } from './report.js';

export async function* jsonLinesReport({ rows }: Pick<Grading, 'rows'>): AsyncGenerator<string> {
  for await (const some of rows) yield jsonLines(some);
}

/** The summary with its rows. The rows come first, since the totals are known only after them. */
export async function* jsonReport({ batch, rows, finish }: Grading): AsyncGenerator<string> {
  yield printableJson(`{"format":1,"batch":${JSON.stringify(batch)},"rows":[`);
  let separator = '\n';
  for await (const some of rows) {
    if (some.length === 0) continue;
    yield separator + jsonLines(some).slice(0, -1).replaceAll('\n', ',\n');
    separator = ',\n';
  }
  const rest = JSON.stringify({ ...(await finish()).outcome, format: undefined, batch: undefined });
  yield printableJson(`\n],${rest.slice(1)}\n`);
}

function jsonLines(rows: readonly Row[]): string {
  let text = '';
  for (const row of rows) text += `${JSON.stringify(row)}\n`;
  return printableJson(text);
}
