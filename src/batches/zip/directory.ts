import { isUtf8 } from 'node:buffer';
import { type Entry, fromRandomAccessReaderPromise, getFileNameLowLevel, RandomAccessReader } from 'yauzl';
import { isHidden } from '../../storage/hidden.js';
import type { ReadRange, StoredObject } from '../../storage/store.js';
import { countInWords, MB } from '../../text/figures.js';
import type { ZipMember } from '../batch.js';
import { BatchError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { formatOf } from '../planning/naming.js';
import { DEFLATED, HEADER_BYTES, SIGNATURES, STORED, UTF8_FLAG } from './format.js';
import { damagedZip } from './members.js';

const UNICODE_PATH_FIELD = 0x7075;

/** Folders have entries too, and macOS adds a hidden one for each of both. */
const MOST_ENTRIES = 4 * LIMITS.files;

/** yauzl asks for a few dozen bytes at a time; this turns that into a request a megabyte. */
class BlockReader extends RandomAccessReader {
  /** A failure of the store, which says nothing about the zip. */
  storeFailure: unknown;
  #block: Buffer = Buffer.alloc(0);
  #blockStart = 0;

  constructor(
    readonly archive: StoredObject,
    readonly readRange: ReadRange,
  ) {
    super();
  }

  override read(
    into: Buffer,
    at: number,
    length: number,
    start: number,
    done: (error: Error | null) => void,
  ): void {
    if (start + length > this.archive.size) {
      done(new Error('It ends too early.'));
      return;
    }
    this.#blockWith(start, length)
      .then(() => {
        this.#block.copy(into, at, start - this.#blockStart, start - this.#blockStart + length);
        done(null);
      })
      .catch(done);
  }

  async signatureAt(start: number): Promise<number | undefined> {
    if (start + 4 > this.archive.size) return undefined;
    await this.#blockWith(start, 4);
    return this.#block.readUInt32LE(start - this.#blockStart);
  }

  async #blockWith(start: number, length: number): Promise<void> {
    if (start >= this.#blockStart && start + length <= this.#blockStart + this.#block.length) return;
    try {
      this.#block = await this.readRange(this.archive, {
        start,
        end: Math.min(start + MB, this.archive.size),
      });
      this.#blockStart = start;
    } catch (error) {
      this.storeFailure = error;
      throw error;
    }
  }
}

/** The zip's files, less hidden ones. Stops one past the limit on files. */
export async function listZip(archive: StoredObject, read: ReadRange): Promise<ZipMember[]> {
  const reader = new BlockReader(archive, read);
  try {
    const zip = await fromRandomAccessReaderPromise(reader, archive.size, { decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES) {
      throw new BatchError(
        `The zip has more than ${countInWords(MOST_ENTRIES)} entries. Split it, or use JSON Lines.`,
      );
    }
    // Some tools, macOS's among them, let the count wrap at 65,536. Trusting it would drop files without a word.
    const countFurtherEntry = async (): Promise<void> => {
      if (zip.entriesRead < zip.entryCount) return;
      if ((await reader.signatureAt(Number(zip.readEntryCursor))) === SIGNATURES.directoryEntry)
        zip.entryCount++;
    };
    await countFurtherEntry();
    const members: ZipMember[] = [];
    for await (const entry of zip.eachEntry()) {
      await countFurtherEntry();
      const path = pathOf(entry);
      if (path === '' || path.endsWith('/') || isHidden(path)) continue;
      if (members.push(memberOf(entry, path, archive.size)) > LIMITS.files) break;
    }
    return members;
  } catch (error) {
    if (reader.storeFailure || error instanceof BatchError) throw reader.storeFailure ?? error;
    const { message } = error as Error;
    if (message.includes('encryption')) throw encrypted();
    if (message.includes('multi-disk'))
      throw new BatchError('The zip is split into volumes. Zip the files as one.');
    throw damagedZip(archive.size === 0 ? 'it is empty' : 'it is cut short, or it is not a zip at all');
  }
}

function memberOf(entry: Entry, path: string, archiveSize: number): ZipMember {
  const { compressionMethod: method, relativeOffsetOfLocalHeader: start, compressedSize: packedSize } = entry;
  if (entry.isEncrypted()) throw encrypted();
  if (method !== STORED && method !== DEFLATED && formatOf(path) !== 'other') {
    throw new BatchError(
      `${path} is compressed by method ${method}, which is not supported. Zip the files again with Deflate.`,
    );
  }
  // The local header repeats the name, and its extra fields may be longer than the directory's.
  const end = Math.min(
    start + HEADER_BYTES + entry.fileNameLength + entry.extraFieldLength + 64 + packedSize,
    archiveSize,
  );
  if (start + packedSize > end) throw damagedZip(`${path} lies beyond its end`);
  return {
    path,
    size: entry.uncompressedSize,
    start,
    end,
    packedSize,
    deflated: method === DEFLATED,
    crc: entry.crc32,
  };
}

function encrypted(): BatchError {
  return new BatchError('The zip is encrypted. Zip the files again without a password.');
}

function pathOf(entry: Entry): string {
  return nameOf(entry)
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');
}

/** macOS writes UTF-8 without the flag for it, and Korean Windows writes CP949. */
function nameOf({ fileNameRaw: raw, extraFields }: Entry): string {
  if (extraFields.some(({ id }) => id === UNICODE_PATH_FIELD))
    return getFileNameLowLevel(UTF8_FLAG, raw, extraFields, true);
  if (isUtf8(raw)) return raw.toString();
  const korean = new TextDecoder('euc-kr').decode(raw);
  if (!/[\u0080-\u009f\ufffd]/.test(korean)) return korean;
  // Any other name is spelt out byte by byte, which keeps different names different.
  return raw
    .toString('latin1')
    .replace(/[%\u0080-\u00ff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
