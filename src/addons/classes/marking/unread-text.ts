// Text that was not read matters if, and only if, it could change the score: by giving a lost board its right answer, or by
// changing an answer that was read.
import { UNDECODED } from '../../../core/text/decode.js';
import { type Answered, isUnanswered, lacksMoves, numberOf } from './answered.js';
import type { Note } from './notes.js';

/** A larger number in a note is hardly an answer. */
const LARGEST_LIKELY_VALUE = 10;

/** The notes that hold the right answer to a lost board. */
export function couldWinMarks(notes: readonly Note[], lost: readonly Answered[]): Note[] {
  const rightOf = ({ solved }: Answered): number => numberOf(solved.answer);
  const unanswered = lost.filter(isUnanswered);
  const [wanted, missing] = [new Set(lost.map(rightOf)), new Set(unanswered.map(rightOf))];
  // A label may have run into its value.
  const slips = new Set(unanswered.map((board) => `${board.label}${rightOf(board)}`));
  const needsMoves = lost.some(lacksMoves);
  return notes.filter((note) => {
    const { line, about, values, has } = note;
    if (note.isComment) return false;
    const pointsElsewhere = values.length > 0 ? has('pointer') : has('rest') && !has('givingUp', 'negation');
    if (slips.has(line.text) || (pointsElsewhere && missing.size > 0)) return true;
    if (about.some((board) => !board.isRight && values.includes(rightOf(board)))) return true;
    // A template's text, a legend, and working that repeats a right answer can only fill a gap.
    const repeatsAnswer = has('working') && about[0]?.isRight && otherValuesIn(note).length === 0;
    if (line.isAside || note.isLegend || repeatsAnswer) return values.some((value) => missing.has(value));
    return values.some((value) => wanted.has(value)) || (needsMoves && namesMoves(note));
  });
}

/** The notes that may change an answer, or take it back. */
export function revisionsAmong(notes: readonly Note[], boards: readonly Answered[]): Note[] {
  const isHabit = (some: readonly Note[]): boolean =>
    new Set(some.flatMap(({ about }) => about)).size * 2 >= Math.max(boards.length, 4);
  const unnamed = notes.filter(({ labels }) => labels.length === 0);
  // A number beside most answers is a figure such as a time, and a comment on most is no correction.
  const hasFigures = isHabit(unnamed.filter((note) => otherValuesIn(note).length > 0));
  const hasComments = isHabit(unnamed.filter(({ isComment }) => isComment));
  return notes.filter((note) => {
    const { line, about, labels, values, has } = note;
    if (note.isOwnLine) return false;
    if (line.isAside) return has('change') && values.length > 0;
    if (has('whole') && has('change', 'negation') && !has('condition')) return true;
    if (labels.length > 0)
      return about.length > 0 && (has('change', 'pointer') || contradicts(note) || saysMore(note, boards));
    if (note.isLegend && values.length > 0) return false;
    if (has('change', 'secondThought') && values.length > 0) return true;
    if (about.length > 0 && has('change') && !has('remark')) return true;
    // A number in the middle of a comment counts something else.
    if (has('remark', 'working') && !note.endsWithValue) return false;
    if (about.length === 0) return mayReplaceAny(note);
    if (contradicts(note) || (!note.isComment && mayReplaceAny(note))) return !hasFigures;
    return note.isComment && !hasComments && !has('limit') && saysMore(note, boards);
  });
}

function otherValuesIn({ about, values }: Note): number[] {
  return values.filter((value) => !about.some(({ answers }) => numberOf(answers[0]?.text) === value));
}

/** Whether it holds another answer than one of its boards has. */
export function contradicts(note: Note): boolean {
  const isNamed = note.labels.length > 0;
  return note.about.some((board) => {
    const { sequence, limit, allows } = board.solved.problem.form;
    const own = board.answers[0]?.text.replace(/[\d\s]/g, '');
    const isAnswer = (value: number): boolean =>
      sequence ? value !== 0 && value <= limit : allows(`${value}`);
    const isOtherWay = (moves: string): boolean =>
      moves !== own && (moves.length === own?.length || (isNamed && moves.length > 1));
    return (
      !isUnanswered(board) &&
      (otherValuesIn(note).some(isAnswer) || (sequence && note.moves.some(isOtherWay)))
    );
  });
}

/** A correction can be worded in any way. So a text about a board must repeat its answer, or be known as comment. */
function saysMore(note: Note, boards: readonly Answered[]): boolean {
  const { about, values, has } = note;
  const repeatsAnswer = values.length > 0 && otherValuesIn(note).length === 0;
  const isHeading =
    has('title') || [boards[0], boards.at(-1)].every((end) => end && about.length > 1 && about.includes(end));
  // Away from its answer, working may spell another one out, or say why a lost board has no way.
  const isWorking =
    has('working') && (note.isComment || (!namesMoves(note) && about.every(({ isRight }) => isRight)));
  return !repeatsAnswer && !isHeading && !isWorking && !has('givingUp', 'remark');
}

/** Two answers may be an old and a new one. Words in another encoding could say anything about one. */
function mayReplaceAny({ line, values, moves }: Note): boolean {
  // One or two letters may be a name's initials.
  const answers = new Set([
    ...values.filter((value) => value <= LARGEST_LIKELY_VALUE),
    ...moves.filter(({ length }) => length > 2),
  ]);
  return answers.size === 2 || (answers.size > 0 && line.text.includes(UNDECODED));
}

function namesMoves({ moves, has }: Note): boolean {
  return moves.length > 0 || has('direction');
}
