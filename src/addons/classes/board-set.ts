// The teacher's boards, solved once for the whole class, and the groups that they are scored in.

import { placesOfLabel } from '../../core/batches/answers/bind.js';
import type { Batch, Shard } from '../../core/batches/batch.js';
import { type Entry, placeName } from '../../core/batches/entries.js';
import { BatchError } from '../../core/batches/errors.js';
import { planBatch } from '../../core/batches/planning/plan.js';
import type { SolvedCase } from '../../core/grading/cases.js';
import { solveShard } from '../../core/grading/pipeline.js';
import type { Row } from '../../core/grading/row.js';
import { judgeAnswers } from '../../core/grading/stored-answers.js';
import type { ProblemId } from '../../core/puzzles/problems.js';
import type { ReadRange } from '../../core/storage/store.js';
import type { Message } from '../../core/text/catalogue/message.js';
import { nameList } from '../../core/text/catalogue/say.js';
import { quote } from '../../core/text/characters.js';
import { countInWords, someNames } from '../../core/text/figures.js';
import { warningsOfGuessing } from '../suites/guessing.js';
import { handoutLines, problemsOf, setFingerprint } from '../suites/handout/text.js';
import { folderGroups, type Group, marksIn, weightedGroups } from './board-groups.js';
import { CLASS_LIMITS } from './limits.js';
import { BoardNames } from './reading/board-names.js';
import { say } from './say.js';
import type { Marks, ScoreOptions } from './scores.js';

export interface BoardSet {
  readonly cases: readonly SolvedCase[];
  /** Undefined if the boards are of several. */
  readonly problem?: ProblemId;
  readonly fingerprint: string;
  /** The places of the boards that count for nobody. */
  readonly voided: ReadonlySet<number>;
  /** The groups without those boards, and with them. */
  readonly groups: readonly Group[];
  readonly groupsBeforeVoid: readonly Group[];
  /** The headings and notes in the set's files and in its handout, which come back in a hand-in that fills those in. */
  readonly ownLines: ReadonlySet<string>;
  readonly warnings: readonly Message[];
}

/** The files of a set, as plain data. */
export interface PlannedSet {
  readonly shards: readonly Shard[];
  readonly pathProblem?: ProblemId;
}

export async function planSet(boards: Batch, read: ReadRange): Promise<PlannedSet> {
  return { shards: await planBatch(boards, read), pathProblem: boards.pathProblem };
}

interface SetSource extends Pick<ScoreOptions, 'problem' | 'weights' | 'void'> {
  readonly set: PlannedSet;
}

export async function readBoardSet(source: SetSource, read: ReadRange): Promise<BoardSet> {
  const { set, problem } = source;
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
        if (cases.push(item) > CLASS_LIMITS.handinCases)
          throw new BatchError(`A set may have ${countInWords(CLASS_LIMITS.handinCases)} boards at most.`);
      }
    }
  }
  if (cases.length === 0) throw new BatchError('The set of boards is empty.');
  for (const line of handoutLines(problemsOf(cases.map(({ solved }) => solved)))) ownLines.add(line);
  return { ...setOf(cases, source), ownLines };
}

function setOf(
  cases: readonly SolvedCase[],
  { weights, void: typed = [] }: SetSource,
): Omit<BoardSet, 'ownLines'> {
  const problems = new Set(cases.map(({ solved }) => solved.problem.id));
  const wrong = cases
    .filter(({ entry, solved }) => judgeAnswers(entry.answers, solved)?.message)
    .map(({ id }) => id);
  const groups = weights ? weightedGroups(cases, weights) : folderGroups(cases);
  const voided = new Set(typed.map((id) => placeOfBoard(String(id), cases)));
  const counting = groups.flatMap(({ name, weight, boards: all }) => {
    const boards = all.filter((place) => !voided.has(place));
    return boards.length > 0 ? { name, boards, weight: weights ? weight : boards.length } : [];
  });
  if (!counting.some(({ weight }) => weight > 0))
    throw new BatchError('No board that counts is left, once those are void.');
  const unweighted = groups
    .filter(({ name }) => weights && !Object.hasOwn(weights, name))
    .map(({ name }) => name);
  const warnings = [
    wrong.length > 0 && say('set-answers-differ', { names: nameList(wrong, 10) }),
    unweighted.length > 0 && say('unweighted-folders', { names: unweighted.join(', ') }),
  ];
  return {
    cases,
    problem: problems.size === 1 ? [...problems][0] : undefined,
    fingerprint: setFingerprint(cases.map(({ solved }) => solved)),
    voided,
    groups: counting,
    groupsBeforeVoid: groups,
    warnings: warnings.filter((warning) => warning !== false),
  };
}

export function guessingOn({ cases, groups }: BoardSet, isForPrograms = false): Message[] {
  return warningsOfGuessing(
    groups.flatMap(({ boards, weight }) =>
      boards.map((place) => ({
        solved: (cases[place] as SolvedCase).solved,
        weight: weight / boards.length,
      })),
    ),
    isForPrograms,
  );
}

export function namesOfBoards(cases: readonly SolvedCase[]): BoardNames {
  return new BoardNames(cases.map(({ entry, solved }) => ({ ...entry, board: solved.board })));
}

/** By its id, or as a student would name it. */
function placeOfBoard(typed: string, cases: readonly SolvedCase[]): number {
  const name = typed.normalize('NFC').trim();
  const exact = cases.flatMap(({ id }, place) => (id === name ? place : []));
  const names = namesOfBoards(cases);
  const label = /^#?(\d+)$/.exec(name)?.[1];
  const loose = label ? placesOfLabel(Number(label), names.boards()) : names.placesOf(name);
  const [place, ...others] = exact.length > 0 ? exact : (loose ?? []);
  if (place !== undefined && others.length === 0) return place;
  const ids = someNames(cases.map(({ id }) => id));
  throw new BatchError(
    `${quote(typed)} is to be void, but it names no one board of the set. The ids are ${ids}.`,
  );
}

/** `items` has one for each board of the set. */
export function withoutVoid<Item>({ voided }: BoardSet, items: readonly Item[]): readonly Item[] {
  return voided.size === 0 ? items : items.filter((_, place) => !voided.has(place));
}

/** `rows` has one for each board of the set. */
export function marksFor({ groups, groupsBeforeVoid, voided }: BoardSet, rows: readonly Row[]): Marks {
  const beforeVoid = voided.size > 0 ? marksIn(groupsBeforeVoid, rows).score : undefined;
  return { ...marksIn(groups, rows), beforeVoid };
}
