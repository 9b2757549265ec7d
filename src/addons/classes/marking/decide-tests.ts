// Decides whether the score of a hand-in of tests stands. docs/add-ons/class-rules.md has the same rules as a table.
import { hasSmallNumber } from '../../../core/batches/answers/numbers.js';
import { showsBoard } from '../../../core/batches/boards-shown.js';
import {
  type Case,
  type Entry,
  type Leftover,
  leftover,
  placeName,
  positionOf,
} from '../../../core/batches/entries.js';
import { isOneBoard } from '../../../core/batches/readers/text/boards.js';
import type { Graded } from '../../../core/grading/cases.js';
import { faultAmong, type HandinFile, unreadAmong } from '../reading/handin-files.js';
import { causedBy, type Quoted, type Review, review, wholeFiles } from '../review.js';
import { say } from '../say.js';
import type { Answered } from './answered.js';
import {
  differingAnswers,
  doubtfulAnswer,
  doubtOfBinding,
  markedUpAnswer,
  shiftedAnswers,
} from './doubts.js';
import { notesOn } from './notes.js';
import { contradicts, couldWinMarks } from './unread-text.js';

export interface OwnCase extends Graded {
  readonly entry: Case;
}

export interface TestsRead {
  readonly files: readonly HandinFile<unknown>[];
  readonly entries: readonly Entry[];
  readonly all: readonly OwnCase[];
  /** Those that count: each board once. */
  readonly cases: readonly OwnCase[];
  /** What the files without a case say. */
  readonly elsewhere: readonly Leftover[];
}

export function decideOnTests(read: TestsRead): Review | undefined {
  const { files, entries, all, cases } = read;
  const leftovers = entries.filter((entry) => entry.kind === 'leftover');
  const evenIfAllRight =
    faultAmong(files) ??
    nothingRead(read) ??
    flawAmong(entries) ??
    doubtOfBinding(leftovers, 'wrongCount') ??
    differingAnswers(answered(all)) ??
    markedUpAnswer(answered(all)) ??
    missedCases(read, leftovers) ??
    correctedCase(answered(all), leftovers);
  const lost = cases.filter(({ row }) => row.verdict !== 'AC');
  if (evenIfAllRight || lost.length === 0) return evenIfAllRight;

  const hasGap = lost.some(({ entry }) => entry.answers.length === 0);
  const attempts = lost
    .flatMap(({ entry }) => entry.attempts ?? [])
    .map(({ text, where }) => leftover('words', text, where));
  const unread = [...attempts, ...leftovers, ...read.elsewhere, ...files.flatMap(({ notes = [] }) => notes)];
  const boards = answered(lost);
  const found = couldWinMarks(notesOn(boards, unread), boards).map(({ line }) => line);
  return (
    doubtOfBinding(leftovers, 'twoWays') ??
    doubtOfBinding(leftovers, 'unreadLabels') ??
    doubtfulAnswer(boards, answered(all)) ??
    (found.length > 0 ? review('leftover', found) : undefined) ??
    (hasGap || lost.length * 2 > cases.length ? unreadAmong(files) : undefined) ??
    misreadBoards(read, leftovers) ??
    noAnswerRead(read) ??
    shiftedAnswers(answered(all))
  );
}

function answered(cases: readonly OwnCase[]): Answered[] {
  return cases.flatMap(({ row, solved, entry: { answers, attempts = [] } }, place) =>
    solved ? { id: row.id, label: place + 1, solved, answers, attempts, isRight: row.verdict === 'AC' } : [],
  );
}

/** Tests come with much prose about wrong programs, so only a note that names a case and gives it another answer counts. */
function correctedCase(boards: readonly Answered[], leftovers: readonly Leftover[]): Review | undefined {
  const { about: [board] = [], line } =
    notesOn(boards, leftovers).find(
      (note) => note.labels.length > 0 && note.has('change') && contradicts(note),
    ) ?? {};
  return board && line && review('answers-differ', [...board.answers, line], { board: board.id });
}

