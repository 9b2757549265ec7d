import { createReadStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { placeName } from '../batches/entries.js';
import type { Row } from '../grading/row.js';
import { inChunks } from '../text/chunks.js';
import { markup } from './markup.js';
import type { Grading } from './report.js';

/** The totals stand before the cases, so the cases wait in a temporary file. */
export async function* junitReport({ batch, rows, finish }: Grading): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), 'board-grader-'));
  try {
    const spool = join(folder, 'cases.xml');
    await writeFile(spool, inChunks(testCases(batch, rows)));
    const { total, counts, message } = (await finish()).outcome;
    // A batch that could not be graded must not look like a suite without failures.
    const isError = message !== undefined;
    const totals = markup`name="${batch}" tests="${isError ? 1 : total}" failures="${total - (counts.AC ?? 0)}" errors="${+isError}"`;

    yield markup`<?xml version="1.0" encoding="UTF-8"?>\n<!-- board-grader -->\n<testsuites ${totals}>\n<testsuite ${totals}>\n`
      .text;
    if (isError)
      yield markup`<testcase classname="${batch}" name="batch"><error message="${message}"/></testcase>\n`
        .text;
    else yield* createReadStream(spool, 'utf8');
    yield '</testsuite>\n</testsuites>\n';
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function* testCases(batch: string, rows: Grading['rows']): AsyncGenerator<string> {
  for await (const some of rows) yield some.map((row) => testCase(batch, row)).join('');
}

function testCase(batch: string, { id, verdict, message, where, board, moves }: Row): string {
  const names = markup`classname="${batch}" name="${id}"`;
  if (verdict === 'AC') return `<testcase ${names.text}/>\n`;
  const details = [where && placeName(where), message, board?.trimEnd(), moves && `moves: ${moves}`].filter(
    Boolean,
  );
  return markup`<testcase ${names}><failure type="${verdict}" message="${message}">${details.join('\n')}</failure></testcase>\n`
    .text;
}
