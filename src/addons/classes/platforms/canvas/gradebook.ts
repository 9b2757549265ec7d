// The file to import. Canvas sets every assignment that has a column in it, so it has only one.
import { GraderError } from '../../../../core/errors.js';
import { quote } from '../../../../core/text/characters.js';
import { escapeFormula } from '../../../../core/text/spreadsheet.js';
import type { Scores } from '../../scores.js';
import { newGrades, numberIn } from '../grades.js';
import type { Gradebook, GradebookRequest, Roster } from '../platform.js';
import { idColumn, sectionColumn } from './export.js';

/** An assignment's heading: its name and its number. */
const ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/s;

export function importFor(request: GradebookRequest): Gradebook {
  const { roster, scores, earlier = [] } = request;
  const { column } = scores;
  const [header = []] = roster.rows;
  const heading = column === undefined ? newHeading(header, scores) : headingOf(column, roster);
  const cellOf = (row: number): string => roster.rows[row]?.[header.indexOf(heading)]?.trim() ?? '';
  // Canvas takes an unknown column as a new assignment, and its maximum from the row of points.
  const most = cellOf(pointsRow(roster)) || (column === undefined ? '100' : '');
  if (!(numberIn(most) > 0))
    throw new GraderError(
      `${heading} has no points to scale to in ${roster.file.path}. Give it points in Canvas, and export again.`,
    );
  const [earlierHeader = []] = earlier;
  const typed = new Map(
    earlier.map((cells) => [cells[idColumn(earlierHeader)]?.trim(), cells[earlierHeader.indexOf(heading)]]),
  );
  const { grades, notes, ...rest } = newGrades(request, {
    // A student has one id in all assignments, and a new column gains its number only in Canvas.
    keyOf: ({ id }) => `${id} ${ASSIGNMENT.exec(heading.trim())?.[1] ?? heading}`,
    maximum: numberIn(most),
    hasComma: roster.separator === ';',
    existing: ({ row }) => cellOf(row),
    earlier: ({ id }) => typed.get(id)?.trim() ?? '',
  });
  const own = new Map([
    [0, heading],
    [pointsRow(roster), most],
  ]);
  for (const [{ row }, grade] of grades) own.set(row, grade);
  const identifying = [...header.keys()].filter(
    (place) => place <= sectionColumn(header) && !ASSIGNMENT.test(header[place]?.trim() ?? ''),
  );
  // A grade that stays is repeated, since an empty cell may erase it.
  const rows = roster.rows.map((cells, row) => [
    ...identifying.map((place) => escapeFormula(cells[place] ?? '')),
    escapeFormula(own.get(row) ?? cellOf(row)),
  ]);
  const dropped = earlierHeader.filter((one) => ![...header, heading].includes(one) && !ASSIGNMENT.test(one));
  const advice = [
    dropped.length > 0 && `The earlier file's column ${dropped.join(', ')} is not carried over.`,
    column === undefined &&
      `The scores are in a new column, ${quote(heading)}, of which Canvas will make a new assignment. --column puts them into one that exists.`,
  ];
  return {
    rows: rows.filter((cells) => cells.some(Boolean)),
    ...rest,
    notes: [...notes, ...advice.filter((note) => note !== false)],
  };
}

export function maximumInExport(roster: Roster, column: string | undefined): number {
  const [heading = '', ...others] = column === undefined ? [] : headingsFor(column, roster);
  const place = heading === '' || others.length > 0 ? -1 : (roster.rows[0]?.indexOf(heading) ?? -1);
  return numberIn(roster.rows[pointsRow(roster)]?.[place]);
}

function headingsFor(typed: string, { rows: [header = []] }: Roster): string[] {
  const plain = (text = ''): string => text.normalize('NFC').trim().toLowerCase();
  return header.filter((heading) =>
    ASSIGNMENT.exec(heading.trim())?.some((part) => plain(part) === plain(typed)),
  );
}

function headingOf(typed: string, roster: Roster): string {
  const [found, ...others] = headingsFor(typed, roster);
  const assignments = roster.rows[0]?.filter((heading) => ASSIGNMENT.test(heading.trim())) ?? [];
  if (found !== undefined && others.length === 0) return found;
  throw new GraderError(
    found === undefined
      ? `${roster.file.path} has no assignment ${quote(typed)}. It has ${assignments.join(', ') || 'none'}.`
      : `${quote(typed)} could be ${[found, ...others].join(' or ')}. Give --column its number too.`,
  );
}

/** Canvas puts a column without a number on any assignment of that name, and calls every download `submissions`. */
function newHeading(header: readonly string[], scores: Scores): string {
  const own = scores.batch
    .replace(/\.zip$/i, '')
    .replace(/^[\s=+@-]+|[()]/g, '')
    .trim();
  const fingerprint = scores.set ?? scores.students.find(({ files }) => files.length > 0)?.handin;
  const name = /^(submissions[\s\d_-]*)?$/i.test(own) ? `Boards ${fingerprint ?? scores.problem}` : own;
  const taken = new Set(header.map((heading) => ASSIGNMENT.exec(heading.trim())?.[1]?.toLowerCase()));
  let heading = name;
  for (let count = 2; taken.has(heading.toLowerCase()) || header.slice(0, 3).includes(heading); count++)
    heading = `${name} ${count}`;
  return heading;
}

function pointsRow({ rows, people }: Roster): number {
  return rows.findIndex(([first = ''], row) => row > 0 && row < (people[0]?.row ?? 0) && first.trim() !== '');
}
