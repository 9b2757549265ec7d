import { type Outcome, outcomeOf } from '../grading/outcome.js';
import { addChunk, type Chunk, emptyTally } from '../grading/tally.js';
import { PROBLEMS, type Problem } from '../puzzles/problems.js';
import { Auditor, type ProblemAudit } from './audit.js';

export interface Audit extends Pick<Outcome, 'total' | 'counts' | 'warnings'> {
  readonly format: 1;
  readonly batch: string;
  /** `passed`: every case is AC, and every known mistake is caught. */
  readonly status: 'passed' | 'failed';
  readonly problems: readonly ProblemAudit[];
}

export async function auditBatch(batch: string, chunks: AsyncIterable<Chunk>): Promise<Audit> {
  const tally = emptyTally();
  const auditors = new Map<Problem, Auditor>();
  for await (const chunk of chunks) {
    addChunk(tally, chunk);
    for (const { row, solved } of chunk.cases) {
      if (!solved) continue;
      const auditor = auditors.get(solved.problem) ?? new Auditor(solved.problem);
      auditors.set(solved.problem, auditor);
      auditor.add(row.id, solved);
    }
  }
  const { status, message, total, counts, warnings } = outcomeOf(tally);
  if (message !== undefined) throw new Error(message);

  const problems = await Promise.all(PROBLEMS.flatMap((problem) => auditors.get(problem)?.finish() ?? []));
  const catchesAll = problems.every(({ mistakes }) => mistakes.every(({ caught }) => caught));
  return {
    format: 1,
    batch,
    status: status === 'passed' && catchesAll ? 'passed' : 'failed',
    total,
    counts,
    warnings,
    problems,
  };
}
