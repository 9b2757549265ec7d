// A class list: Moodle's grading worksheet, Canvas's export, or any CSV with names or ids.
import type { TextFile } from '../batches/batch-file.js';
import { BatchError } from '../batches/errors.js';
import { countOf } from '../text/characters.js';
import { decodingAdvice, UNDECODED } from '../text/decode.js';

export interface Enrolled {
  readonly name?: string;
  readonly id?: string;
  /** All that a hand-in of theirs might be named after. */
  readonly aliases: readonly string[];
  /** Its place among the rows. */
  readonly row: number;
  /** Canvas's test student, who is never missing. */
  readonly isPlaceholder?: boolean;
}

/** A row with its cells as they are spelt, so that a gradebook can be written back without another change. */
export interface SpeltRow {
  readonly cells: readonly string[];
  readonly end: string;
}

export interface Roster {
  readonly file: TextFile;
  readonly separator: string;
  readonly rows: readonly SpeltRow[];
  readonly people: readonly Enrolled[];
  readonly platform?: 'Moodle' | 'Canvas';
  /** Moodle's columns. */
  readonly grade?: number;
  readonly maximum?: number;
}

const NAME = /^(full ?name|(student ?)?name|student|이름|성명|학생( ?이름|명)?|전체 이름)$/i;
const NAME_PART = /^((first|last|given|family) ?name|surname|성)$/i;
const ID =
  /(^|[ _])(id|no\.?|number|login|user ?name|e-?mail( address)?)$|^(identifier|github|학번|번호|아이디|이메일|식별자|#)/i;
const GRADE = /^(grade|성적|점수)$/i;
const MAXIMUM = /^(maximum grade|최[대고] ?(성적|점수))$/i;

export function valueOfCell(spelt = ''): string {
  const text = spelt.trim();
  return (/^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text).trim().normalize('NFC');
}

export function readRoster(file: TextFile): Roster {
  const start = file.text.slice(0, 2000).replace(/"[^"]*"/g, '');
  const separator = [',', ';', '\t'].reduce((best, one) =>
    countOf(one, start) > countOf(best, start) ? one : best,
  );
  const rows = speltRows(file.text, separator);
  const table = rows.map(({ cells }) => cells.map(valueOfCell));
  const roster = {
    file,
    separator,
    rows,
    ...(moodleWorksheet(table) ?? canvasExport(table) ?? plainRoster(table)),
  };
  const names = roster.people.map(({ aliases }) => aliases.join()).join();
  if (roster.people.length === 0)
    throw new BatchError(
      `The roster ${file.path} lists nobody. Give it a column headed "name" or "id".${decodingAdvice(file.text)}`,
    );
  // A gradebook is written again as a whole.
  if ((roster.platform ? file.text : names).includes(UNDECODED))
    throw new BatchError(`The roster ${file.path} could not be decoded.${decodingAdvice(file.text)}`);
  return roster;
}

/** CSV libraries give a cell's value, and not its quotes and spaces. */
function speltRows(text: string, separator: string): SpeltRow[] {
  const rest = `[^${separator}\\r\\n]*`;
  const cell = new RegExp(`( *"[^"]*(?:""[^"]*)*"${rest}|${rest})(${separator}|\\r\\n?|\\n|$)`, 'y');
  const rows: SpeltRow[] = [];
  for (let cells: string[] = []; cell.lastIndex < text.length || cells.length > 0; ) {
    const [, spelt = '', end = ''] = cell.exec(text) ?? [];
    cells.push(spelt);
    if (end === separator) continue;
    rows.push({ cells, end });
    cells = [];
  }
  return rows;
}

type Table = readonly (readonly string[])[];
type Reading = Pick<Roster, 'people' | 'platform' | 'grade' | 'maximum'>;

function filledRows(table: Table, from: number): { cells: readonly string[]; row: number }[] {
  return table.flatMap((cells, row) => (row >= from && cells.some(Boolean) ? { cells, row } : []));
}

/** Its headings are in the teacher's language, so it is known by `Participant 123` and a maximum that all share. */
function moodleWorksheet(table: Table): Reading | undefined {
  const [header = []] = table;
  const body = filledRows(table, 1);
  const first = body[0]?.cells ?? [];
  if (header.length < 3 || !body.every(({ cells }) => /^\D+\d+$/.test(cells[0] ?? ''))) return undefined;
  const isShared = (cell: string, place: number): boolean =>
    /^\d+[.,]\d+$/.test(cell) && body.every(({ cells }) => cells[place] === cell);
  const named = header.findIndex((heading) => MAXIMUM.test(heading));
  const maximum = named === -1 ? first.findLastIndex(isShared) : named;
  if (maximum === -1 && !/^(Participant |참가자)/.test(first[0] ?? '')) return undefined;
  const grade = header.findIndex((heading) => GRADE.test(heading));
  // With blind marking, the status comes where the name would.
  const hasNames =
    NAME.test(header[1] ?? '') || new Set(body.map(({ cells }) => cells[1])).size * 2 > body.length;
  const people = body.map(({ cells, row }) => {
    const name = (hasNames ? cells[1] : cells[0]) ?? '';
    return {
      name,
      id: /\d+$/.exec(cells[0] ?? '')?.[0],
      aliases: [name, ...idsIn(header.with(0, ''), cells)],
      row,
    };
  });
  return {
    platform: 'Moodle',
    people,
    ...(maximum > 1 && { maximum, grade: grade === -1 ? maximum - 1 : grade }),
  };
}

function canvasExport(table: Table): Reading | undefined {
  const [header = []] = table;
  if (
    !/^(student|학생)$/i.test(header[0] ?? '') ||
    header[1] !== 'ID' ||
    !header.some((heading) => /^(section|섹션)$/i.test(heading))
  )
    return undefined;
  const people = filledRows(table, 1).flatMap(({ cells, row }) => {
    const [name = '', id = ''] = cells;
    const isPlaceholder = /^(student, test|test student|학생, 테스트|테스트,? 학생)$/i.test(name);
    return /^\d+$/.test(id) ? { name, id, aliases: [name, ...idsIn(header, cells)], row, isPlaceholder } : [];
  });
  return { platform: 'Canvas', people };
}

/** Without a heading that is known, every row is a student, and every cell may name them. */
function plainRoster(table: Table): Reading {
  const isKnown = (heading: string): boolean =>
    [NAME, NAME_PART, ID].some((pattern) => pattern.test(heading));
  const headerRow = table.slice(0, 10).findIndex((cells) => cells.some(isKnown));
  const header = table[headerRow];
  const people = filledRows(table, headerRow + 1).flatMap(({ cells, row }) => {
    const below = (pattern: RegExp): string[] =>
      cells.filter((cell, place) => cell && pattern.test(header?.[place] ?? ''));
    const parts = header?.some((heading) => NAME_PART.test(heading))
      ? below(new RegExp(`${NAME_PART.source}|^이름$`, 'i'))
      : [];
    const name = header ? parts.join(' ') || below(NAME)[0] : cells.find((cell) => /\p{L}/u.test(cell));
    const ids = header ? idsIn(header, cells) : cells.filter((cell) => cell && cell !== name);
    // Of a row's number and a student's, the longer is the id.
    const id =
      ids.filter((one) => /^\d+$/.test(one)).sort((one, other) => other.length - one.length)[0] ?? ids[0];
    return name || id ? { name, id, aliases: [name ?? '', ...ids], row } : [];
  });
  return { people };
}

function idsIn(header: readonly string[], cells: readonly string[]): string[] {
  return cells
    .filter((cell, place) => cell && ID.test(header[place] ?? ''))
    .map((cell) => cell.replace(/@.*/, ''));
}
