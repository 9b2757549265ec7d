// What there is to know of a learning platform. Each has a file beside this one, and a line in index.ts.
import type { Member } from '../../batches/batch.js';
import type { TextFile } from '../../batches/batch-file.js';
import type { Person, Scores, StudentScore } from '../scores.js';

export interface HandIn extends Person {
  readonly platform?: string;
  /** Under the names that the student gave them. None for a student who handed in nothing. */
  readonly files: readonly Member[];
}

/** A file of a download, with what its name says. */
export interface NamedFile {
  readonly member: Member;
  readonly student: string;
  readonly id: string;
  readonly file: string;
  readonly late?: string;
  readonly attempt?: string;
  readonly fileId?: string;
}

export type Cells = readonly (readonly string[])[];

export interface Enrolled {
  readonly name?: string;
  readonly id?: string;
  /** All that a hand-in of theirs might be named after. */
  readonly aliases: readonly string[];
  /** Its place among the roster's rows. */
  readonly row: number;
  /** Canvas's test student, who is never missing. */
  readonly isPlaceholder?: boolean;
}

export interface Roster {
  readonly file: TextFile;
  readonly separator: string;
  /** With the spaces around their cells, so that they can be written back as they were. */
  readonly rows: Cells;
  readonly people: readonly Enrolled[];
  readonly platform?: string;
}

export interface Platform {
  readonly name: string;
  /** Matches the download's name, a slash, and a path in it. Its groups are the fields of `NamedFile`. */
  readonly pattern: RegExp;
  /** Each student starts from a copy of the teacher's files. */
  readonly hasTemplate?: boolean;
  /** For names that people might also think of by themselves: whether these are really the platform's. */
  fits?(files: readonly NamedFile[], shareOfAll: number): boolean;
  /** Mends what one name alone cannot show. */
  amend?(files: readonly NamedFile[]): readonly NamedFile[];
  /** Undefined if the table is not this platform's roster. */
  peopleIn?(table: Cells): Enrolled[] | undefined;
  /** The rows to upload. `earlier` is the gradebook that they replace. */
  gradebook?(roster: Roster, scores: Scores, earlier?: Roster): Cells;
  /** Where a student's page goes in a zip of feedback. `name` is theirs, made fit for a file. */
  feedbackPath?(entry: StudentScore, name: string): string | undefined;
}

export function byStudent(files: readonly NamedFile[]): NamedFile[][] {
  const groups = new Map<string, NamedFile[]>();
  for (const file of files) if (!groups.get(file.id)?.push(file)) groups.set(file.id, [file]);
  return [...groups.values()];
}

/**
 * The roster's rows with a grade in `column` for each student who has a score. For the others, a grade that
 * was typed into the earlier gradebook stays.
 */
export function withGrades(
  roster: Roster,
  { students }: Scores,
  column: number,
  gradeOf: (score: number, cells: readonly string[]) => string,
  earlier?: { readonly book: Roster; readonly column: number },
): string[][] {
  const rows = roster.rows.map((cells) => [...cells]);
  const scores = new Map(students.map((entry) => [entry.rosterId ?? entry.id, entry.score]));
  const typed = new Map(
    earlier?.book.people.map(({ id, row }) => [id, earlier.book.rows[row]?.[earlier.column]]),
  );
  for (const { id, row } of roster.people) {
    const [cells = [], score] = [rows[row], scores.get(id)];
    cells[column] =
      score === undefined ? cells[column]?.trim() || (typed.get(id) ?? '') : gradeOf(score, cells);
  }
  return rows;
}

/** With a decimal comma where the platform writes one. */
export function scaled(score: number, most: string, hasComma = most.includes(',')): string {
  const grade = ((score / 100) * Number(most.replace(',', '.'))).toFixed(2);
  return hasComma ? grade.replace('.', ',') : grade;
}
