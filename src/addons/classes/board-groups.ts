// The groups in which a set's boards are scored: its folders, with their weights.
import { BatchError } from '../../core/batches/errors.js';
import { groupingFolders } from '../../core/batches/planning/naming.js';
import type { SolvedCase } from '../../core/grading/cases.js';
import type { Row } from '../../core/grading/row.js';
import { groupBy } from '../../core/text/group-by.js';
import { type Marks, outOf100, type Weights } from './scores.js';

export interface Group {
  readonly name: string;
  readonly weight: number;
  /** Places among the cases. */
  readonly boards: readonly number[];
}

export function marksIn(groups: readonly Group[], rows: readonly Row[]): Marks {
  const allWeights = groups.reduce((sum, { weight }) => sum + weight, 0);
  let earned = 0;
  const results = groups.map(({ name, boards, weight }) => {
    const [right, total] = [boards.filter((index) => rows[index]?.verdict === 'AC').length, boards.length];
    earned += (weight * right) / total;
    return {
      group: name,
      right,
      total,
      score: outOf100(right / total),
      weight: outOf100(weight / allWeights),
    };
  });
  return { score: outOf100(earned / allWeights), groups: groups.length > 1 ? results : undefined };
}

/** Without weights each board counts the same. Folders that all boards are in say nothing. */
export function folderGroups(cases: readonly SolvedCase[]): Group[] {
  const paths = cases.map(({ entry }) => groupingFolders(entry.where.file));
  const [first = []] = paths;
  const differsAt = first.findIndex((folder, depth) => paths.some((path) => path[depth] !== folder));
  const names = paths.map((path) => path.slice(differsAt === -1 ? first.length : differsAt).join('/') || '.');
  return grouped(names).map(([name, boards]) => ({ name, boards, weight: boards.length }));
}

/** A weight names a folder at any depth, or a file of boards. The deepest that fits a board is its group. */
export function weightedGroups(cases: readonly SolvedCase[], weights: Weights): Group[] {
  const plain = (name: string): string =>
    `/${name
      .normalize('NFC')
      .replaceAll('\\', '/')
      .replace(/^\/|\/$/g, '')}/`;
  const names = cases.map(({ entry: { where } }) => {
    const path = plain(where.file.replace(/\.\w+$/, ''));
    const endOf = (name: string): number => path.lastIndexOf(plain(name)) + plain(name).length;
    const fitting = Object.keys(weights).filter((name) => path.includes(plain(name)));
    const folders = groupingFolders(where.file);
    const name =
      fitting.sort((one, other) => endOf(other) - endOf(one) || other.length - one.length)[0] ??
      folders.find((folder) => /^(samples?|examples?|예제)$/i.test(folder));
    if (name !== undefined) return name;
    throw new BatchError(
      `The weights leave out ${folders.join('/') || where.file}. Give it one, or 0 if it should not count.`,
    );
  });
  const unused = Object.keys(weights).find((name) => !names.includes(name));
  if (unused !== undefined)
    throw new BatchError(
      `The weights name ${unused}, and the set has no boards of its own in such a folder.`,
    );
  if (!Object.values(weights).some((weight) => weight > 0)) throw new BatchError('The weights are all 0.');
  return grouped(names).map(([name, boards]) => ({
    name,
    boards,
    weight: Object.hasOwn(weights, name) ? (weights[name] ?? 0) : 0,
  }));
}

function grouped(names: readonly string[]): [name: string, places: number[]][] {
  return [...groupBy(names.keys(), (place) => names[place] ?? '')];
}
