// The worksheet to upload. Moodle rewrites a comment or a rounded grade that is sent back to it, so neither is.
import { GraderError } from '../../../../core/errors.js';
import { quote } from '../../../../core/text/characters.js';
import { newGrades, numberIn } from '../grades.js';
import type { Cells, Enrolled, Gradebook, GradebookRequest } from '../platform.js';
import { columnsOf, participantIn, type WorksheetColumns } from './worksheet.js';

const BOX =
  '"Allow updating records that have been modified more recently in Moodle than in the spreadsheet"';

export function worksheetFor(request: GradebookRequest): Gradebook {
  const { roster, scores, earlier = [], replacesRoster } = request;
  const columns = columnsOf(roster.rows);
  const { grade, maximum, date } = columns;
  if (scores.column !== undefined)
    throw new GraderError(`--column is for Canvas. ${roster.file.path} is Moodle's, and has one grade.`);
  if (maximum < 2)
    throw new GraderError(
      `${roster.file.path} has no maximum grade to scale to. Grade the assignment in points, and use the worksheet as Moodle wrote it.`,
    );
  const cellOf = ({ row }: Enrolled, place: number): string => roster.rows[row]?.[place]?.trim() ?? '';
  const typed = gradesIn(earlier, roster.rows[0]?.[grade]);
  // Moodle dates each grade of its own, so one without a date was typed into the roster.
  const hasRecord = (person: Enrolled): boolean => /\d/.test(cellOf(person, date));
  const most = roster.rows[1]?.[maximum]?.trim() ?? '';
  const hasComma = most.includes(',');
  const decimals = most.split(/[.,]/)[1]?.length ?? 0;
  // A file that is the next run's roster keeps Moodle's grades. Rounded ones are kept by the record alone.
  const keepsGrades = replacesRoster && decimals >= 2;
  const emptied = (person: Enrolled): string | undefined =>
    decimals < 2 && replacesRoster && hasRecord(person) ? request.record?.[person.id ?? '']?.seen : undefined;
  const { grades, notes, ...rest } = newGrades(request, {
    keyOf: ({ id = '' }) => id,
    maximum: numberIn(most),
    hasComma,
    existing: (person) => cellOf(person, grade) || (emptied(person) ?? ''),
    earlier: ({ id }) => typed.get(id) ?? '',
    decimals,
  });
  const leftOut: string[] = [];
  const sent = (person: Enrolled): string => {
    const cell = grades.get(person) ?? (hasRecord(person) && !keepsGrades ? '' : cellOf(person, grade));
    if (numberIn(cell) >= 0) return cell.replace(/[.,]/, hasComma ? ',' : '.');
    if (cell !== '')
      leftOut.push(`Left out ${quote(cell)} for ${person.name}, which Moodle would take for 0.`);
    return '';
  };

  const places = replacesRoster
    ? placesForRoster(roster.rows, columns)
    : [0, grade, date].filter((one) => one >= 0);
  const rows = [
    places.map((place) => roster.rows[0]?.[place] ?? ''),
    ...roster.people.map((person) =>
      // One backslash can make Moodle lose every grade in the file.
      places.map((place) => (place === grade ? sent(person) : cellOf(person, place).replaceAll('\\', ''))),
    ),
  ];
  const needsBox = [...grades.keys()].some((person) => hasRecord(person) || cellOf(person, grade) !== '');
  const zeros = [...grades].flatMap(([{ name, id }, cell]) =>
    numberIn(cell) === 0 ? `${name} (${id})` : [],
  );
  const advice = [
    zeros.length > 0 &&
      `The newest Moodle skips a grade of 0. If these have none after the upload, enter it by hand: ${zeros.join(', ')}.`,
    date === -1 &&
      'warning: The worksheet has no column for the date of the grade, and Moodle will refuse the upload. Download the worksheet again.',
    'Upload the worksheet first, and the feedback zip after it.',
    needsBox
      ? `Some students have been graded before, so tick ${BOX}.`
      : `Tick ${BOX} only if grades or feedback went in after you downloaded the worksheet.`,
  ];
  return { rows, ...rest, notes: [...notes, ...leftOut, ...advice.filter((note) => note !== false)] };
}

function gradesIn([header = [], ...body]: Cells, heading = ''): Map<string | undefined, string> {
  const same = header.findIndex((one) => one.trim() === heading.trim());
  const place = same === -1 ? columnsOf([header, ...body]).grade : same;
  const graded = body.filter((cells) => participantIn(cells[0]) && cells[place]?.trim());
  return new Map(graded.map((cells) => [participantIn(cells[0])?.id, cells[place]?.trim() ?? '']));
}

/** All but the columns of free text, which stand on either side of the grade's date. */
function placesForRoster([header = [], ...body]: Cells, { maximum, date }: WorksheetColumns): number[] {
  const isPlain = (place: number): boolean =>
    place < date && body.every((cells) => /^-$|\d{4}.*\d:\d\d/.test(cells[place] ?? ''));
  return header
    .map((_, place) => place)
    .filter((place) => place <= maximum || place === date || isPlain(place));
}
