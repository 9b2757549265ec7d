// The texts of a hand-in that were not read. Each is about the boards that it names, or else about the answer that it stands with.
import { areMoves } from '../../../core/batches/answers/grammar.js';
import { type Leftover, positionOf } from '../../../core/batches/entries.js';
import { fieldNamed, namesAnswer } from '../../../core/batches/readers/fields.js';
import { groupBy } from '../../../core/text/group-by.js';
import type { Quoted } from '../review.js';
import type { Answered } from './answered.js';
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
  if (unread.length === 0) return notes;
  const byLabel = groupBy(boards, ({ label }) => label);
  const lastLabel = boards.reduce((most, { label }) => Math.max(most, label), boards.length);
  for (const line of unread) {
    const boardsAt = (...ups: number[]): Answered[] =>
      ups.flatMap((up) => boardAt.get(placeOf(line, up)) ?? []);
    const near = boardsAt(0, 1);
    const meaning = meaningOf(
      near.length > 0 ? line.text : withoutColumnNames(line.text),
      problem,
      lastLabel,
    );
    const { labels, endsWithValue, has } = meaning;
    // After a blank line, a text is a closing note, unless it ends with a number and has no other subject.
    const reachesFurther = endsWithValue && !has('remark', 'working', 'title', 'board');
    const above = reachesFurther ? [...near, ...boardsAt(2)] : near;
    const isOwnLine = above[0]?.answers[0]?.source === line.text;
    const named = [
      ...new Set(labels.flatMap((label) => [...(byLabel.get(label) ?? []), boards[label - 1] ?? []].flat())),
    ];
    const about = labels.length > 0 || has('rest') ? named : above.slice(0, 1);
    notes.push({ ...meaning, line, about, isOwnLine });
  }
  return notes;
}

/** In a table's header, `No` and `Answer` name two columns, and deny nothing. */
function withoutColumnNames(text: string): string {
  const [both = '', ...names] = /^\P{L}{0,3}(\p{L}+)\P{L}{1,3}(\p{L}+)/u.exec(text) ?? [];
  const isHeader = names.some(namesAnswer) && names.some((name) => fieldNamed(name)?.field === 'id');
  return isHeader && !/\d/.test(text) ? text.slice(both.length) : text;
}

/** The line, row or record, or the one so far above it. */
function placeOf(text: Quoted, up = 0): string {
  return `${text.where.file}:${text.where.sheet}:${positionOf(text) - up}`;
}
