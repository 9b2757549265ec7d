import { GraderError } from '../../errors.js';
import { idsIn, NAME } from './plain-roster.js';
import { type Cells, type Enrolled, type Platform, scaled, withGrades } from './platform.js';

const GRADE = /^(grade|성적|점수)$/i;
const MAXIMUM = /^(maximum grade|최[대고] ?(성적|점수))$/i;

export const moodle: Platform = {
  name: 'Moodle',
  pattern: /^[^/]*\/(?<student>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_|$)(?<file>.*)$/s,
  peopleIn,
  gradebook(roster, scores, earlier) {
    const maximum = maximumColumn(roster.rows);
    if (maximum < 2)
      throw new GraderError(
        `${roster.file.path} has no maximum grade to scale to. Grade the assignment in points.`,
      );
    const gradeOf = (score: number, cells: readonly string[]): string => scaled(score, cells[maximum] ?? '');
    return withGrades(
      roster,
      scores,
      gradeColumn(roster.rows),
      gradeOf,
      earlier && { book: earlier, column: gradeColumn(earlier.rows) },
    );
  },
  // Moodle takes the folder's name apart at its underscores.
  feedbackPath: ({ id = '' }, name) =>
    /^\d{1,20}$/.test(id)
      ? `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file/feedback.html`
      : undefined,
};

/** The worksheet's headings are in the teacher's language, so it is known by `Participant 123` and a maximum. */
function peopleIn(table: Cells): Enrolled[] | undefined {
  const [header = [], ...body] = table;
  if (header.length < 3 || !body.every(([id = '']) => /^\D+\d+$/.test(id))) return undefined;
  if (maximumColumn(table) === -1 && !/^(Participant |참가자)/.test(body[0]?.[0] ?? '')) return undefined;
  // With blind marking, the status comes where the name would.
  const hasNames =
    NAME.test(header[1] ?? '') || new Set(body.map((cells) => cells[1])).size * 2 > body.length;
  return body.map((cells, index) => {
    const name = (hasNames ? cells[1] : cells[0]) ?? '';
    return {
      name,
      id: /\d+$/.exec(cells[0] ?? '')?.[0],
      aliases: [name, ...idsIn(header.with(0, ''), cells)],
      row: index + 1,
    };
  });
}

function maximumColumn([header = [], ...body]: Cells): number {
  const isShared = (cell: string, place: number): boolean =>
    /^\d+[.,]\d+$/.test(cell) && body.every((cells) => cells[place] === cell);
  const named = header.findIndex((heading) => MAXIMUM.test(heading));
  return named === -1 ? (body[0] ?? []).findLastIndex(isShared) : named;
}

function gradeColumn(table: Cells): number {
  const named = table[0]?.findIndex((heading) => GRADE.test(heading)) ?? -1;
  return named === -1 ? maximumColumn(table) - 1 : named;
}
