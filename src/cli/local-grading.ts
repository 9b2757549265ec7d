import { localBatch, readLocal } from '../batches/local-batch.js';
import type { GradeOptions } from '../grading/options.js';
import { type Checker, gradeBatch } from '../grading/pipeline.js';
import type { ReportOptions } from '../reports/report.js';
import { type Destination, deliver, formatFor } from './deliver.js';
import { counting } from './progress.js';
import { filesOf, protect } from './protect.js';

/** The way from a path to a report that `grade` and `judge` share. */
export async function reportOnPath(
  path: string,
  options: GradeOptions & Destination,
  check: Checker,
  reportOptions?: ReportOptions,
): Promise<number> {
  const batch = localBatch(path);
  await protect(filesOf(batch), options.out);
  const rowsFillTerminal = process.stdout.isTTY && options.out === undefined && formatFor(options) !== 'text';
  const graded = gradeBatch(batch, readLocal, options, rowsFillTerminal ? check : counting(check));
  return deliver({ batch: batch.name, ...graded }, options, reportOptions);
}
