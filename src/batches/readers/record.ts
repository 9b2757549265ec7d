import { isProblemId, PROBLEM_IDS, type ProblemId } from '../../puzzles/problems.js';
import { plainCharacters, quote } from '../../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../../text/decode.js';
import { isObject } from '../../text/json.js';
import { type Case, type Flaw, placeName, type StoredAnswer, unreadable, type Where } from '../entries.js';

const FIELDS = ['id', 'problem', 'board', 'expected'] as const;
export type Field = (typeof FIELDS)[number];
export type Fields = { readonly [Name in Field]?: unknown };

const NO_ANSWERS: readonly StoredAnswer[] = [];

/** The field that a key or a column heading stands for, whatever its letter case. */
export function fieldNamed(name: string): Field | undefined {
  const plain = plainCharacters(name).trim().toLowerCase();
  return FIELDS.find((field) => field === plain);
}

/** One JSON value as a case. */
export function readRecord(value: unknown, where: Where): Case | Flaw {
  if (!isObject(value))
    return unreadable(where, 'A record must be an object such as {"board":"…","expected":"1"}.');
  for (const key in value) {
    if (key !== 'id' && key !== 'problem' && key !== 'board' && key !== 'expected')
      return readOddKeys(value, where);
  }
  return readFields(value, where);
}

function readOddKeys(record: Record<string, unknown>, where: Where): Case | Flaw {
  const fields: { [Name in Field]?: unknown } = {};
  for (const key in record) {
    const field = fieldNamed(key);
    if (field && field in fields)
      return unreadable(where, `The record has "${field}" twice, in two spellings. Keep one.`);
    if (field) fields[field] = record[key];
  }
  return readFields(fields, where);
}

export function readFields(fields: Fields, where: Where): Case | Flaw {
  const ownId = isBlank(fields.id) ? undefined : textOf(fields.id);
  if (ownId?.includes(UNDECODED))
    return unreadable(where, `The id ${quote(ownId)} could not be decoded. ${SAVE_AS_UTF8}`);
  const id = ownId ?? placeName(where);

  const problem = isBlank(fields.problem) ? undefined : problemIn(textOf(fields.problem));
  if (problem === null) {
    const found = quote(textOf(fields.problem));
    return unreadable(where, `The problem must be one of ${PROBLEM_IDS.join(', ')}, not ${found}.`, id);
  }

  const { board, expected } = fields;
  const answers = isBlank(expected) ? NO_ANSWERS : [{ text: textOf(expected), where }];
  if (typeof board === 'string') return { kind: 'case', id, problem, board, source: 'field', where, answers };
  if (Array.isArray(board) && board.every((row) => typeof row === 'string')) {
    return { kind: 'case', id, problem, board: board.join('\n'), source: 'rows', where, answers };
  }
  const fault = isBlank(board)
    ? 'This record has no "board"'
    : 'The "board" must be text, or an array of rows as text';
  return unreadable(where, `${fault}.`, id);
}

function problemIn(text: string): ProblemId | null {
  if (isProblemId(text)) return text;
  const plain = plainCharacters(text).trim();
  return isProblemId(plain) ? plain : null;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object') return String(value);
  // No field has a use for nested data, and printing it could overflow the stack.
  return Array.isArray(value) ? '[…]' : '{…}';
}
