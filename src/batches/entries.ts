// What readers make of files.
import type { ProblemId } from '../puzzles/problems.js';
import type { Untidiness } from './untidiness.js';

/** A place in a batch. Lines, columns, rows and records count from 1, bytes from 0. */
export interface Where {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** In place of `line`, past the first 8 MB of a JSON Lines file. */
  readonly offset?: number;
  /** In place of `line`, in a JSON array. */
  readonly record?: number;
  /** In place of `record`, for one that is known by its key in the object around it. */
  readonly key?: string;
  /** With `row` in place of `line`, in a workbook. */
  readonly sheet?: string;
  readonly row?: number;
}

/** An expected answer as it was stored. */
export interface StoredAnswer {
  readonly text: string;
  readonly where: Where;
  readonly untidiness?: readonly Untidiness[];
}

export interface Case {
  readonly kind: 'case';
  readonly id: string;
  /** The id is the record's own, and not the name of its place. */
  readonly hasOwnId?: boolean;
  /** The record's own. */
  readonly problem?: ProblemId;
  readonly board: string;
  /** `lines`: lines of the file, from `where.line` on. `field`: a string in a record. `rows`: an array in one. */
  readonly source: 'lines' | 'field' | 'rows';
  readonly where: Where;
  readonly untidiness?: readonly Untidiness[];
  /** Every answer stored for this board. More than one must agree. */
  readonly answers: readonly StoredAnswer[];
  /** How many more of its record's fields hold the same board. */
  readonly copies?: number;
  /** For a board without an answer: a line below it that may have been meant as one. */
  readonly unread?: string;
  /** The number in the heading above a board in a text file. */
  readonly label?: number;
  readonly warnings?: readonly string[];
}

/** Something that looks like test data, yet makes no case. */
export interface Flaw {
  readonly kind: 'flaw';
  readonly id: string;
  readonly verdict: 'NO_BOARD' | 'UNREADABLE';
  readonly message: string;
  readonly where: Where;
  /** It is text around the cases, such as a name or a greeting, which a student may well add. */
  readonly isRemark?: boolean;
}

/** Why a warning names something that is set aside. */
export type Doubt = 'documentWithBoard' | 'otherProblem';

/** A file that is no test data. */
export interface Ignored {
  readonly kind: 'ignored';
  readonly path: string;
  readonly doubt?: { readonly why: Doubt; readonly name: string };
}

export type Entry = Case | Flaw;

/** Items come a few hundred at a time: few enough to die young, enough to hide the cost of `await`. */
export interface Chunk<Item> {
  /** The top-level folder whose totals they count toward. */
  readonly folder?: string;
  readonly items: readonly Item[];
  readonly ignored: readonly Ignored[];
}

export function unreadable(where: Where, message: string, id = placeName(where)): Flaw {
  return { kind: 'flaw', id, verdict: 'UNREADABLE', message, where };
}

export function noBoard(where: Where, id = placeName(where)): Flaw {
  const message =
    where.sheet === undefined
      ? 'This answer file has no board. Add the input file of the same name, or put each answer beside its board.'
      : 'This sheet has answers, but no board. Put each answer beside its board.';
  return { kind: 'flaw', id, verdict: 'NO_BOARD', message, where };
}

export function ignored(path: string, doubt?: Ignored['doubt']): Ignored {
  return { kind: 'ignored', path, doubt };
}

export function withWarning(entry: Case, warning: string): Case {
  return { ...entry, warnings: [...(entry.warnings ?? []), warning] };
}

export function placeName({ file, line, column, offset, record, key, sheet, row }: Where): string {
  if (line !== undefined) return column === undefined ? `${file}:${line}` : `${file}:${line}:${column}`;
  if (offset !== undefined) return `${file}@${offset}`;
  if (sheet !== undefined) return row === undefined ? `${file}[${sheet}]` : `${file}[${sheet}]:${row}`;
  return (record ?? key) === undefined ? file : `${file}#${record ?? key}`;
}
