import pRetry from 'p-retry';
import { GraderError } from '../errors.js';
import type { Message } from '../text/catalogue/message.js';
import { parseJson } from '../text/json.js';

export interface StoredObject {
  readonly key: string;
  readonly size: number;
  /** Without quotes. */
  readonly etag: string;
  /** When it was last written, in ISO form. */
  readonly modified?: string;
  /** In a local folder: why it cannot be read. */
  readonly fault?: Message;
}

/** A local folder lists each empty folder as an object with this ETag. S3 has objects of its own for them. */
export const EMPTY_FOLDER_ETAG = 'folder';

/** `end` is exclusive. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** Resolves to exactly those bytes of exactly that version, or rejects. */
export interface ReadRange {
  (object: StoredObject, range: ByteRange): Promise<Buffer>;
  /** How much to ask for at a time, where requests cost next to nothing. */
  readonly blockBytes?: number;
}

export type WriteCondition = 'ifAbsent' | { readonly ifMatch: string };

/** A bucket. Every write is atomic: a reader sees the old object or the new one. */
export interface Store {
  /** What its keys start with in the bucket that holds it, where that is not the whole bucket. */
  readonly prefix?: string;
  /** Pages of objects in the order of their keys. `folder` ends with a slash. */
  list(folder: string): AsyncIterable<readonly StoredObject[]>;
  /** The names of the files and folders directly below `folder`. A folder's ends with a slash. */
  listNames(folder: string): Promise<string[]>;
  stat(key: string): Promise<StoredObject | undefined>;
  /** A whole small object. */
  get(key: string): Promise<{ readonly body: Buffer; readonly etag: string } | undefined>;
  /** Rejects with ObjectChanged once the object has been replaced or removed. */
  readonly read: ReadRange;
  /** Resolves to the new ETag, or to undefined if the condition did not hold. */
  put(key: string, body: string, condition?: WriteCondition): Promise<string | undefined>;
  /** Like `put`, in bounded memory. If `body` throws, nothing is stored and its error is passed on. */
  putStream(
    key: string,
    body: AsyncIterable<Uint8Array>,
    condition?: 'ifAbsent',
  ): Promise<string | undefined>;
  /** In any order, and a missing key is no error. If it rejects, some may be gone. The functions never call it. */
  remove(keys: readonly string[]): Promise<void>;
}

/** The work queue. Delivery is at least once, in any order. */
export interface Queue {
  send(messages: readonly object[], delaySeconds?: number): Promise<void>;
}

export class ObjectChanged extends GraderError {
  override readonly name = 'ObjectChanged';

  constructor(key: string) {
    super(`${key} changed while it was being read.`);
  }
}

/** S3 will not hand an object out until its owner does something. The message says what. */
export class ReadRefused extends GraderError {
  override readonly name = 'ReadRefused';
}

/** Another write met a multipart upload as it was being completed, after which only a new upload can succeed. */
export class UploadConflict extends GraderError {
  override readonly name = 'UploadConflict';
}

/** `upload` has to make its body anew each time. */
export function retryingUpload<Result>(upload: () => Promise<Result>): Promise<Result> {
  return pRetry(upload, {
    retries: 3,
    minTimeout: 0,
    shouldRetry: (error) => error instanceof UploadConflict,
  });
}

/** For the grader's own state, which is a cache: a damaged object counts as missing. */
export async function getJson<Value>(store: Store, key: string): Promise<Value | undefined> {
  const found = await store.get(key);
  return found && (parseJson(found.body.toString()) as Value | undefined);
}
