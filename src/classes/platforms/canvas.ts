import { idsIn } from './plain-roster.js';
import {
  byStudent,
  type Cells,
  type Enrolled,
  type NamedFile,
  type Platform,
  type Roster,
  scaled,
  withGrades,
} from './platform.js';

export const canvas: Platform = {
  name: 'Canvas',
  pattern:
    /^[^/]*\/(?<student>[^/]*?)(?<late>_LATE|_late|(?<=\/)LATE_anon)?_(?<id>\d+|(?<=anon_|anon_LATE_)[a-zA-Z\d]{5})_(?:(?<fileId>\d+)_|(?=(?:text|link)\.html$))(?<file>[^/]+)$/s,
  fits(files, shareOfAll) {
    const fileIds = files.flatMap(({ fileId }) => fileId ?? []);
    return shareOfAll >= 0.5 && new Set(fileIds).size === fileIds.length;
  },
  amend: withoutResendMarks,
  peopleIn,
  gradebook(roster, scores, earlier) {
    const title = scores.batch.replace(/\.zip$/i, '').replace(/^[\s=+@-]+/, '');
    const columnIn = ({ rows }: Roster): number => rows[0]?.indexOf(title, 2) ?? -1;
    const book = columnIn(roster) === -1 ? withColumn(roster, title) : roster;
    const gradeOf = (score: number): string => scaled(score, '100', roster.separator === ';');
    return withGrades(
      book,
      scores,
      columnIn(book),
      gradeOf,
      earlier && { book: earlier, column: columnIn(earlier) },
    );
  },
};

/** A name that is sent again gains `-1`. Where taking that off makes two names one, it was the student's own. */
function withoutResendMarks(files: readonly NamedFile[]): NamedFile[] {
  const bare = (file: string): string => file.replace(/-\d\d?(?=\.\w+$)/, '');
  return byStudent(files).flatMap((own) => {
    const counts = new Map<string, number>();
    for (const { file } of own) counts.set(bare(file), (counts.get(bare(file)) ?? 0) + 1);
    return own.map((one) => (counts.get(bare(one.file)) === 1 ? { ...one, file: bare(one.file) } : one));
  });
}

function peopleIn(table: Cells): Enrolled[] | undefined {
  const [header = []] = table;
  const hasSections = header.some((heading) => /^(section|섹션)$/i.test(heading));
  if (!/^(student|학생)$/i.test(header[0] ?? '') || header[1] !== 'ID' || !hasSections) return undefined;
  return table.flatMap((cells, row) => {
    const [name = '', id = ''] = cells;
    const isPlaceholder = /^(student, test|test student|학생, 테스트|테스트,? 학생)$/i.test(name);
    return /^\d+$/.test(id) ? { name, id, aliases: [name, ...idsIn(header, cells)], row, isPlaceholder } : [];
  });
}

/** Canvas takes an unknown column as a new assignment, and its maximum from the row of points. */
function withColumn(roster: Roster, heading: string): Roster {
  const [header = []] = roster.rows;
  const points = roster.rows.slice(1, roster.people[0]?.row).find(([first = '']) => first.trim() !== '');
  const rows = roster.rows.map((cells) => [
    ...header.map((_, place) => cells[place] ?? ''),
    cells === header ? heading : cells === points ? '100' : '',
  ]);
  return { ...roster, rows };
}
