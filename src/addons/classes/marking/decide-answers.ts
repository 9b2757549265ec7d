// Decides whether the score of a hand-in of answers stands. docs/add-ons/class-rules.md has the same rules as a table.

import { hasSmallNumber } from '../../../core/batches/answers/numbers.js';
import type { Leftover } from '../../../core/batches/entries.js';
import { fingerprintIn } from '../../suites/handout/text.js';
import { type BoardSet, withoutVoid } from '../board-set.js';
import type { BoardNames } from '../reading/board-names.js';
import { faultAmong, type HandinFile, unreadAmong } from '../reading/handin-files.js';
import { type Quoted, type Review, review, wholeFiles } from '../review.js';
import { type Answered, isUnanswered, numberOf } from './answered.js';
import {
  differingAnswers,
  doubtfulAnswer,
  doubtOfBinding,
  headedLists,
  markedUpAnswer,
  shiftedAnswers,
} from './doubts.js';
import { type Note, notesOn } from './notes.js';
import { couldWinMarks, revisionsAmong } from './unread-text.js';

export interface AnswersRead {
  readonly set: BoardSet;
  readonly names: BoardNames;
  readonly files: readonly HandinFile<unknown>[];
  /** One for each board of the set. */
  readonly boards: readonly Answered[];
  readonly leftovers: readonly Leftover[];
}

export function decideOnAnswers(read: AnswersRead): Review | undefined {
  const { set, files, boards, leftovers } = read;
  const counting = set.groups.flatMap((group) => (group.weight > 0 ? group.boards : []));
  const lost = counting.flatMap((place) => (boards[place]?.isRight ? [] : (boards[place] ?? [])));
  const hasGap = lost.some(isUnanswered);
  const notes = notesOn(boards, leftovers);
  const revisions = revisionsAmong(notes, boards);

  const evenAtFullMarks =
    faultAmong(files) ??
    otherSet(read) ??
    nothingRead(read) ??
    doubtOfBinding(leftovers, 'wrongCount') ??
    differingAnswers(withoutVoid(set, boards)) ??
    markedUpAnswer(withoutVoid(set, boards)) ??
    revisedAnswer(revisions);
  if (evenAtFullMarks || lost.length === 0) return evenAtFullMarks;
  // A label that is no board's shows that the student may number them another way.
  const found = [
    ...couldWinMarks(notes, lost).map(({ line }) => line),
    ...revisions.flatMap(({ line, about }) => (about.some((one) => lost.includes(one)) ? line : [])),
    ...leftovers.filter(({ why, isAside }) => why === 'surplus' && !isAside),
  ];
  return (
    doubtOfBinding(leftovers, 'twoWays') ??
    doubtOfBinding(leftovers, 'unreadLabels') ??
    unheededName(read) ??
    (read.names.hasWords ? undefined : headedLists(boards)) ??
    doubtfulAnswer(lost, boards) ??
    (found.length > 0 ? review('leftover', [...new Set(found)]) : undefined) ??
    labelTwice(boards, lost) ??
    (hasGap || lost.length * 2 > counting.length ? unreadAmong(files) : undefined) ??
    shiftedAnswers(
      boards,
      set.groups.slice(1).flatMap((group) => group.boards[0] ?? []),
    )
  );
}

function revisedAnswer(revisions: readonly Note[]): Review | undefined {
  for (const { line, about } of revisions) {
    if (about.length === 0) return review('leftover', [line]);
    const board = about.find(({ isRight }) => isRight);
    if (board) return review('answers-differ', [...board.answers, line], { board: board.id });
  }
  return undefined;
}

function otherSet({ set, leftovers }: AnswersRead): Review | undefined {
  const line = leftovers.find(({ text }) => (fingerprintIn(text) ?? set.fingerprint) !== set.fingerprint);
  return line && review('other-set', [line], { file: line.where.file });
}

function nothingRead({ files, boards, leftovers }: AnswersRead): Review | undefined {
  if (boards.some(({ answers }) => answers.some(({ text }) => /^\s*-?\d/.test(text)))) return undefined;
  const lines = [
    ...boards.flatMap(({ answers }) => answers),
    ...leftovers.filter(({ text }) => hasSmallNumber(text)),
  ];
  const quoted = lines.length > 0 ? lines : wholeFiles(files.map(({ path }) => path));
  return unreadAmong(files) ?? review('nothing-read', quoted, { wanted: 'answers' });
}

/** A folder or a board is named in a leftover, or beside an answer that went to another board. */
function unheededName({ names, boards, leftovers }: AnswersRead): Review | undefined {
  if (!names.hasWords) return undefined;
  const misplaced = boards.flatMap(({ answers }, place) =>
    answers.filter(({ where, source }: Quoted) =>
      names.mentionedIn(`${where.file} ${where.sheet ?? ''} ${source}`).some((places) => !places.has(place)),
    ),
  );
  const unread = leftovers.filter(
    ({ text, isAside }) => !isAside && !fingerprintIn(text) && names.mentionedIn(text).length > 0,
  );
  return misplaced.length + unread.length > 0
    ? review('two-numberings', [...unread, ...misplaced])
    : undefined;
}

/** One of two equal labels in a file, or a file's name against its label, may hide the right answer to an unanswered board. */
function labelTwice(boards: readonly Answered[], lost: readonly Answered[]): Review | undefined {
  const missing = new Set(lost.filter(isUnanswered).map(({ solved }) => numberOf(solved.answer)));
  const board = boards.find(
    ({ answers }) =>
      missing.has(numberOf(answers[0]?.text)) &&
      (new Set(answers.map(({ where }) => where.file)).size < answers.length ||
        new Set(answers.flatMap(({ label }) => label ?? [])).size > 1),
  );
  return board && review('label-twice', board.answers, { board: board.id });
}
