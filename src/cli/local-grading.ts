import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Batch } from '../batches/batch.js';
import { localBatch, readLocal } from '../batches/local-batch.js';
import { pairFiles } from '../batches/pairing.js';
import { readShard } from '../batches/read-shard.js';
import { outcomeOf } from '../grading/outcome.js';
import { tallied } from '../grading/pipeline.js';
import { emptyTally, type Stretch } from '../grading/tally.js';
import { drain, type Grading, type ReportOptions } from '../reports/report.js';
import { type Destination, deliver, formatFor } from './deliver.js';
import { counting } from './progress.js';

/** The way from a path to a report that `grade` and `judge` share. */
export async function reportOnPath(
  path: string,
  stretchesOf: (batch: Batch) => AsyncIterable<Stretch>,
  destination: Destination,
  options?: ReportOptions,
): Promise<number> {
  const batch = localBatch(path);
  if (destination.out !== undefined && (await isTestDataOf(batch, destination.out))) {
    throw new Error(`${destination.out} is part of the batch, and would be lost. Give --out another name.`);
  }
  const tally = emptyTally();
  const counted = tallied(stretchesOf(batch), tally);
  const rowsFillTerminal =
    process.stdout.isTTY && destination.out === undefined && formatFor(destination) !== 'text';
  const rows = rowsFillTerminal ? counted : counting(counted, ({ length }) => length);
  const finish: Grading['finish'] = async () => {
    await drain(rows);
    return { batch: batch.name, outcome: outcomeOf(tally), sample: tally.sample };
  };
  return deliver({ batch: batch.name, rows, finish }, destination, options);
}

/** An earlier report in the graded folder may be replaced, since grading ignores it. */
async function isTestDataOf(batch: Batch, path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  const real = realpathSync.native(path);
  if ('file' in batch) return realpathSync.native(batch.file.key) === real;
  const name = basename(real).toLowerCase();
  const file = batch.files.find(
    ({ key }) => key.toLowerCase().endsWith(name) && realpathSync.native(key) === real,
  );
  if (!file) return false;
  const units = pairFiles(batch.files).filter(
    (unit) => unit.file === file || unit.answerFiles.includes(file),
  );
  for await (const { findings } of readShard({ alone: false, units }, readLocal)) {
    if (findings.some(({ kind }) => kind !== 'ignored')) return true;
  }
  return false;
}
