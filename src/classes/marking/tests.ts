// A hand-in of the student's own boards with their answers, scored by the known mistakes that they catch.
import { hash } from 'node:crypto';
import type { Member } from '../../batches/batch.js';
import { showsBoard } from '../../batches/boards-shown.js';
import type { Case, Entry } from '../../batches/entries.js';
import { LIMITS } from '../../batches/limits.js';
import { isForReading, isReadme } from '../../batches/planning/naming.js';
import { unitsOf } from '../../batches/planning/plan.js';
import { readShard } from '../../batches/read-shard.js';
import type { PlacedAnswer } from '../../batches/readers/text/placing.js';
import type { Graded } from '../../grading/cases.js';
import { gradeEntry } from '../../grading/pipeline.js';
import { rowsOf } from '../../puzzles/grid.js';
import type { Problem } from '../../puzzles/problems.js';
import { testKitFor } from '../../puzzles/test-kits.js';
import type { ReadRange } from '../../storage/store.js';
import { catching } from '../../suites/solved-board.js';
import { quote } from '../../text/characters.js';
import { countInWords } from '../../text/figures.js';
import { outOf100 } from '../scores.js';
import { refuseIfMoreThanPlain, unclear } from './claims.js';
import { type Marker, NeedsReview, nothingFound } from './marker.js';

export function testsMarker(problem: Problem): Marker {
  const { mistakes, symmetries } = testKitFor(problem);
  return async (files, read) => {
    // A repository's README is the template's, unless there is nothing else.
    const own = await entriesOf(
      files.filter(({ path }) => !isReadme(path)),
      read,
    );
    const entries = own.length > 0 ? own : await entriesOf(files, read);
    refuseDoubtful(entries, files);
    // The problem is the teacher's, whatever a record says.
    const around = { optionProblem: problem.id, hasFiles: true };
    const cases = onceEach(
      entries.map((entry) =>
        gradeEntry(entry.kind === 'case' ? { ...entry, problem: undefined } : entry, around),
      ),
    );

    for (const { row } of cases) refuseIfMoreThanPlain(row);
    const valid = cases.flatMap(({ row, solved }) =>
      solved ? { row, solved, rows: rowsOf(problem.puzzle, solved.board) } : [],
    );
    const right = valid.filter(({ row }) => row.verdict === 'AC');
    const caught = mistakes.filter(({ solve }) => right.some(catching(solve))).map(({ name }) => name);
    const keyOf = (rows: readonly string[]): string =>
      hash('md5', symmetries(rows).map(String).sort()[0] ?? '', 'base64').slice(0, 11);
    return {
      score: outOf100((caught.length / mistakes.length) * (right.length / cases.length)),
      caught,
      missed: mistakes.map(({ name }) => name).filter((name) => !caught.includes(name)),
      rows: cases.map(({ row }) => row),
      boardKeys: [...new Set(valid.map(({ rows }) => keyOf(rows)))],
    };
  };
}

/** Without the name or the greeting that a student may add. */
async function entriesOf(files: readonly Member[], read: ReadRange): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const { items } of readShard(
    { units: unitsOf('', files), alone: false, isHandin: true },
    read,
  )) {
    entries.push(...items.filter((entry) => entry.kind === 'case' || !entry.isRemark));
    if (entries.length > LIMITS.handinCases)
      throw new NeedsReview(`The hand-in has more than ${countInWords(LIMITS.handinCases)} cases.`);
  }
  return entries;
}

/** Where the fault may be in the reading, and not in the student's work. */
function refuseDoubtful(entries: readonly Entry[], files: readonly Member[]): void {
  const unreadable = entries.find((entry) => entry.kind === 'flaw' && entry.verdict === 'UNREADABLE');
  if (unreadable?.kind === 'flaw') throw unclear(unreadable.where, unreadable.message);
  const cases = entries.filter((entry) => entry.kind === 'case');
  if (!cases.some(({ board }) => showsBoard(board))) throw nothingFound('boards', files);

  const unanswered = cases.filter(({ answers }) => answers.length === 0);
  const misread = unanswered.find(({ unread }) => unread !== undefined);
  if (misread)
    throw unclear(misread.where, `${quote(misread.unread ?? '')} may be meant as this board's answer.`);
  const unread = unanswered[0] && files.find(({ path }) => isForReading(path));
  if (unread) throw new NeedsReview(`Some boards have no answer, which may be in ${unread.path}.`);
  const orphan = entries.find((entry) => entry.kind === 'flaw');
  if (unanswered[0] && orphan)
    throw new NeedsReview(
      `${unanswered[0].where.file} has no answer, and ${orphan.where.file} no board. They may be meant as a pair.`,
    );
  const partners = new Map(
    cases.flatMap((one) => (isInOrder(one) ? [[one.where.file, one.answers[0]?.where.file] as const] : [])),
  );
  const short = unanswered.find(({ where }) => partners.has(where.file))?.where.file;
  if (short)
    throw new NeedsReview(
      `${partners.get(short)} has fewer answers than ${short} has boards, and they have no numbers.`,
    );
  const twice = cases.find(({ answers }) =>
    answers.some(
      ({ text, where }) => where.file !== answers[0]?.where.file && text.trim() !== answers[0]?.text.trim(),
    ),
  );
  if (twice)
    throw new NeedsReview(
      `The answers to ${twice.id} differ in ${twice.answers.map(({ where }) => where.file).join(' and ')}.`,
    );
}

/** Its answer is in another file, and only its place there ties the two. */
function isInOrder({ where, answers }: Case): boolean {
  return answers.some(
    (answer: PlacedAnswer) =>
      answer.where.file !== where.file && answer.label === undefined && answer.board === undefined,
  );
}

/** A board counts once. It is wrong if any of its answers is, so that nobody gains by trying them all. */
function onceEach(cases: readonly Graded[]): Graded[] {
  const rank = ({ row }: Graded): number => ['NO_EXPECTED', 'AC'].indexOf(row.verdict);
  const byBoard = new Map<unknown, Graded>();
  for (const one of cases) {
    const key = (one.solved?.board ?? one.row.board)?.trimEnd() ?? one;
    const known = byBoard.get(key);
    if (!known || (rank(known) !== -1 && (rank(one) === -1 || rank(one) > rank(known))))
      byBoard.set(key, one);
  }
  return [...byBoard.values()];
}
