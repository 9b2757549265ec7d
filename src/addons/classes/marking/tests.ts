// A hand-in of the student's own boards with their answers, scored by the known mistakes that they catch.

import { hash } from 'node:crypto';
import { hasSmallNumber } from '../../../core/batches/answers/numbers.js';
import { membersToRead, type Unit } from '../../../core/batches/batch.js';
import { cellsOf } from '../../../core/batches/boards-shown.js';
import type { Case, Entry, Leftover } from '../../../core/batches/entries.js';
import { type OpenFile, openFiles } from '../../../core/batches/open-files.js';
import { isReadme } from '../../../core/batches/planning/naming.js';
import { unitsOf } from '../../../core/batches/planning/plan.js';
import { collected, readCases } from '../../../core/batches/readers/index.js';
import { type Graded, judged, solveEntry } from '../../../core/grading/cases.js';
import { judgeStored } from '../../../core/grading/stored-answers.js';
import { rowsOf } from '../../../core/puzzles/grid.js';
import type { Problem } from '../../../core/puzzles/problems.js';
import { testKitFor } from '../../suites/kits/index.js';
import { catching } from '../../suites/solved-board.js';
import { CLASS_LIMITS } from '../limits.js';
import { ownBoards } from '../own-boards.js';
import { type HandinFile, readFiles } from '../reading/handin-files.js';
import { linesIn, readAnswers } from '../reading/read-answers.js';
import { NeedsReview, review, wholeFiles } from '../review.js';
import { outOf100 } from '../scores.js';
import { withoutUnits } from './answered.js';
import { decideOnTests, type OwnCase } from './decide-tests.js';
import type { Marker } from './marker.js';

export function testsMarker(problem: Problem): Marker {
  const { mistakes, symmetries } = testKitFor(problem);
  const keyOf = (rows: readonly string[]): string =>
    hash('md5', symmetries(rows).map(String).sort()[0] ?? '', 'base64').slice(0, 11);
  return async (members, read, { hasTemplate, chosen }) => {
    const units = unitsOf('', members).filter(
      ({ file, answerFiles }) => !chosen || [file, ...answerFiles].some(({ path }) => path === chosen),
    );
    const open = await openFiles(units.flatMap(membersToRead), read);
    const files = await filesWithCases(units, open, hasTemplate);
    const entries = entriesOf(files);
    const all = entries.flatMap((entry) => (entry.kind === 'case' ? gradeCase(entry, problem) : []));
    if (all.length > CLASS_LIMITS.handinCases)
      throw new NeedsReview(
        review('over-limit', wholeFiles(files.map(({ path }) => path)), {
          limit: CLASS_LIMITS.handinCases,
          of: 'cases',
        }),
      );

    const cases = onceEach(all);
    const valid = cases.flatMap(({ row, solved }) =>
      solved ? { row, solved, rows: rowsOf(problem.puzzle, solved.board) } : [],
    );
    const right = valid.filter(({ row }) => row.verdict === 'AC');
    // Board by board, since the wrong solvers share what they have worked out on one.
    const missed = right.reduce(
      (left, board) => left.filter(({ solve }) => !catching(solve)(board)),
      mistakes,
    );
    const caught = mistakes.filter((mistake) => !missed.includes(mistake)).map(({ name }) => name);
    const withCases = new Set(all.map(({ entry }) => entry.where.file));
    const others = right.length === cases.length ? [] : units.filter(({ file }) => !withCases.has(file.path));
    return {
      score: outOf100((caught.length / mistakes.length) * (right.length / Math.max(cases.length, 1))),
      caught,
      missed: missed.map(({ name }) => name),
      rows: cases.map(({ row }) => row),
      boards: ownBoards(
        new Map(
          valid.map(({ row, rows, solved }) => [keyOf(rows), { board: solved.board, file: row.file ?? '' }]),
        ),
      ),
      review: decideOnTests({ files, entries, all, cases, elsewhere: await linesOf(others, open) }),
    };
  };
}

/** A file or a table's row that holds no more than a name is left out. */
function entriesOf(files: readonly HandinFile<Entry[]>[]): Entry[] {
  const isName = (text: string): boolean =>
    text.trim() !== '' && !hasSmallNumber(text) && !/[#.]{3}/.test(text);
  return files
    .flatMap(({ contents }) => contents.flat())
    .filter((entry) => {
      if (entry.kind === 'case') return entry.answers.length > 0 || !isName(entry.board);
      return entry.kind !== 'flaw' || entry.text === undefined || !isName(entry.text);
    });
}

/**
 * A README counts only if nothing else does. Beside other tests, one with further boards is in doubt, unless it is
 * a template's and they are few.
 */
async function filesWithCases(
  units: readonly Unit[],
  open: OpenFile,
  hasTemplate: boolean,
): Promise<HandinFile<Entry[]>[]> {
  const files = await readFiles(units, open, 'tests', async (section) => collected(await readCases(section)));
  const boardsIn = (some: typeof files): string[] =>
    entriesOf(some).flatMap((entry) => (entry.kind === 'case' ? cellsOf(entry.board) : []));
  const own = files.filter(({ path }) => !isReadme(path));
  if (own.length === files.length || boardsIn(own).length === 0) return files;
  const known = new Set(boardsIn(own));
  const fuller = files.filter(
    (file) =>
      boardsIn([file]).filter((board) => !known.has(board)).length > (hasTemplate ? 2 * known.size : 0),
  );
  return [...own, ...fuller.map(({ path }) => ({ path, contents: [], showsUnreadBoards: true }))];
}

/** All that the files without a case say, since answers may have strayed there. */
async function linesOf(units: readonly Unit[], open: OpenFile): Promise<Leftover[]> {
  const files = await readFiles(units, open, 'answers', readAnswers);
  return files.flatMap((file) =>
    linesIn(file).map((one) => ({ ...one, isAside: one.isAside || isReadme(file.path) })),
  );
}

/** The problem is the teacher's, whatever a record says. */
function gradeCase(given: Case, problem: Problem): OwnCase {
  const found = solveEntry({ ...given, problem: undefined }, { optionProblem: problem.id, hasFiles: true });
  if ('row' in found) return { ...found, entry: given };
  // What a student has beside an answer is weighed by the review, and never counts against them.
  const entry = {
    ...found.entry,
    secondAnswers: undefined,
    answers: withoutUnits(given.answers, found.solved),
  };
  return { ...judged(found, judgeStored({ ...found, entry })), entry };
}

/** A board counts once. It is wrong if any of its answers is, so that nobody gains by trying them all. */
function onceEach<One extends Graded>(cases: readonly One[]): One[] {
  const rank = ({ row }: One): number => ({ NO_EXPECTED: 0, AC: 1 })[row.verdict as string] ?? 2;
  const byBoard = new Map<unknown, One>();
  for (const one of cases) {
    const key = (one.solved?.board ?? one.row.board)?.trimEnd() ?? one;
    const known = byBoard.get(key);
    if (!known || rank(one) > rank(known)) byBoard.set(key, one);
  }
  return [...byBoard.values()];
}
