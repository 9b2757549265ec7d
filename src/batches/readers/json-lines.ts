import type { ByteRange } from '../../storage/store.js';
import { quote } from '../../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../../text/decode.js';
import { sizeInWords } from '../../text/figures.js';
import { parseJson } from '../../text/json.js';
import type { BatchFile } from '../batch-file.js';
import { type Entry, unreadable, type Where } from '../entries.js';
import { BatchError } from '../errors.js';
import { LIMITS, NUMBERED_BYTES } from '../limits.js';
import { linePieces, NEWLINE } from './line-pieces.js';
import { readRecord } from './record.js';

const TOO_LONG = `This line is longer than ${sizeInWords(LIMITS.jsonLineBytes)}. Put each record on a line of its own.`;

/** The start of a record's line in UTF-16, in either byte order. */
const WIDE_RECORD = Buffer.from('\n\0{\0');

/** A file that was small enough to decode in one piece. */
export function* entriesInLines(file: string, text: string): Generator<Entry> {
  let line = 0;
  for (const [content] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const entry = readLine(content, content.length - 1, { file, line: ++line });
    if (entry) yield entry;
  }
}

/** The lines that start in `range` of a large file. A range that starts at 0 covers every numbered line. */
export async function* streamLines(file: BatchFile, range: ByteRange): AsyncGenerator<Entry[]> {
  let line = 0;
  let isFirst = true;
  for await (const { offset, bytes } of linePieces(file, range, LIMITS.jsonLineBytes)) {
    if (isFirst && bytes.includes(WIDE_RECORD)) {
      const limit = sizeInWords(NUMBERED_BYTES);
      throw new BatchError(
        `${file.path} is UTF-16, in which JSON Lines may be ${limit} at most. ${SAVE_AS_UTF8}`,
      );
    }
    isFirst = false;

    const text = bytes.toString();
    const isOneByteEach = text.length === bytes.length;
    const entries: Entry[] = [];
    for (let start = 0, byteStart = 0; start < text.length && offset + byteStart < range.end; ) {
      const end = endOfLine(text.indexOf('\n', start), text.length);
      const byteEnd = isOneByteEach ? end : endOfLine(bytes.indexOf(NEWLINE, byteStart), bytes.length);
      const at = offset + byteStart;
      const where = at < NUMBERED_BYTES ? { file: file.path, line: ++line } : { file: file.path, offset: at };
      const entry = readLine(text.slice(start, end), byteEnd - byteStart, where);
      if (entry) entries.push(entry);
      start = end + 1;
      byteStart = byteEnd + 1;
    }
    yield entries;
  }
}

function endOfLine(newlineAt: number, length: number): number {
  return newlineAt === -1 ? length : newlineAt;
}

function readLine(content: string, length: number, where: Where): Entry | undefined {
  if (length > LIMITS.jsonLineBytes) return unreadable(where, TOO_LONG);
  // trim() also drops the byte-order marks that joining files leaves inside one.
  const line = content.trim();
  if (line === '') return undefined;
  // A throw is slow, so what cannot be a record is not even tried.
  const value = line.startsWith('{') && line.endsWith('}') ? parseJson(line) : undefined;
  if (value !== undefined) return readRecord(value, where);
  return unreadable(where, `This line is not one JSON record: ${quote(line)}. ${adviceOn(line)}`);
}

function adviceOn(line: string): string {
  if (line.includes(UNDECODED) || line.includes('\0')) return SAVE_AS_UTF8;
  if (line.startsWith('```')) return 'Remove the code fence.';
  if (/^(\/\/|\/\*|# )/.test(line)) return 'Remove the comment: JSON has none.';
  if (/,\s*\}$|\},$/.test(line)) return 'Remove the trailing comma.';
  if (/^\{\s*['“”]/.test(line)) return 'JSON needs straight double quotes.';
  return 'Each line must be a whole object such as {"board":"…","expected":"1"}, with \\n between the rows.';
}
