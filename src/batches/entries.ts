import type { ProblemId } from '../puzzles/problems.js';
import type { Untidiness } from './untidiness.js';

/** A place in a batch. Lines, columns and records count from 1, bytes from 0. */
export interface Where {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** In place of `line`, past the first 8 MB of a JSON Lines file. */
  readonly offset?: number;
  /** In place of `line`, in a JSON array. */
  readonly record?: number;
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
  /** The record's own. */
  readonly problem?: ProblemId;
  readonly board: string;
  /** `lines`: lines of the file, from `where.line` on. `field`: a string in a record. `rows`: an array in one. */
  readonly source: 'lines' | 'field' | 'rows';
  readonly where: Where;
  readonly untidiness?: readonly Untidiness[];
  /** Every answer stored for this board. More than one must agree. */
  readonly answers: readonly StoredAnswer[];
}

/** Something that looks like test data, yet makes no case. */
export interface Flaw {
  readonly kind: 'flaw';
  readonly id: string;
  readonly verdict: 'NO_BOARD' | 'UNREADABLE';
  readonly message: string;
  readonly where: Where;
}

/** A file that is plainly no test data. */
export interface Ignored {
  readonly kind: 'ignored';
  readonly path: string;
}

export type Entry = Case | Flaw | Ignored;

export function unreadable(where: Where, message: string, id = placeName(where)): Flaw {
  return { kind: 'flaw', id, verdict: 'UNREADABLE', message, where };
}

export function ignored(path: string): Ignored {
  return { kind: 'ignored', path };
}

export function placeName({ file, line, column, offset, record }: Where): string {
  if (line !== undefined) return column === undefined ? `${file}:${line}` : `${file}:${line}:${column}`;
  if (offset !== undefined) return `${file}@${offset}`;
  return record === undefined ? file : `${file}#${record}`;
}
