import type { ByteRange } from '../../storage/store.js';
import { isObject, parseJson } from '../../text/json.js';
import { type BatchFile, readText, type TextFile } from '../batch-file.js';
import { glimpse, setAside, showsRecords } from '../classify.js';
import type { Entry } from '../entries.js';
import { emptyFile, FileError } from '../errors.js';
import { NUMBERED_BYTES } from '../limits.js';
import { entriesInLines, streamLines } from './json-lines.js';
import { type Field, fieldNamed, readRecord } from './record.js';

// The endings .json and .jsonl are often swapped, so either may hold either.

export async function readJson(file: BatchFile, alone: boolean): Promise<Iterable<Entry>> {
  const start = await glimpse(file);
  const showsData = start.trim() === '' || showsRecords(start);
  return setAside(file, start, alone, showsData) ?? entriesInJson(await readText(file), 'json');
}

export async function readJsonLines(
  file: BatchFile,
  alone: boolean,
  range: ByteRange = { start: 0, end: file.size },
): Promise<Iterable<Entry> | AsyncIterable<Entry[]>> {
  if (file.size > NUMBERED_BYTES) {
    // Every piece has to come to the same view of the file, and only the first reports it.
    return (
      setAside(file, await glimpse(file, 16 * 1024), alone, true)?.slice(range.start) ??
      streamLines(file, range)
    );
  }
  const content = await readText(file);
  const showsData = !isObject(firstRecord(content.text)) || showsRecords(content.text);
  return setAside(file, content.text, alone, showsData) ?? entriesInJson(content, 'lines');
}

export function entriesInJson({ path, text }: TextFile, named: 'json' | 'lines'): Iterable<Entry> {
  if (text.trim() === '') throw emptyFile(path);
  const hasRecordALine = isObject(firstRecord(text)) && (named === 'lines' || /[\r\n]/.test(text.trim()));
  if (hasRecordALine) return entriesInLines(path, text);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    if (named === 'lines') return entriesInLines(path, text);
    throw new FileError(`${path} is not valid JSON${lineOfError(text, error)}. ${JSON_ADVICE}`);
  }

  const records = recordsIn(document);
  if (records.length === 0) throw new FileError(`${path} holds no records. Save its cases again.`);
  return records.map((record, index) => readRecord(record, { file: path, record: index + 1 }));
}

const JSON_ADVICE =
  'Look for a missing or trailing comma, a comment, a code fence, or an end that was cut off.';

/** An array, one record, or an object around records, such as {"problem":13460,"cases":[…]}. */
function recordsIn(document: unknown): unknown[] {
  if (!isObject(document)) return [document].flat();
  const problem = fieldOf(document, 'problem');
  const inherit = (record: unknown): unknown =>
    isObject(record) && fieldOf(record, 'problem') === undefined ? { ...record, problem } : record;
  const wrapped = Object.values(document).filter(mayHoldCases).flat().map(inherit);
  return wrapped.length === 0 || fieldOf(document, 'board') !== undefined ? [document, ...wrapped] : wrapped;
}

/** Not so a list of tags, or an object of plain details. */
function mayHoldCases(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => typeof item === 'object');
  return (
    isObject(value) &&
    (fieldOf(value, 'board') !== undefined || Object.values(value).some((inner) => typeof inner === 'object'))
  );
}

function fieldOf(record: Record<string, unknown>, field: Field): unknown {
  return Object.entries(record).find(([key]) => fieldNamed(key) === field)?.[1];
}

function firstRecord(text: string): unknown {
  return parseJson(/\S[^\r\n]*/.exec(text)?.[0] ?? '');
}

/** The engine's own wording differs between Node versions, and rows must not. */
function lineOfError(text: string, error: unknown): string {
  const position = /at position (\d+)/.exec((error as Error).message)?.[1];
  return position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
}
