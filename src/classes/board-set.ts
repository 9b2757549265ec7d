// The teacher's boards, solved once for the whole class, and the groups that they are scored in.
import type { Shard } from '../batches/batch.js';
import { type Entry, placeName } from '../batches/entries.js';
import { BatchError } from '../batches/errors.js';
import { LIMITS } from '../batches/limits.js';
import { groupingFolders } from '../batches/planning/naming.js';
import type { SolvedCase } from '../grading/cases.js';
import { solveShard } from '../grading/pipeline.js';
import type { Row } from '../grading/row.js';
import { judgeAnswers } from '../grading/stored-answers.js';
import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { countInWords, namesInWords } from '../text/figures.js';
import type { Weights } from './assignment.js';
import { type Marks, outOf100 } from './scores.js';

export interface BoardSet {
  readonly cases: readonly SolvedCase[];
  /** Undefined if the boards are of several. */
  readonly problem?: ProblemId;
  readonly groups: readonly Group[];
  /** The headings and notes in the set's files, which come back in a hand-in that fills those in. */
  readonly ownLines: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

interface Group {
  readonly name: string;
  readonly weight: number;
  /** Places among the cases. */
  readonly boards: readonly number[];
}

/** The files of a set, as plain data. */
export interface PlannedSet {
  readonly shards: readonly Shard[];
  readonly pathProblem?: ProblemId;
}

interface Source {
  readonly set: PlannedSet;
  readonly problem?: ProblemId;
  readonly weights?: Weights;
}

export async function readBoardSet({ set, problem, weights }: Source, read: ReadRange): Promise<BoardSet> {
  const cases: SolvedCase[] = [];
  const ownLines = new Set<string>();
  const onEntry = (entry: Entry): unknown => entry.kind === 'leftover' && ownLines.add(entry.text);
  for (const shard of set.shards) {
    for await (const { items } of solveShard(shard, read, {
      problem,
      pathProblem: set.pathProblem,
      onEntry,
    })) {
      for (const item of items) {
        if ('row' in item)
          throw new BatchError(
            `The set of boards has a fault at ${placeName(item.row.where ?? { file: item.row.id })}. ${item.row.message}`,
          );
        if (item.guessed)
          throw new BatchError(
            'Nothing names the problem of the boards, and a guess could cost students their marks. Name it with --problem, or as "problem".',
          );
        if (cases.push(item) > LIMITS.handinCases)
          throw new BatchError(`A set may have ${countInWords(LIMITS.handinCases)} boards at most.`);
      }
    }
  }
  if (cases.length === 0) throw new BatchError('The set of boards is empty.');
  return { ...setOf(cases, weights), ownLines };
}

function setOf(cases: readonly SolvedCase[], weights?: Weights): Omit<BoardSet, 'ownLines'> {
  const problems = new Set(cases.map(({ solved }) => solved.problem.id));
  const wrong = cases
    .filter(({ entry, solved }) => judgeAnswers(entry.answers, solved)?.message)
    .map(({ id }) => id);
  const groups = weights ? weightedGroups(cases, weights) : folderGroups(cases);
  const unweighted = groups
    .filter(({ name }) => weights && !Object.hasOwn(weights, name))
    .map(({ name }) => name);
  const warnings = [
    wrong.length > 0 &&
      `The solver's answers count, and the stored ones differ for ${namesInWords(wrong, wrong.length, 10)}. Is the problem the right one?`,
    unweighted.length > 0 && `No weight is given for ${unweighted.join(', ')}, so it does not count.`,
  ];
  return {
    cases,
    problem: problems.size === 1 ? [...problems][0] : undefined,
    groups,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

/** `rows` has one for each board of the set. */
export function marksFor({ groups }: BoardSet, rows: readonly Row[]): Marks {
  const results = groups.map(({ name, boards }) => {
    const right = boards.filter((index) => rows[index]?.verdict === 'AC').length;
    return { group: name, right, total: boards.length, score: outOf100(right / boards.length) };
  });
  const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
  const earned = sum(
    results.map(({ right, total }, index) => ((groups[index]?.weight ?? 0) * right) / total),
  );
  return {
    score: outOf100(earned / sum(groups.map(({ weight }) => weight))),
    groups: groups.length > 1 ? results : undefined,
  };
}

/** Without weights each board counts the same. Folders that all boards are in say nothing. */
function folderGroups(cases: readonly SolvedCase[]): Group[] {
  const paths = cases.map(({ entry }) => groupingFolders(entry.where.file));
  const [first = []] = paths;
  const differsAt = first.findIndex((folder, depth) => paths.some((path) => path[depth] !== folder));
  const names = paths.map((path) => path.slice(differsAt === -1 ? first.length : differsAt).join('/') || '.');
  return grouped(names).map(([name, boards]) => ({ name, boards, weight: boards.length }));
}

/** A weight names a folder at any depth, or a file of boards. The deepest that fits a board is its group. */
function weightedGroups(cases: readonly SolvedCase[], weights: Weights): Group[] {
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
  return [...new Set(names)].map((name) => [
    name,
    names.flatMap((other, index) => (other === name ? index : [])),
  ]);
}