function nothingRead({ files, all }: TestsRead): Review | undefined {
  if (all.some(({ solved, entry }) => solved || showsBoard(entry.board))) return undefined;
  return (
    unreadAmong(files) ??
    review('nothing-read', wholeFiles(files.map(({ path }) => path)), { wanted: 'boards' })
  );
}

/** Something that could not be read, or a file of answers that found no boards. */
function flawAmong(entries: readonly Entry[]): Review | undefined {
  const flaw = entries.find((entry) => entry.kind === 'flaw');
  return (
    flaw &&
    review(
      'unreadable',
      [{ where: flaw.where, text: '' }],
      causedBy(say('at-place', { place: placeName(flaw.where), message: flaw.message })),
    )
  );
}

/** Signs of a case that was not read, or that was read where there is none: either changes even a full share. */
function missedCases({ files, all }: TestsRead, leftovers: readonly Leftover[]): Review | undefined {
  const tops = new Map<string, number>();
  for (const one of all.flatMap(({ entry }) => [entry, ...entry.answers]).reverse())
    tops.set(one.where.file, positionOf(one));
  // An answer too many is a title if it stands above all cases, and otherwise that of a board that was not read.
  const showsCase = (one: Leftover): boolean =>
    ['stray', 'surplus', 'answerOrHeading'].includes(one.why)
      ? hasSmallNumber(one.text) && positionOf(one) >= (tops.get(one.where.file) ?? 0)
      : ['board', 'otherBoard'].includes(one.why) || (one.why === 'boardCount' && hasSmallNumber(one.text));
  const found: Quoted[] = [
    ...wholeFiles(files.flatMap(({ path, showsUnreadBoards }) => (showsUnreadBoards ? path : []))),
    ...leftovers.filter(showsCase),
    ...all.flatMap(({ solved, entry }) =>
      solved || showsBoard(entry.board) ? [] : { where: entry.where, text: entry.board },
    ),
  ];
  return found.length > 0 ? review('leftover', found) : undefined;
}

/** Invalid boards may be the reader's doing: if most are invalid, or if a stray line has cut one in two. */
function misreadBoards({ cases, all }: TestsRead, leftovers: readonly Leftover[]): Review | undefined {
  const bad = cases.filter(({ solved }) => !solved);
  const isCut = ({ entry }: OwnCase): boolean => {
    const next = all[all.findIndex((one) => one.entry === entry) + 1];
    const isRestBelow =
      next && !next.solved && next.entry.where.file === entry.where.file && !/^\s*\d/.test(next.entry.board);
    // A size that is cut off is read as answers, and a last row as a line between cases.
    const isPiece = ({ why, text }: Leftover): boolean =>
      why === 'stray' || why === 'surplus' || (text.length > 2 && entry.board.includes(text));
    return isRestBelow || entry.answers.length !== 1 || hasStrayLine(entry.board) || leftovers.some(isPiece);
  };
  const quoted = bad.map(({ row: { message = '', code, parameters }, entry }) => ({
    where: entry.where,
    text: message,
    messageCode: { code, parameters },
  }));
  return bad.length * 2 > cases.length || bad.some(isCut) ? review('bad-boards', quoted) : undefined;
}

function hasStrayLine(board: string): boolean {
  const lines = board.trim().split(/\s*\n\s*/, 50);
  return lines.some((_, index) => isOneBoard(lines.toSpliced(index, 1).join('\n')));
}

/** Where no board has an answer, they are somewhere that is not read, such as the files' names. */
function noAnswerRead({ all, elsewhere }: TestsRead): Review | undefined {
  if (all.some(({ entry }) => entry.answers.length > 0)) return undefined;
  const files = wholeFiles(all.map(({ entry }) => entry.where.file));
  return review('nothing-read', [...elsewhere, ...files], { wanted: 'answers' });
}
