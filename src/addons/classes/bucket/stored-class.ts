import { posix } from 'node:path';
import { textFileOf } from '../../../core/batches/batch-file.js';
import { rowsOfParts } from '../../../core/bucket/layout/parts.js';
import type { Summary } from '../../../core/bucket/layout/summary.js';
import { GraderError } from '../../../core/errors.js';
import type { Store } from '../../../core/storage/store.js';
import type { ClassData } from '../page/data.js';
import type { ClassResults } from '../results.js';
import { readScores } from './read-scores.js';

/** What an assignment's run has besides its rows and its report. */
export const CLASS_FILES = {
  scores: 'scores.json',
  table: 'scores.csv',
  feedback: 'feedback.zip',
  roster: 'roster.csv',
} as const;

/** A published run of an assignment, in the shape that the class's reports take. */
export async function storedClass(
  store: Store,
  { batch, message, scores: key, parts, report }: Summary,
): Promise<ClassResults> {
  if (key === undefined)
    throw new GraderError(
      message ?? `${batch} has no scores, since no board-grader.json at its top makes it an assignment.`,
    );
  const scores = await readScores(store, key);
  if (!scores) throw new GraderError(`${key} is missing from the bucket.`);
  const roster = await store.get(`${posix.dirname(key)}/${CLASS_FILES.roster}`);
  return {
    scores,
    rows: () => rowsOfParts(store, parts),
    roster: roster && textFileOf('the roster', roster.body),
    // Only the run's own page has them.
    previews: async () => {
      const { dataOf } = await import('../../../core/reports/document.js');
      const page = report === undefined ? undefined : await store.get(report);
      return (dataOf(page?.body.toString() ?? '') as Partial<ClassData> | undefined)?.previews ?? {};
    },
  };
}
