// The lines of a file nearly always share one shape: the same keys in the same order. A shape finds the fields of
// such a line without JSON.parse. A line that could hold a second answer or a further board fits no shape.
import { isObject, parseJson } from '../../text/json.js';
import { hasFewCells } from '../boards-shown.js';
import { columnsOf, fieldNamed, namesFurtherAnswers } from './fields.js';
import { countPlainKeys } from './record.js';
import { mayNameAnswer } from './second-answers.js';

/** A record's fields as they are spelt in its line. The board lies between `start` and `end`. */
export interface LineFields {
  readonly id: string;
  readonly problem?: string;
  readonly expected?: string;
  readonly start: number;
  readonly end: number;
  /** The board is a list of rows, and not one string. */
  readonly areRows: boolean;
}

/** Reads the line that starts there, if it has this shape. */
export type LineShape = (text: string, start: number) => LineFields | undefined;

const LONGEST_LINE = 20_000;
const MOST_KEYS = 60;

/** Each has two groups: one for a string, and one for a number. */
const FIELDS = {
  id: idPattern(':'),
  problem: String.raw`(?:"(\d+)"|([1-9]\d*))`,
  expected: String.raw`(?:"([^"]{1,100})"|(-1|0|[1-9]\d{0,3}))`,
};
type Captured = keyof typeof FIELDS;

const UNESCAPED = String.raw`[^"\\\0-\x1f]*`;
const STRING = String.raw`"${UNESCAPED}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${UNESCAPED}){0,1000}"`;
const SCALAR = String.raw`(?:${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null)`;
const SCALAR_OR_LIST = String.raw`(?:${SCALAR}|\[(?:${SCALAR}(?:, ?${SCALAR}){0,1000})?\])`;

/** From the first cell of a list of rows to the last. */
const ROWS = new RegExp(`${UNESCAPED}(?:", ?"${UNESCAPED}){0,1000}`, 'y');

/** The shape of a line with an id, one board, and one answer or, unless `hasAnswer`, none. */
export function shapeOf(line: string, hasAnswer: boolean): LineShape | undefined {
  const isSmall = line.length <= LONGEST_LINE && line.split(/"\s*:/).length <= MOST_KEYS;
  const record = isSmall ? parseJson(line) : undefined;
  if (!isObject(record)) return undefined;
  const keys = Object.keys(record);
  const { id, problem, board, expected, otherBoards, repeated } = columnsOf(keys, () => true);
  if (id === undefined || board === undefined || repeated || otherBoards.length > 0) return undefined;
  if (expected.length !== +hasAnswer || keys.some(namesFurtherAnswers)) return undefined;

  const places = { id, problem, expected: expected[0] };
  const captured = keys.map((_, place) =>
    (Object.keys(places) as Captured[]).find((field) => places[field] === place),
  );
  const areRows = Array.isArray(record[keys[board] as string]);
  const [opening, closing] = areRows ? ['\\["', '"\\]'] : ['"', '"'];
  // The reader searches the same lines for further boards: those with more colons than the four fields have.
  const isSearched = countPlainKeys(record) === 0 || String(record[keys[id] as string]).includes(':');
  const fields = isSearched ? FIELDS : { ...FIELDS, id: idPattern('') };
  const members = keys.map((key, place) => {
    const field = captured[place];
    if (place === board) return keyPattern(key) + opening;
    return field ? keyPattern(key) + fields[field] : otherMember(key, record[key]);
  });
  if (members.includes(undefined)) return undefined;
  const before = new RegExp(`\\{${members.slice(0, board + 1).join(', ?')}`, 'y');
  const after = new RegExp(`${[closing, ...members.slice(board + 1)].join(', ?')}\\}\\r?\\n`, 'y');
  const sides = [captured.slice(0, board), captured.slice(board)].map((side) => side.filter(Boolean));
  return shapeWith(before, after, sides, { areRows, isSearched });
}

/** `sides`: the fields that each of the two patterns captures. */
function shapeWith(
  before: RegExp,
  after: RegExp,
  sides: readonly (Captured | undefined)[][],
  { areRows, isSearched }: { readonly areRows: boolean; readonly isSearched: boolean },
): LineShape {
  // A group of `after` counts as negative, and a field that neither has as 0.
  const groupOf = (field: Captured): number => {
    const [first = -1, second = -1] = sides.map((side) => side.indexOf(field));
    return first !== -1 ? 2 * first + 1 : second !== -1 ? -(2 * second + 1) : 0;
  };
  const [id, problem, expected] = [groupOf('id'), groupOf('problem'), groupOf('expected')];
  return (text, lineStart) => {
    before.lastIndex = lineStart;
    const head = before.exec(text);
    if (!head) return undefined;
    const start = before.lastIndex;
    const end = areRows ? endOfRows(text, start) : text.indexOf('"', start);
    if (end === -1) return undefined;
    after.lastIndex = end;
    const tail = after.exec(text);
    if (!tail || after.lastIndex - lineStart > LONGEST_LINE) return undefined;
    if (isSearched && !hasFewCells(`${head[0]}\n${tail[0]}`)) return undefined;
    return {
      id: fieldIn(head, tail, id) as string,
      problem: fieldIn(head, tail, problem),
      expected: fieldIn(head, tail, expected),
      start,
      end,
      areRows,
    };
  };
}

function endOfRows(text: string, start: number): number {
  ROWS.lastIndex = start;
  return ROWS.test(text) ? ROWS.lastIndex : -1;
}

function fieldIn(head: RegExpExecArray, tail: RegExpExecArray, group: number): string | undefined {
  if (group === 0) return undefined;
  return group > 0 ? (head[group] ?? head[group + 1]) : (tail[-group] ?? tail[1 - group]);
}

/** Undefined if a key in it could name a board or an answer, whatever its value is here. */
function otherMember(key: string, value: unknown): string | undefined {
  const field = fieldNamed(key)?.field;
  if (field === 'board' || field === 'expected' || mayNameAnswer(key) || namesFurtherAnswers(key))
    return undefined;
  if (!isObject(value)) return keyPattern(key) + SCALAR_OR_LIST;
  const members = Object.keys(value).map((inner) => otherMember(inner, value[inner]));
  return members.includes(undefined) ? undefined : `${keyPattern(key)}\\{${members.join(', ?')}\\}`;
}

/** Printable ASCII and Hangul, without a quote, a backslash or, unless it is given, a colon. */
function idPattern(colon: ':' | ''): string {
  const character = String.raw`!#-9${colon};-[\]-~가-힣`;
  return String.raw`(?:"([${character}][ ${character}]{0,200})"|(0|[1-9]\d{0,14}))`;
}

function keyPattern(key: string): string {
  return `${JSON.stringify(key).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}: ?`;
}
