import type { ProblemId } from '../puzzles/problems.js';
import type { ByteRange, StoredObject } from '../storage/store.js';
import type { Pairing } from './planning/pairing.js';

export interface LooseFile extends StoredObject {
  /** Relative to the batch, with `/`, and with Hangul composed however the system stored it. */
  readonly path: string;
}

export interface ZipMember {
  readonly path: string;
  readonly size: number;
  /** The member's header and data lie between these offsets of the zip. */
  readonly start: number;
  readonly end: number;
  readonly packedSize: number;
  readonly deflated: boolean;
  readonly crc: number;
}

export type Member = LooseFile | ZipMember;

export type Batch =
  | { readonly name: string; readonly file: LooseFile }
  | { readonly name: string; readonly files: readonly LooseFile[] };

/** What one reader is given. */
export interface Unit extends Pairing<Member> {
  /** What the names of the file and its folders say. */
  readonly namedProblem?: ProblemId;
  /** The top-level folder whose totals it counts toward. */
  readonly folder?: string;
  /** For a piece of a JSON Lines file: the lines that start in this range. */
  readonly range?: ByteRange;
}

/** The work of one invocation. It is plain data, and needs nothing of the other shards. */
export interface Shard {
  /** The zip that the members are in. */
  readonly archive?: StoredObject;
  /** The batch is this one file, so it is test data whatever it looks like. */
  readonly alone: boolean;
  readonly units: readonly Unit[];
}

export function looseFile(path: string, { key, size, etag }: StoredObject): LooseFile {
  return { path: path.normalize('NFC'), key, size, etag };
}

/** The members whose content is needed. */
export function membersToRead({ format, file, answerFiles }: Unit): Member[] {
  return format === 'other' || format === 'spreadsheet' || format === 'archive' ? [] : [file, ...answerFiles];
}

export function bytesToRead(unit: Unit): number {
  if (unit.range) return unit.range.end - unit.range.start;
  return membersToRead(unit).reduce((sum, { size }) => sum + size, 0);
}
