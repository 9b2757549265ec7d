// The same shard function as on Lambda, with the rows printed where they are made.
import type { Shard } from '../batches/batch.js';
import { readLocal } from '../batches/local-batch.js';
import type { GradeOptions } from '../grading/options.js';
import { gradeShard } from '../grading/pipeline.js';
import type { Refusal, Tally } from '../grading/tally.js';
import type { ProblemId } from '../puzzles/problems.js';
import type { RowFormat } from '../reports/report.js';
import { ROW_PRINTERS } from '../reports/row-printers.js';

export interface Job {
  readonly shard: Shard;
  readonly options: GradeOptions;
  readonly pathProblem?: ProblemId;
  /** Undefined where only the tally is wanted. */
  readonly format?: RowFormat;
}

/** A job gives its printed rows, and then its tally. */
export type JobPart = Uint8Array | Tally | Refusal;

export async function* doJob({ shard, options, pathProblem, format }: Job): AsyncGenerator<JobPart> {
  const graded = gradeShard(shard, readLocal, { ...options, pathProblem });
  if (format) {
    const print = await ROW_PRINTERS[format]();
    // Unlike Buffer.from, the encoder gives each piece memory of its own, which a thread can hand over.
    for await (const rows of graded.rows) yield new TextEncoder().encode(print(rows));
  }
  yield await graded.tally();
}
