import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Batch } from '../batches/batch.js';
import { localBatch } from '../batches/local-batch.js';
import { isOwnReport } from '../batches/own-reports.js';
import { outcomeOf } from '../grading/outcome.js';
import { tallied } from '../grading/pipeline.js';
import { type Chunk, emptyTally } from '../grading/tally.js';
import { drain, type Grading, type ReportOptions } from '../reports/report.js';
import { readFileRange } from '../storage/local-files.js';
import { decode } from '../text/decode.js';
import { MB } from '../text/figures.js';
import { type Destination, deliver, formatFor } from './deliver.js';
import { counting } from './progress.js';

/** The way from a path to a report that `grade` and `judge` share. */
export async function reportOnPath(
  path: string,
  chunksOf: (batch: Batch) => AsyncIterable<Chunk>,
  destination: Destination,
  options?: ReportOptions,
): Promise<number> {
  const batch = localBatch(path);
  protect('file' in batch ? [batch.file.key] : batch.files.map(({ key }) => key), destination.out);
  const tally = emptyTally();
  const counted = tallied(chunksOf(batch), tally);
  const rowsFillTerminal =
    process.stdout.isTTY && destination.out === undefined && formatFor(destination) !== 'text';
  const rows = rowsFillTerminal ? counted : counting(counted, ({ length }) => length);
  const finish: Grading['finish'] = async () => {
    await drain(rows);
    return { batch: batch.name, outcome: outcomeOf(tally), sample: tally.sample };
  };
  return deliver({ batch: batch.name, rows, finish }, destination, options);
}

/** Refuses an `--out` that is one of `files`, unless that is an earlier report. */
export function protect(files: readonly string[], out: string | undefined): void {
  const target = out === undefined ? undefined : statSync(out, { throwIfNoEntry: false });
  if (out === undefined || !target?.isFile() || target.size === 0) return;
  const real = realpathSync.native(out);
  const name = basename(real).toLowerCase();
  const isTarget = (file: string): boolean =>
    file.toLowerCase().endsWith(name) && existsSync(file) && realpathSync.native(file) === real;
  if (!files.some(isTarget)) return;
  if (isOwnReport(decode(readFileRange(real, { start: 0, end: Math.min(target.size, MB) })))) return;
  throw new Error(`${out} is one of your input files, and would be lost. Give --out another name.`);
}
