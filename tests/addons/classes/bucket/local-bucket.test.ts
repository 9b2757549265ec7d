import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledHandler } from '../../../support/aws.js';
import { ONE_TILT } from '../../../support/boards.js';
import { save } from '../../../support/files.js';

test("a local bucket keeps a student's empty folder, and notices a new one", async () => {
  const bucket = save('bucket', {
    'batches/hw': {
      'board-grader.json': '{"problem":13460,"handins":"handins","boards":"boards"}',
      'boards/1.in': ONE_TILT,
      handins: { kim: { 'a.txt': '1\n' }, lee: {} },
    },
    'batches/empty': {},
  });
  process.env.BUCKET = bucket;
  const sweep = await bundledHandler('sweep');
  const statusesAfterSweep = async () => {
    expect((await sweep({})).looked.map(({ batch }) => batch)).toEqual(['hw']);
    const read = (key) => JSON.parse(readFileSync(join(bucket, key), 'utf8'));
    return read(read('verdicts/hw/summary.json').scores).students.map(({ status }) => status);
  };
  expect(await statusesAfterSweep()).toEqual(['scored', 'missing']);
  mkdirSync(join(bucket, 'batches/hw/handins/park'));
  expect(await statusesAfterSweep()).toEqual(['scored', 'missing', 'missing']);
});

test('the handlers load the classes from a file of their own, whose errors they recognise', async () => {
  const bucket = save('bucket', {
    'batches/hw': { 'board-grader.json': '{"handins":"handins","latePenalty":200}', 'handins/a.txt': '1' },
  });
  process.env.BUCKET = bucket;
  await (await bundledHandler('grade'))({ batch: 'hw' });
  expect(JSON.parse(readFileSync(join(bucket, 'verdicts/hw/summary.json'), 'utf8'))).toMatchObject({
    status: 'error',
    message: expect.stringContaining('"latePenalty" must be a number of points'),
  });
  const carries = (name) => readFileSync(`dist/handlers/${name}.cjs`, 'utf8').includes('_assignsubmission_');
  expect(['all', 'classes'].map(carries)).toEqual([false, true]);
});
