// Text that was not read matters if, and only if, it could change the score: by giving a lost board its right answer, or by
// changing an answer that was read. A text is about the boards that it names, or else about the answer that it stands with.
import { areMoves } from '../../../core/batches/answers/grammar.js';
import { type Leftover, positionOf } from '../../../core/batches/entries.js';
import { UNDECODED } from '../../../core/text/decode.js';
import type { Quoted } from '../review.js';
import { type Answered, isUnanswered, lacksMoves, numberOf } from './answered.js';
import { type Meaning, meaningOf } from './meaning.js';

export interface Note extends Meaning {
  readonly line: Quoted & Pick<Leftover, 'isAside'>;
  /** Empty if it may be about any board. */
  readonly about: readonly Answered[];
  /** It is a comment on an answer's own line. */
  readonly isComment?: boolean;
  /** It is all of that line. */
  readonly isOwnLine?: boolean;
}

/** A larger number in a note is hardly an answer. */
const LARGEST_LIKELY_VALUE = 10;

/** The lines that were not read, and the comments beside the answers, each with what it is about. */
export function notesOn(boards: readonly Answered[], unread: readonly Leftover[]): Note[] {
  const problem = boards[0]?.solved.problem;
  if (!problem) return [];
  const boardAt = new Map<string, Answered>();
  const notes: Note[] = [];
  for (const board of boards) {
    const [answer] = board.answers;
    if (answer && unread.length > 0) boardAt.set(placeOf(answer), board);
    const [text] = /\/\/.*|\(\D+\)$/.exec(answer?.source?.slice(-400) ?? '') ?? [];
    if (answer && text && !areMoves(text.replace(/[^\p{L}\d]/gu, '')))
      notes.push({
        ...meaningOf(text, problem, 0),
        line: { ...answer, text },
        about: [board],
        isComment: true,
      });
  }
  const lastLabel = boards.reduce((most, { label }) => Math.max(most, label), boards.length);
  for (const line of unread) {
    const meaning = meaningOf(line.text, problem, lastLabel);
    const { labels, endsWithValue } = meaning;
    // After a blank line, only a text that ends with a number is still about the answer above.
    const above = (endsWithValue ? [0, 1, 2] : [0, 1]).flatMap((up) => boardAt.get(placeOf(line, up)) ?? []);
    const isOwnLine = above[0]?.answers[0]?.source === line.text;
    const isNamed = ({ label }: Answered, place: number): boolean =>
      labels.includes(label) || labels.includes(place + 1);
    const about = labels.length > 0 ? boards.filter(isNamed) : meaning.has('rest') ? [] : above.slice(0, 1);
    notes.push({ ...meaning, line, about, isOwnLine });
  }
  return notes;
}

/** The line, row or record, or the one so far above it. */
function placeOf(text: Quoted, up = 0): string {
  return `${text.where.file}:${text.where.sheet}:${positionOf(text) - up}`;
}

/** Whether it holds the right answer to a lost board. */
export function couldWinMarks(note: Note, lost: readonly Answered[]): boolean {
  const { line, about, values, has } = note;
  if (note.isComment) return false;
  // A template's text, a legend and working that repeats a right answer count only for the boards that they name and the unanswered ones.
  const isAside =
    line.isAside ||
    note.isLegend ||
    (has('working') && about[0]?.isRight && otherValuesIn(note).length === 0);
  const pointsElsewhere = values.length > 0 ? has('pointer') : has('rest') && !has('givingUp', 'negation');
  return lost.some((board) => {
    const right = numberOf(board.solved.answer);
    // A label may have run into its value.
    if (isUnanswered(board) && (pointsElsewhere || line.text === `${board.label}${right}`)) return true;
    if (isAside && !isUnanswered(board) && !about.includes(board)) return false;
    return values.includes(right) || (lacksMoves(board) && !line.isAside && namesMoves(note));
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
    if (labels.length > 0)
      return about.length > 0 && (has('change') || contradicts(note) || saysMore(note, boards));
    if (has('whole') && has('change', 'negation') && !has('condition')) return true;
    if (note.isLegend && values.length > 0) return false;
    if (has('change', 'secondThought') && values.length > 0) return true;
    const isWorking = has('working') && !note.endsWithValue;
    if (has('remark')) return note.endsWithValue && mayReplaceAny(note);
    if (about.length === 0) return !isWorking && mayReplaceAny(note);
    if (has('change')) return true;
    if (contradicts(note)) return !isWorking && !hasFigures;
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
    has('title') || (about[0] === boards[0] && about.at(-1) === boards.at(-1) && about.length > 1);
  // Directions may spell an answer out.
  const isWorking = has('working') && (note.isComment || !namesMoves(note));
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

function namesMoves({ moves, has }: Meaning): boolean {
  return moves.length > 0 || has('direction');
}
