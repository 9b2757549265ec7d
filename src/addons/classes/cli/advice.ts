// What `grade` says of a class's files. It is the only code of the classes that `grade` loads.
import { basename, resolve } from 'node:path';
import type { Shard } from '../../../core/batches/batch.js';
import { platformOfPath } from '../platforms/index.js';

/** The first files show whether the batch is a platform's download. */
export function advise(path: string, { units }: Shard, isClaimed: boolean): string | undefined {
  const paths = units.slice(0, 20).map(({ file }) => file.path);
  const platforms = paths.flatMap((file) => platformOfPath(`${basename(resolve(path))}/${file}`) ?? []);
  const advice = `To score its students, run: board-grader score ${path}`;
  if (platforms.length * 2 > paths.length)
    return `This looks like a download from ${platforms[0]}. ${advice}`;
  return isClaimed ? `This is an assignment. ${advice}` : undefined;
}
