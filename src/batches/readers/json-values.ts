// Finds the records in a JSON value, at any depth.
import { quote } from '../../text/characters.js';
import { isObject } from '../../text/json.js';
import { type Entry, placeName, unreadable, type Where } from '../entries.js';
import { fieldNamed, namesFurtherAnswers } from './fields.js';
import { columnsOfRecord, isFilled, readRecord } from './record.js';

type JsonObject = Record<string, unknown>;

/** Where a value stands, and the problem that the objects around it name. */
export interface Setting {
  readonly where: Where;
  readonly problem?: unknown;
}

export function repeatedKey(key: string, where: Where): Entry {
  return unreadable(
    where,
    `The key ${quote(key)} is given twice, and one would be lost. Rename or remove one.`,
  );
}

/** A value that stands where a record should. Records inside it are numbered after it: `a.json#2.1`. */
export function entriesInRecord(value: unknown, { where, problem }: Setting, isOptional = false): Entry[] {
  const entries: Entry[] = [];
  const nextId = (): string => `${placeName(where)}.${entries.length + (isCase(value) ? 0 : 1)}`;
  for (const found of finds(value, problem)) {
    const id = found.value === value && found.key === undefined ? undefined : nextId();
    entries.push(
      found.key === undefined
        ? readRecord(found.value, where, { id, problem: found.problem })
        : looseAnswer(found.key, where, id),
    );
  }
  return entries.length > 0 || isOptional ? entries : [readRecord(value, where)];
}

export function looseAnswer(key: string, where: Where, id?: string): Entry {
  return unreadable(
    where,
    `The answer under ${quote(key)} belongs to no board. Put each in its board's record, as "expected".`,
    id,
  );
}

/** Something that has to become a row: a record, or with `key` an answer outside of any. */
interface Find {
  readonly value: unknown;
  readonly problem?: unknown;
  readonly key?: string;
}

function* finds(value: unknown, inherited: unknown): Generator<Find> {
  if (Array.isArray(value)) {
    // In a list of cases, whatever is none has lost its board.
    const isList = value.some(isCase);
    for (const item of value) {
      let isFound = false;
      for (const found of finds(item, inherited)) {
        isFound = true;
        yield found;
      }
      if (isList && !isFound) yield { value: item };
    }
  } else if (isObject(value)) {
    const problem = problemOf(value) ?? inherited;
    if (isCase(value) || hasAnswer(value)) yield { value, problem };
    for (const key of furtherAnswers(value)) yield { value, key };
    for (const inner of Object.values(value)) if (typeof inner === 'object') yield* finds(inner, problem);
  }
}

export function isCase(value: unknown): value is JsonObject {
  return isObject(value) && columnsOfRecord(value).board !== undefined;
}

export function problemOf(record: JsonObject): unknown {
  return Object.entries(record).find(
    ([key, value]) => fieldNamed(key)?.field === 'problem' && isFilled(value),
  )?.[1];
}

/** Under another name than `expected`, only a number is one: `"output": "dist"` is a setting. */
export function hasAnswer(record: JsonObject): boolean {
  return Object.entries(record).some(([key, value]) => {
    const name = fieldNamed(key);
    return name?.field === 'expected' && (name.released ? isFilled(value) : isNumeric(value));
  });
}

export function furtherAnswers(record: JsonObject): string[] {
  return Object.keys(record).filter((key) => namesFurtherAnswers(key) && isNumeric(record[key]));
}

function isNumeric(value: unknown): boolean {
  if (typeof value === 'object')
    return Object.values(value ?? {}).some((inner) => typeof inner !== 'object' && isNumeric(inner));
  return /^\s*-?\d/.test(String(value));
}
