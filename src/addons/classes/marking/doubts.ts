// What can be doubtful in a student's answer, be it to the teacher's board or to their own.
import { phraseOf } from '../../../core/batches/answers/grammar.js';
import { rise, smallNumbersIn } from '../../../core/batches/answers/numbers.js';
import type { Leftover } from '../../../core/batches/entries.js';
import { isRight, tidyAnswer } from '../../../core/grading/check.js';
import type { Solved } from '../../../core/grading/solve.js';
import { UNDECODED } from '../../../core/text/decode.js';
import { type Review, review } from '../review.js';
import { type Answered, type Given, lacksMoves, numberOf, withoutUnits } from './answered.js';
import { meaningOf } from './meaning.js';

export function differingAnswers(boards: readonly Answered[]): Review | undefined {
  const board = boards.find(
    ({ answers, solved }) =>
      answers.length > 1 && new Set(answers.map(({ text }) => tidyAnswer(text, solved).text)).size > 1,
  );
  return board && review('answers-differ', board.answers, { board: board.id });
}

/** Markup can strike out a right answer as well as a wrong one. */
export function markedUpAnswer(boards: readonly Answered[]): Review | undefined {
  const board = boards.find(({ answers }) => answers.some(({ isMarkedUp }) => isMarkedUp));
  return board && review('unclear-answer', board.answers, { board: board.id });
}

/** A lost mark whose own line is not plain: `3 or so`, `5 (I mean two)`, or `impossible` where there is no way. */
export function doubtfulAnswer(lost: readonly Answered[], all: readonly Answered[]): Review | undefined {
  // From a student who never writes -1, the dash in `4 - 1` may be its sign.
  const writesMinus = all.some(({ answers }) => numberOf(answers[0]?.text) === -1);
  const isUnclear = ({ text, source = '' }: Given, { solved }: Answered): boolean =>
    (/\d/.test(text) && !isPlain(text, solved)) ||
    (solved.answer === '-1' && !writesMinus && /- *1$/.test(source));
  const unclear = lost.find((board) => board.answers.some((answer) => isUnclear(answer, board)));
  if (unclear) return review('unclear-answer', unclear.answers, { board: unclear.id });
  const [worded, ...more] = lost.filter((board) => answersInWords(board).length > 0);
  return worded && review('word-answer', [worded, ...more].flatMap(answersInWords), { board: worded.id });
}

/** The answers whose words hold the right one, or point to another board's, or could mean anything. */
function answersInWords(board: Answered): Given[] {
  const { solved, answers, attempts } = board;
  const isYesOrNo = solved.moves === undefined || solved.problem.form.allows('0');
  return (answers.length > 0 ? answers : withoutUnits(attempts, solved)).filter(
    ({ text, source = '' }: Given) => {
      const hasNumber = /\d/.test(text);
      const words = hasNumber ? wordsOn(source) : text.trim();
      if (words === '') return false;
      const { values, has } = meaningOf(words, solved.problem);
      if (hasNumber && lacksMoves(board)) return has('direction');
      if (values.includes(numberOf(solved.answer)) || has('pointer')) return true;
      if (hasNumber || values.length > 0 || has('givingUp')) return false;
      // A dash may say that there is no way, but not that there is one.
      if (/^(n\/a|-+)$/i.test(words)) return solved.moves === undefined;
      // There are too many ways to say yes or no to list them.
      return isYesOrNo || words.includes(UNDECODED) || answers.length > 0;
    },
  );
}

/** An answer's line without its numbers and the ids that they are part of. An arrow before the value is no move. */
function wordsOn(source: string): string {
  if (/^[\d\s.):-]*$/.test(source)) return '';
  return source.replace(/→(?= ?-?\d)|(?<![\w/.-])(?:no\. ?)?[\w/.-]*\d[\w/.-]*/gi, ' ');
}

/** -1 or a whole number as a program would print it, perhaps with moves. In `1 -10`, the dash may be no minus. */
function isPlain(text: string, solved: Solved): boolean {
  return /^(0|-1|[1-9]\d*|[1-9]\d*\n[LRUD]+)$/.test(tidyAnswer(text, solved).text);
}

/** Lists after words of their own, such as `odd:` and `even:`, follow each other only if numbers in those words rise. */
export function headedLists(boards: readonly Answered[]): Review | undefined {
  const listed = boards.flatMap(({ answers: [first] }) => (first && first.label === undefined ? first : []));
  const heads = new Set(
    listed.flatMap(({ source = '', prefix }) => (prefix ? [] : (phraseOf(source).prefix ?? []))),
  );
  const numbers = [...heads].flatMap((head) => smallNumbersIn(head.replaceAll('-', ' ')));
  const isInOrder = numbers.length > 0 && rise(numbers);
  return heads.size > 1 && !isInOrder ? review('unread-labels', listed) : undefined;
}

/**
 * A check that trusts no reader: the same values would be far better if they were moved by one place, reversed,
 * or started at one of `starts`, where a folder of the set begins.
 */
export function shiftedAnswers(
  boards: readonly Answered[],
  starts: readonly number[] = [],
): Review | undefined {
  const { length } = boards;
  const wrong = boards.filter((board) => !board.isRight).length;
  // Guesses of yes or no fit another order by chance, so where each has its label, that order must be all but right.
  const areLabelledGuesses = boards.every(
    ({ answers, solved }) => answers[0]?.label !== undefined && solved.problem.form.allows('0'),
  );
  const gain = areLabelledGuesses ? Math.max(4, wrong - 1) : Math.max(length < 6 ? 2 : 3, wrong / 2);
  if (wrong < gain) return undefined;
  const wrongIf = (placeOf: (place: number) => number): number =>
    boards.filter(({ solved }, place) => {
      const answer = boards[placeOf(place)]?.answers[0];
      return !answer || !isRight(tidyAnswer(answer.text, solved).text, solved);
    }).length;
  const orders = [
    (place: number) => place - 1,
    (place: number) => place + 1,
    (place: number) => length - 1 - place,
    ...starts.slice(0, 10).map((start) => (place: number) => (place - start + length) % length),
  ];
  const answers = boards.flatMap((board) => board.answers);
  return orders.some((placeOf) => wrong - wrongIf(placeOf) >= gain) ? review('shifted', answers) : undefined;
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
