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
import { countPlainKeys, type Fields, readFields } from './record.js';

const TOO_LONG = `This line is longer than ${sizeInWords(LIMITS.jsonLineBytes)}. Put each record on a line of its own.`;

/** A file that was small enough to decode in one piece. */
export function* entriesInLines({ path, text }: TextFile): Generator<Entry> {
  let line = 0;
  for (const [content] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g))
    yield* readLine(content, content.length - 1, { file: path, line: ++line });
}

/** The lines that start in `range` of a large file. A range that starts at 0 covers every numbered line. */
export async function* streamLines(file: BatchFile, range: ByteRange): AsyncGenerator<Entry[]> {
  let line = 0;
  const placeAt = (offset: number): Where =>
    offset < NUMBERED_BYTES ? { file: file.path, line: ++line } : { file: file.path, offset };
  for await (const { offset, bytes } of linePieces(file, range, LIMITS.jsonLineBytes))
    yield readPiece(bytes, range.end - offset, (start) => placeAt(offset + start));
}

/** The lines that start among the first `length` bytes. */
function readPiece(bytes: Buffer, length: number, placeAt: (start: number) => Where): Entry[] {
  const text = bytes.toString();
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  const records = bytes.length <= LIMITS.jsonLineBytes ? plainRecordsOf(lines, text) : undefined;
  const isOneByteEach = text.length === bytes.length;
  const entries: Entry[] = [];
  for (let index = 0, start = 0; index < lines.length && start < length; index++) {
    const line = lines[index] as string;
    const end = isOneByteEach ? start + line.length : endOfLine(bytes, start);
    if (records) entries.push(readFields(records[index] as Fields, placeAt(start)));
    else for (const entry of readLine(line, end - start, placeAt(start))) entries.push(entry);
    start = end + 1;
  }
  return entries;
}

function endOfLine(bytes: Buffer, start: number): number {
  const newline = bytes.indexOf(NEWLINE, start);
  return newline === -1 ? bytes.length : newline;
}

/**
 * Parses all the lines in one call, which takes a third less time than a call a line. Undefined unless each
 * line is one record of plain fields. With a colon for each field and no more, no key is repeated and no record
 * is inside another. Then a line that starts with a brace starts a record, and equal counts leave it no second one.
 */
function plainRecordsOf(lines: readonly string[], text: string): Fields[] | undefined {
  if (!lines.every((line) => line.startsWith('{"'))) return undefined;
  const records = parseJson(`[${lines.join(',\n')}]`);
  if (!Array.isArray(records) || records.length !== lines.length) return undefined;
  let fields = 0;
  for (const record of records) {
    const count = countPlainKeys(record);
    if (count === 0 || typeof record.board === 'object') return undefined;
    fields += count;
  }
  return fields === countOf(':', text) ? records : undefined;
}

function readLine(content: string, length: number, where: Where): Iterable<Entry> {
  // trim() also drops the byte-order marks that joining files leaves inside one.
  const line = content.trim();
  if (line === '') return [];
  if (length > LIMITS.jsonLineBytes) return [unreadable(where, TOO_LONG)];
  // A throw is slow, so what cannot be a record is not even tried.
  const value = line.startsWith('{') && line.endsWith('}') ? parseJson(line) : undefined;
  if (value === undefined)
    return [unreadable(where, `This line is not one JSON record: ${quote(line)}. ${adviceOn(line)}`)];
  if (countPlainKeys(value as object) === countOf(':', line)) return [readFields(value as Fields, where)];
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
