import type { Listing } from '../../batches/planning/plan.js';
import { settingsFileIn } from '../../classes/settings-file.js';
import { batchRun } from './batch-run.js';
import type { RunKind } from './run-kind.js';

/** The code of an assignment is loaded only for one. */
export const KINDS = {
  batch: async (): Promise<RunKind> => batchRun,
  assignment: async (): Promise<RunKind> => (await import('./assignment-run.js')).assignmentRun,
};

export type KindName = keyof typeof KINDS;

export function kindOf({ alone, members }: Listing): KindName {
  return !alone && settingsFileIn(members) ? 'assignment' : 'batch';
}
