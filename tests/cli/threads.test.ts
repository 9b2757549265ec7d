import { expect, test } from 'vitest';
import { planBatch } from '../../src/batches/planning/plan.js';
import { gradePath } from '../../src/index.js';
import { jsonLinesReport } from '../../src/reports/json.js';
import { threadsFor } from '../../src/threads/grade-local.js';
import { BOTH_FALL, OPEN_MAZE } from '../support/boards.js';
import { cli } from '../support/command.js';
import { jsonLines, save, zipOf } from '../support/files.js';
import { gradeInMemory } from '../support/in-memory.js';

const padding = ' '.repeat(20_000);
const LINES = Array.from({ length: 3500 }, (_, index) =>
  jsonLines([
    { id: `가,${index % 3000}`, board: index % 2 ? OPEN_MAZE : BOTH_FALL, expected: +(index % 7 > 0) },
  ]).replace('\n', `${padding}\n`),
).join('');

test('a large batch gives the same rows and outcome on threads as in place, from the command and the library', async () => {
  const path = save('a.jsonl', LINES);
  const inPlace = await gradeInMemory('a.jsonl', LINES);
  expect(await gradePath(path)).toEqual(inPlace);
  const { value } = await jsonLinesReport({ rows: [inPlace.rows] }).next();
  expect((await cli(['grade', path, '--format', 'jsonl'])).stdout === value).toBe(true);
  expect((await cli(['grade', path, '--format', 'csv'])).stdout.match(/^"가,\d+"/gm)).toEqual(
    inPlace.rows.map(({ id }) => `"${id}"`),
  );
  expect((await cli(['grade', path])).stdout).toContain(
    `3,500 cases, ${inPlace.counts.WA.toLocaleString('en-US')} WA`,
  );
});

test('a fault in a late shard makes the whole batch an error', async () => {
  const zip = await zipOf(
    { 'a.jsonl': LINES.slice(0, 3e7), 'b.jsonl': LINES.slice(0, 3e7) },
    { compress: false },
  );
  zip[zip.lastIndexOf('##.#')] = 0x2e;
  expect(await cli(['grade', save('a.zip', zip)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('checksum'),
  });
});

test('a small batch starts no thread', async () => {
  const files = Array.from({ length: 9000 }, (_, index) => ({ path: `${index}.in`, size: 80 }));
  expect(threadsFor(await planBatch({ name: 'a', files }))).toBe(1);
});
