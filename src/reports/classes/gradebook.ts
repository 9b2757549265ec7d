// The roster again, with the scores and no other change, for upload to its platform.
import type { TextFile } from '../../batches/batch-file.js';
import type { ClassResults } from '../../classes/results.js';
import { type Roster, readRoster, valueOfCell } from '../../classes/roster.js';
import { GraderError } from '../../errors.js';
import { inert } from '../csv.js';

function gradebookRoster(file: TextFile | undefined): Roster {
  const roster = file && readRoster(file);
  if (roster?.platform === 'Canvas' || roster?.maximum !== undefined) return roster;
  throw new GraderError(
    roster?.platform
      ? `${roster.file.path} has no maximum grade to scale to. Grade the assignment in points.`
      : "--gradebook needs Moodle's grading worksheet or Canvas's export as the roster. For any other class, use --format csv.",
  );
}

/** `earlier` is the gradebook that this one replaces. A grade in it stays, for a student who has no score. */
export function gradebookOf({ scores, roster: file }: ClassResults, earlier?: Roster): string {
  const roster = gradebookRoster(file);
  const { separator, platform, maximum } = roster;
  const rows = roster.rows.map(({ cells }) => [...cells]);
  const quoted = (text: string): string =>
    /["\r\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
  const title = inert(scores.batch.replace(/\.zip$/i, ''));
  const columnIn = (book: Roster): number =>
    book.grade ??
    book.rows[0]?.cells.findIndex((cell, place) => place > 1 && valueOfCell(cell) === title) ??
    -1;
  const column = columnIn(roster) === -1 ? addColumn(rows, roster, quoted(title)) : columnIn(roster);

  const entries = new Map(scores.students.map((entry) => [entry.rosterId ?? entry.id, entry]));
  const earlierRows = new Map(
    earlier?.platform === platform ? earlier?.people.map(({ id, row }) => [id, earlier.rows[row]]) : [],
  );
  for (const { id, row } of roster.people) {
    const cells = rows[row] ?? [];
    const score = entries.get(id)?.score;
    const most = maximum === undefined ? '100' : valueOfCell(cells[maximum]);
    const typed = earlier && valueOfCell(earlierRows.get(id)?.cells[columnIn(earlier)]);
    if (score !== undefined)
      cells[column] = quoted(scaled(score, most, platform === 'Canvas' && separator === ';'));
    else if (typed && valueOfCell(cells[column]) === '') cells[column] = quoted(typed);
  }
  const mark = roster.file.untidiness.includes('byteOrderMark') ? '\ufeff' : '';
  return mark + rows.map((cells, index) => cells.join(separator) + roster.rows[index]?.end).join('');
}

/** Canvas takes an unknown column as a new assignment, and its maximum from the row of points. */
function addColumn(rows: string[][], { people }: Roster, heading: string): number {
  const column = rows[0]?.length ?? 0;
  const above = rows.slice(1, people[0]?.row);
  const points = above.find(([first]) => valueOfCell(first) !== '');
  for (const cells of rows.filter((row) => row.length > 1)) {
    while (cells.length < column) cells.push('');
    cells.push(cells === rows[0] ? heading : cells === points ? '100' : '');
  }
  return column;
}

/** With a decimal comma where the platform writes one. */
function scaled(score: number, most: string, hasComma: boolean): string {
  const grade = ((score / 100) * Number(most.replace(',', '.'))).toFixed(2);
  return hasComma || most.includes(',') ? grade.replace('.', ',') : grade;
}
