import type { ByteRange } from '../../storage/store.js';
import { countOf, quote } from '../../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../../text/decode.js';
import { sizeInWords } from '../../text/figures.js';
import { parseJson } from '../../text/json.js';
import type { BatchFile, TextFile } from '../batch-file.js';
import { type Entry, unreadable, type Where } from '../entries.js';
import { LIMITS, NUMBERED_BYTES } from '../limits.js';
import { accountedFor } from './accounting.js';
import { outlineOf } from './json-outline.js';
import { entriesInRecord, repeatedKey } from './json-values.js';
import { linePieces, NEWLINE } from './line-pieces.js';
import { countPlainKeys, readRecord } from './record.js';

const TOO_LONG = `This line is longer than ${sizeInWords(LIMITS.jsonLineBytes)}. Put each record on a line of its own.`;

/** A file that was small enough to decode in one piece. */
export function* entriesInLines({ path, text }: TextFile): Generator<Entry> {
  let line = 0;
  const entries: Entry[] = [];
  for (const [content] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    readLine(content, content.length - 1, { file: path, line: ++line }, entries);
    if (entries.length >= 512) yield* entries.splice(0);
  }
  yield* entries;
}

/** The lines that start in `range` of a large file. A range that starts at 0 covers every numbered line. */
export async function* streamLines(file: BatchFile, range: ByteRange): AsyncGenerator<Entry[]> {
  let line = 0;
  for await (const { offset, bytes } of linePieces(file, range, LIMITS.jsonLineBytes)) {
    const text = bytes.toString();
    const isOneByteEach = text.length === bytes.length;
    const entries: Entry[] = [];
    for (let start = 0, byteStart = 0; start < text.length && offset + byteStart < range.end; ) {
      const end = endOfLine(text.indexOf('\n', start), text.length);
      const byteEnd = isOneByteEach ? end : endOfLine(bytes.indexOf(NEWLINE, byteStart), bytes.length);
      const at = offset + byteStart;
      const where = at < NUMBERED_BYTES ? { file: file.path, line: ++line } : { file: file.path, offset: at };
      readLine(text.slice(start, end), byteEnd - byteStart, where, entries);
      start = end + 1;
      byteStart = byteEnd + 1;
    }
    yield entries;
  }
}

function endOfLine(newlineAt: number, length: number): number {
  return newlineAt === -1 ? length : newlineAt;
}

function readLine(content: string, length: number, where: Where, into: Entry[]): void {
  // trim() also drops the byte-order marks that joining files leaves inside one.
  const line = content.trim();
  if (line === '') return;
  const isTooLong = length > LIMITS.jsonLineBytes;
  // A throw is slow, so what cannot be a record is not even tried.
  const value = !isTooLong && line.startsWith('{') && line.endsWith('}') ? parseJson(line) : undefined;
  if (value === undefined)
    into.push(
      unreadable(
        where,
        isTooLong ? TOO_LONG : `This line is not one JSON record: ${quote(line)}. ${adviceOn(line)}`,
      ),
    );
  // With a colon for each field and no more, a line has no repeated key, and no record inside its record.
  else if (countPlainKeys(value as object) === countOf(':', line)) into.push(readRecord(value, where));
  else for (const entry of readOddLine(line, value, where)) into.push(entry);
}

function readOddLine(line: string, value: unknown, where: Where): Iterable<Entry> {
  const { excess, repeated } = outlineOf(line);
  if (excess) return [unreadable(where, `This line has more than ${excess}.`)];
  if (repeated) return [repeatedKey(repeated.key, where)];
  return accountedFor(entriesInRecord(value, { where }), line, () => where);
}

function adviceOn(line: string): string {
  if (line.includes(UNDECODED) || line.includes('\0')) return SAVE_AS_UTF8;
  if (line.startsWith('```')) return 'Remove the code fence.';
  if (/^(\/\/|\/\*|# )/.test(line)) return 'Remove the comment: JSON has none.';
  if (/,\s*\}$|\},$/.test(line)) return 'Remove the trailing comma.';
  if (/^\{\s*['“”]/.test(line)) return 'JSON needs straight double quotes.';
  return 'Each line must be a whole object such as {"board":"…","expected":"1"}, with \\n between the rows.';
}
