// What a worker thread runs: the same shard function as on Lambda, with the rows printed where they are made.
import { worker } from 'workerpool';
import type { Shard } from '../batches/batch.js';
import { readLocal } from '../batches/local-batch.js';
import type { GradeOptions } from '../grading/options.js';
import { gradeShard } from '../grading/pipeline.js';
import type { Refusal, Tally } from '../grading/tally.js';
import type { ProblemId } from '../puzzles/problems.js';
import { ROW_PRINTERS, type RowFormat } from '../reports/row-printers.js';
import { MB } from '../text/figures.js';

export interface Job {
  readonly shard: Shard;
  readonly options: GradeOptions;
  readonly pathProblem?: ProblemId;
  /** Undefined where only the tally is wanted. */
  readonly format?: RowFormat;
}

/** Undefined for a shard whose rows are too many to be held at once. */
export type JobResult = { readonly pieces: readonly string[]; readonly tally: Tally | Refusal } | undefined;

const MOST_HELD = 96 * MB;

async function grade({ shard, options, pathProblem, format }: Job): Promise<JobResult> {
  const graded = gradeShard(shard, readLocal, options, pathProblem);
  const print = format && (await ROW_PRINTERS[format]());
  const pieces: string[] = [];
  let held = 0;
  for await (const rows of print ? graded.rows : []) {
    // Through bytes, which flattens the string: one that is still in a thousand parts takes many times its length.
    const piece = Buffer.from(print?.(rows) ?? '').toString();
    pieces.push(piece);
    held += piece.length;
    if (held > MOST_HELD) return undefined;
  }
  return { pieces, tally: await graded.tally() };
}

worker({ grade });
