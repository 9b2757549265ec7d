import { countInWords, plural } from '../text/figures.js';
import { type Counts, emptyTally, type FolderTotals, MOST_FOLDERS, type Tally } from './tally.js';

export type Status = 'passed' | 'failed' | 'error' | 'deleted';

/** How a batch came out. */
export interface Outcome {
  readonly status: Status;
  /** For `error` and `deleted`. */
  readonly message?: string;
  readonly total: number;
  readonly counts: Readonly<Counts>;
  readonly folders: readonly Readonly<FolderTotals>[];
  /** The first hundred files that are plainly no test data. */
  readonly ignored: readonly string[];
  readonly ignoredCount: number;
  readonly warnings: readonly string[];
}

export function outcomeOf(tally: Tally): Outcome {
  if (tally.error !== undefined) return ungraded('error', tally.error);
  const { total, counts, folders, ignored, ignoredCount } = tally;
  const totals = { total, counts, folders, ignored, ignoredCount, warnings: warningsOf(tally) };
  if (total > 0) return { status: counts.AC === total ? 'passed' : 'failed', ...totals };
  const why =
    ignoredCount > 0
      ? `none of its files (${countInWords(ignoredCount)}) looks like test data`
      : 'it holds no cases';
  return {
    status: 'error',
    message: `The batch is empty: ${why}. Add boards with their answers.`,
    ...totals,
  };
}

export function ungraded(status: 'error' | 'deleted', message: string): Outcome {
  return { ...outcomeOf(emptyTally()), status, message };
}

function warningsOf({ guessed, warned, hasMoreFolders }: Tally): string[] {
  const warnings: string[] = [];
  if (guessed > 0) {
    warnings.push(
      `No problem is named for ${plural(guessed, 'marble board')}, so 13459 was guessed, which could pass a wrong ` +
        "answer to 13460. Name the problem in the record, a folder's name or --problem.",
    );
  }
  if (warned > 0)
    warnings.push(
      `${plural(warned, 'case')} ${warned === 1 ? 'has warnings in its row' : 'have warnings in their rows'}.`,
    );
  if (hasMoreFolders)
    warnings.push(`Only the first ${countInWords(MOST_FOLDERS)} folders have totals of their own.`);
  return warnings;
}
