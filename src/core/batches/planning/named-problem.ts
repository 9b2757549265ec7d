import { posix } from 'node:path';
import { isProblemId, PROBLEM_IDS, type ProblemId } from '../../puzzles/problems.js';
import { splitPath } from './naming.js';

const NUMBERS = /\d+/g;
const ANY_ID = new RegExp(PROBLEM_IDS.join('|'));

/** The one problem whose number is a whole run of digits in `name`. Two different ones say nothing. */
export function problemInName(name: string): ProblemId | undefined {
  const ids = ANY_ID.test(name) ? name.match(NUMBERS)?.filter(isProblemId) : undefined;
  return ids?.every((id) => id === ids[0]) ? ids[0] : undefined;
}

/** What the nearest part of a typed path says. The folder that it was typed in has no say. */
export function problemInPath(typed: string): ProblemId | undefined {
  return posix.normalize(typed.replaceAll('\\', '/')).split('/').map(problemInName).findLast(Boolean);
}

/**
 * Returns what the names say of each of `paths`: the nearest folder up to the batch's own name, or
 * else the file's name, unless the number there just counts cases like those of its siblings.
 * What a folder's settings have `stated` takes the place of that folder's name.
 */
export function problemsByPath(
  batchName: string,
  paths: readonly string[],
  stated: ReadonlyMap<string, ProblemId>,
): (path: string) => ProblemId | undefined {
  const byFolder = new Map<string, ProblemId | undefined>([['', problemInName(batchName)], ...stated]);
  const inFolder = (folder: string): ProblemId | undefined => {
    if (!byFolder.has(folder)) {
      const [parent, name] = splitPath(folder.slice(0, -1));
      byFolder.set(folder, problemInName(name) ?? inFolder(parent));
    }
    return byFolder.get(folder);
  };

  let countingPatterns: Set<string> | undefined;
  return (path) => {
    const [folder, name] = splitPath(path);
    const above = inFolder(folder);
    const own = above ? undefined : problemInName(name);
    if (!own) return above;
    countingPatterns ??= new Set(
      paths.flatMap((other) => patternsOf(other, (number) => !isProblemId(number))),
    );
    return patternsOf(path, isProblemId).every((pattern) => countingPatterns?.has(pattern)) ? undefined : own;
  };
}

/** The path once for each chosen number in its name, with that number blanked out. */
function patternsOf(path: string, isChosen: (number: string) => boolean): string[] {
  const [folder, name] = splitPath(path.toLowerCase());
  return [...name.matchAll(NUMBERS)]
    .filter(([number]) => isChosen(number))
    .map(({ 0: number, index }) => `${folder}${name.slice(0, index)}\0${name.slice(index + number.length)}`);
}
