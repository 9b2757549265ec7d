import type { ByteRange } from '../../storage/store.js';
import { type BatchFile, readStart, readText, type TextFile } from '../batch-file.js';
import { FileError } from '../errors.js';
import { type Finding, ignored } from '../findings.js';
import { NUMBERED_BYTES } from '../limits.js';
import { findingsInLines, parseJson, streamLines } from './json-lines.js';
import { glimpse, isOwnJson, isVerdictRow, showsRecords } from './likeness.js';
import { fieldNamed, isObject, readRecord } from './record.js';

// The endings .json and .jsonl are often swapped, so either may hold either.

export async function readJson(file: BatchFile, alone: boolean): Promise<Iterable<Finding>> {
  const start = await glimpse(file);
  if (isOwnJson(start) || isVerdictRow(firstRecord(start))) return ownFile(file, alone);
  if (!alone && start.trim() !== '' && !showsRecords(start)) return [ignored(file.path)];
  return findingsInJson(await readText(file), 'json');
}

export async function readJsonLines(
  file: BatchFile,
  alone: boolean,
  range: ByteRange = { start: 0, end: file.size },
): Promise<Iterable<Finding> | AsyncIterable<Finding[]>> {
  if (file.size > NUMBERED_BYTES) {
    // Every piece has to come to the same view of the file, and only the first reports it.
    const isOwn = !alone && isVerdictRow(firstRecord((await readStart(file, 16 * 1024)).toString()));
    return isOwn ? [ignored(file.path)].slice(range.start) : streamLines(file, range);
  }
  const content = await readText(file);
  const first = firstRecord(content.text);
  if (isVerdictRow(first)) return ownFile(file, alone);
  if (!alone && isObject(first) && !showsRecords(content.text)) return [ignored(file.path)];
  return findingsInJson(content, 'lines');
}

export function findingsInJson({ path, text }: TextFile, named: 'json' | 'lines'): Iterable<Finding> {
  if (text.trim() === '') throw new FileError(`${path} is empty. Save its cases again.`);
  const hasRecordALine = isObject(firstRecord(text)) && (named === 'lines' || /[\r\n]/.test(text.trim()));
  if (hasRecordALine) return findingsInLines(path, text);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    if (named === 'lines') return findingsInLines(path, text);
    throw new FileError(`${path} is not valid JSON${lineOfError(text, error)}. ${JSON_ADVICE}`);
  }

  const records = recordsIn(document);
  if (records.length === 0) throw new FileError(`${path} holds no records. Save its cases again.`);
  return records.map((record, index) => readRecord(record, { file: path, record: index + 1 }));
}

const JSON_ADVICE =
  'Look for a missing or trailing comma, a comment, a code fence, or an end that was cut off.';

/** An array, one record, or an object that wraps arrays of records, such as {"cases":[…]}. */
function recordsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) return document;
  if (!isObject(document) || Object.keys(document).some(fieldNamed)) return [document];
  const wrapped = Object.values(document).filter((value) => typeof value === 'object');
  return wrapped.length > 0 && wrapped.every(Array.isArray) ? wrapped.flat() : [document];
}

function firstRecord(text: string): unknown {
  return parseJson(/\S[^\r\n]*/.exec(text)?.[0] ?? '');
}

/** The engine's own wording differs between Node versions, and rows must not. */
function lineOfError(text: string, error: unknown): string {
  const position = /at position (\d+)/.exec((error as Error).message)?.[1];
  return position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
}

function ownFile({ path }: BatchFile, alone: boolean): Finding[] {
  if (alone) throw new FileError(`${path} holds verdicts, not cases. Grade the batch that they came from.`);
  return [ignored(path)];
}
