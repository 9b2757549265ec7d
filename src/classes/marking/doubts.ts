// What can be doubtful in a student's answer, be it to the teacher's board or to their own.
import { areMoves } from '../../batches/answers/grammar.js';
import { hasSmallNumber } from '../../batches/answers/numbers.js';
import { type Leftover, type Placed, positionOf, type StoredAnswer } from '../../batches/entries.js';
import { isRight, tidyAnswer } from '../../grading/check.js';
import type { Solved } from '../../grading/solve.js';
import { plainCharacters } from '../../text/characters.js';
import { UNDECODED } from '../../text/decode.js';
import { type Quoted, type Review, review } from '../review.js';

/** A board with what the student wrote for it. */
export interface Answered {
  readonly id: string;
  readonly solved: Solved;
  readonly answers: readonly StoredAnswer[];
  /** The text that stands with a board, and was not read as its answer. */
  readonly attempts: readonly StoredAnswer[];
  readonly isRight: boolean;
}

const UNIT = /(?<=^-?\d{1,3}) ?(번|회|tilts?|moves?|times?)\.?$/i;
const NO_ANSWER = /^[\s?_.:]*$/;

const NUMBER_IN_WORDS =
  /\b(once|two|twice|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b|(^|\s)((한|두|세|네|다섯|여섯|일곱|여덟|아홉|열) ?(번|회)|(하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉|열)$)/i;
const OUTCOME_IN_WORDS = /possible|solvable|no (way|solution)|the rest|가능|나머지/i;

/** As an answer, these give a number or point to another answer. In a sentence they are too common to tell. */
const POINTER_IN_WORDS = /\b(one|same|ditto)\b|같|동일|^["〃]$/i;

/** The answers without their units, and without moves that were not asked for. A question mark is no answer. */
export function asMeant<Given extends StoredAnswer>(answers: readonly Given[], { problem }: Solved): Given[] {
  return answers.flatMap((answer) => {
    if (/^-?\d+\n?$/.test(answer.text)) return answer;
    const text = plainCharacters(answer.text).trim().replace(UNIT, '');
    const [, count, moves = ''] = /^(\d+)\s+(.+)$/s.exec(text) ?? [];
    const isWorking = count && !problem.form.sequence && areMoves(moves.replace(/\s/g, ''));
    return NO_ANSWER.test(text) ? [] : { ...answer, text: isWorking ? count : text };
  });
}

export function differingAnswers(boards: readonly Answered[]): Review | undefined {
  const board = boards.find(
    ({ answers, solved }) =>
      answers.length > 1 && new Set(answers.map(({ text }) => tidyAnswer(text, solved).text)).size > 1,
  );
  return board && review('answers-differ', board.answers, { board: board.id });
}

/** An answer that was not understood, and that may be right: `3 or so`, or `impossible` where there is no way. */
export function doubtfulAnswer(lost: readonly Answered[]): Review | undefined {
  const unclear = lost.flatMap(({ id, solved, answers }) =>
    answers.filter(({ text }) => /\d/.test(text) && !isPlain(text, solved)).map((answer) => ({ id, answer })),
  );
  const worded = lost.flatMap(({ id, solved, answers, attempts }) =>
    (answers.length > 0 ? answers : asMeant(attempts, solved))
      .filter(({ text, source = '' }: Quoted) =>
        /\d/.test(text)
          ? solved.moves === undefined && OUTCOME_IN_WORDS.test(source)
          : mayBeRightInWords(text.trim(), solved),
      )
      .map((answer) => ({ id, answer })),
  );
  const [first, ...more] = unclear.length > 0 ? unclear : worded;
  const quoted = first && [first, ...more].map(({ answer }) => answer);
  return quoted && review(unclear.length > 0 ? 'unclear-answer' : 'word-answer', quoted, { board: first.id });
}

/** A whole number as a program would print it, with moves below it if it is positive. */
function isPlain(text: string, solved: Solved): boolean {
  return /^(0|-?[1-9]\d*|[1-9]\d*\n[LRUD]+)$/.test(tidyAnswer(text, solved).text);
}

function mayBeRightInWords(words: string, { moves, problem }: Solved): boolean {
  const isYesOrNo = problem.form.allows('0');
  return (
    moves === undefined ||
    isYesOrNo ||
    words.includes(UNDECODED) ||
    areMoves(words.replace(/\W/g, '')) ||
    NUMBER_IN_WORDS.test(words) ||
    POINTER_IN_WORDS.test(words)
  );
}

/** A check that trusts no reader: the same values, moved by one place or reversed, would be far better. */
export function shiftedAnswers(boards: readonly Answered[]): Review | undefined {
  const wrong = boards.filter((board) => !board.isRight).length;
  const gain = Math.max(boards.length < 6 ? 2 : 3, wrong / 2);
  if (wrong < gain) return undefined;
  const wrongIf = (placeOf: (place: number) => number): number =>
    boards.filter(({ solved }, place) => {
      const answer = boards[placeOf(place)]?.answers[0];
      return !answer || !isRight(tidyAnswer(answer.text, solved).text, solved);
    }).length;
  const moves = [
    (place: number) => place - 1,
    (place: number) => place + 1,
    (place: number) => boards.length - 1 - place,
  ];
  const isShifted = moves.some((placeOf) => wrong - wrongIf(placeOf) >= gain);
  return isShifted
    ? review(
        'shifted',
        boards.flatMap(({ answers }) => answers),
      )
    : undefined;
}

/** Binding reports these of answers that it has read, so each has a reason of its own. */
export function doubtOfBinding(
  leftovers: readonly Leftover[],
  why: 'wrongCount' | 'twoWays' | 'unreadLabels',
): Review | undefined {
  const found = leftovers.filter((one) => one.why === why);
  const [first] = found;
  if (!first) return undefined;
  if (why === 'wrongCount') {
    const unclear = leftovers.filter((one) => one.why === 'answerOrHeading');
    return review('wrong-count', [...unclear, ...found], {
      answers: first.answerCount ?? 0,
      boards: first.boardCount ?? 0,
    });
  }
  return review(why === 'twoWays' ? 'two-numberings' : 'unread-labels', found);
}

export function couldBeAnswer({ why, text }: Leftover): boolean {
  return (
    why === 'board' ||
    why === 'otherBoard' ||
    hasSmallNumber(text) ||
    NUMBER_IN_WORDS.test(text) ||
    OUTCOME_IN_WORDS.test(text)
  );
}

/** Returns what tells whether a leftover stands above all that was read of its file, as a title does. */
export function aboveAllOf(read: readonly Placed[]): (leftover: Leftover) => boolean {
  const keyOf = ({ where }: Placed): string => `${where.file}\n${where.sheet}`;
  const tops = new Map<string, number>();
  for (const one of read) tops.set(keyOf(one), Math.min(tops.get(keyOf(one)) ?? Infinity, positionOf(one)));
  return (leftover) => leftover.isAside === true || positionOf(leftover) < (tops.get(keyOf(leftover)) ?? 0);
}
