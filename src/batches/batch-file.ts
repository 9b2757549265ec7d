import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { concatBlocks } from '../storage/blocks.js';
import type { ByteRange } from '../storage/store.js';
import { decode, SAVE_AS_UTF8 } from '../text/decode.js';
import { sizeInWords } from '../text/figures.js';
import { FileError } from './errors.js';
import { LIMITS } from './limits.js';
import type { Untidiness } from './untidiness.js';

/** All that a reader knows of a file, whether it is on a disk, in a bucket or in a zip. */
export interface BatchFile {
  readonly path: string;
  readonly size: number;
  read(range: ByteRange): AsyncIterable<Buffer> | readonly Buffer[];
}

export interface TextFile {
  readonly path: string;
  readonly text: string;
  readonly untidiness: readonly Untidiness[];
}

export async function readStart(file: BatchFile, length: number): Promise<Buffer> {
  const blocks = file.read({ start: 0, end: Math.min(length, file.size) });
  return Array.isArray(blocks) && blocks.length === 1 ? blocks[0] : concatBlocks(blocks);
}

export async function readText(file: BatchFile): Promise<TextFile> {
  if (file.size > LIMITS.wholeFileBytes) {
    throw new FileError(
      `${file.path} is ${sizeInWords(file.size)}, and the limit for its format is ` +
        `${sizeInWords(LIMITS.wholeFileBytes)}. Split it, or save the cases as JSON Lines.`,
    );
  }
  const bytes = await readStart(file, file.size);
  const text = decode(bytes);
  // A stray NUL further on spoils one case only.
  if (text.slice(0, 8).includes('\0')) {
    throw new FileError(`${file.path} is not UTF-8 text, nor UTF-16 with a byte-order mark. ${SAVE_AS_UTF8}`);
  }
  return { path: file.path, text, untidiness: getBOMEncoding(bytes) ? ['byteOrderMark'] : [] };
}
