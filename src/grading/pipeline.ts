// files → cases → verdicts → tally, for the handlers, the command and the library alike.
import type { Batch, Shard } from '../batches/batch.js';
import type { Case, Flaw } from '../batches/entries.js';
import { BatchError } from '../batches/errors.js';
import { planBatch } from '../batches/planning/plan.js';
import { readShard } from '../batches/read-shard.js';
import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { type Graded, type GradeOptions, gradeCase } from './grade-case.js';
import type { Row } from './row.js';
import { addChunk, type Chunk, type Tally } from './tally.js';

/** Raise it with any change to the rows or to the splitting, so that the next sweep regrades every batch. */
export const RULES_VERSION = 1;

export function gradeEntry(entry: Case | Flaw, named: ProblemId | undefined, options: GradeOptions): Graded {
  if (entry.kind === 'case') return gradeCase(entry, named, options);
  const { id, verdict, message, where } = entry;
  return { row: { id, verdict, message, where }, where };
}

export async function* gradeShard(
  shard: Shard,
  read: ReadRange,
  options: GradeOptions,
): AsyncGenerator<Chunk> {
  for await (const { unit, entries } of readShard(shard, read)) {
    const cases: Graded[] = [];
    const ignored: string[] = [];
    for (const entry of entries) {
      if (entry.kind === 'ignored') ignored.push(entry.path);
      else cases.push(gradeEntry(entry, unit.namedProblem, options));
    }
    yield { folder: unit.folder, cases, ignored };
  }
}

export async function* gradeBatch(
  batch: Batch,
  read: ReadRange,
  options: GradeOptions,
): AsyncGenerator<Chunk> {
  for (const shard of await planBatch(batch, read)) yield* gradeShard(shard, read, options);
}

/** Passes the rows on, and counts them into `tally`. A fault of the whole batch ends the rows and is noted there. */
export async function* tallied(chunks: AsyncIterable<Chunk>, tally: Tally): AsyncGenerator<Row[]> {
  try {
    for await (const chunk of chunks) {
      addChunk(tally, chunk);
      yield chunk.cases.map(({ row }) => row);
    }
  } catch (error) {
    if (!(error instanceof BatchError)) throw error;
    tally.error = error.message;
  }
}
