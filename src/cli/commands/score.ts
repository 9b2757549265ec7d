import { resolve, sep } from 'node:path';
import { readLocal } from '../../batches/local-batch.js';
import { localClass } from '../../classes/local.js';
import { scoreBatch } from '../../classes/results.js';
import type { ScoreOptions } from '../../classes/scores.js';
import { GraderError } from '../../errors.js';
import { heedSignals } from '../../storage/local-files.js';
import { type ClassDestination, classFormat, deliverClass } from '../deliver-class.js';
import { ProgressLine, progressBar } from '../progress.js';
import { filesOf, protect } from '../protect.js';

export async function run(path: string, given: ScoreOptions & ClassDestination): Promise<number> {
  const { out, feedback, gradebook } = given;
  classFormat(given);
  const { batch, options } = localClass(path, given, [out, feedback, gradebook]);
  const inputs = [...filesOf(batch), ...(options.boards ? filesOf(options.boards) : [])];
  const roster = given.roster === undefined ? [] : [given.roster];
  await protect([...inputs, ...roster], out);
  await protect([...inputs, ...roster], feedback, '--feedback');
  // It may replace the roster, or an earlier gradebook at the top of the hand-ins, but nothing of a student's.
  const isOwn = (file: string): boolean => resolve(file, '..') === resolve(path) && /\.csv$/i.test(file);
  await protect(
    inputs.filter((file) => !isOwn(file)),
    gradebook,
    '--gradebook',
  );
  if (feedback !== undefined)
    for (const file of inputs.filter((one) => one.startsWith(resolve(feedback) + sep)))
      await protect([file], file, '--feedback');
  const outputs = [out, feedback, gradebook].flatMap((one) => (one === undefined ? [] : resolve(one)));
  if (new Set(outputs).size < outputs.length)
    throw new GraderError('Give --out, --feedback and --gradebook different names.');

  const progress = new ProgressLine();
  const onStudent = (done: number, total: number): Promise<void> => {
    progress.update(() => `Scoring ${progressBar(done, total)}`);
    return heedSignals();
  };
  const results = await scoreBatch(batch, readLocal, options, { onStudent }).finally(() => progress.clear());
  return deliverClass(results, given);
}
