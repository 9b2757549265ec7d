// A class on the disk, for the command and the library.
import { resolve, sep } from 'node:path';
import type { Batch } from '../batches/batch.js';
import { localBatch, localMember } from '../batches/local-batch.js';
import type { ClassOptions } from './plan.js';
import type { ScoreOptions } from './scores.js';

/** `outputs` may lie among the hand-ins, as the boards and the roster may, and are no student's. */
export function localClass(
  path: string,
  { problem, boards, roster, weights, layout }: ScoreOptions,
  outputs: readonly (string | undefined)[] = [],
): { batch: Batch; options: ClassOptions } {
  const root = resolve(path);
  const own = [boards, roster, ...outputs].flatMap((one) =>
    one === undefined || resolve(one) === root ? [] : resolve(one),
  );
  return {
    batch: localBatch(path, true),
    options: {
      problem,
      weights,
      layout,
      boards: boards === undefined ? undefined : localBatch(boards),
      roster: roster === undefined ? undefined : localMember(roster),
      isTeachers: (member) =>
        'key' in member &&
        own.some(
          (one) => member.key === one || (one.startsWith(root + sep) && member.key.startsWith(one + sep)),
        ),
    },
  };
}
