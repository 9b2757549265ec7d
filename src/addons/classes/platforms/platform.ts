// What there is to know of a learning platform. Each has a file or a folder beside this one, and a line in index.ts.
import type { Member } from '../../../core/batches/batch.js';
import type { TextFile } from '../../../core/batches/batch-file.js';
import { groupBy } from '../../../core/text/group-by.js';
import type { Review } from '../review.js';
import type { Person, Scores, StudentScore } from '../scores.js';

export interface HandIn extends Person {
  readonly platform?: string;
  /** Under the names that the student gave them. None for a student who handed in nothing. */
  readonly files: readonly Member[];
  /** Why these files may not all be this student's. */
  readonly doubt?: Review;
  /** The same for all students who have one hand-in between them. */
  readonly sharedAs?: string;
  /** The grade that these very files have on the platform, out of 100. */
  readonly platformScore?: number;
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
  readonly studentNumber?: string;
  /** All that a hand-in of theirs might be named after. */
  readonly aliases: readonly string[];
  /** Its place among the roster's rows. */
  readonly row: number;
  /** Canvas's test student, who is never missing. */
  readonly isPlaceholder?: boolean;
  /** The roster hides the name, and `name` stands in for it. */
  readonly isAnonymous?: boolean;
  readonly submission?: Submission;
}

/** What a roster says of a student's hand-in. */
export interface Submission
  extends Pick<HandIn, 'daysLate' | 'draft' | 'reopened' | 'platformStatus' | 'platformScore'> {
  /** Undefined if the roster's words do not say. */
  readonly exists?: boolean;
}

export interface Roster {
  readonly file: TextFile;
  readonly separator: string;
  /** With the spaces around their cells, so that they can be written back as they were. */
  readonly rows: Cells;
  readonly people: readonly Enrolled[];
  readonly platform?: string;
}

/** For each student: every grade that came from a score, the latest last, and the one that the roster last had. */
export type GradeRecord = Readonly<
  Record<string, { readonly written: readonly string[]; readonly seen?: string }>
>;

export interface GradebookRequest {
  readonly roster: Roster;
  readonly scores: Scores;
  /** The file that the gradebook replaces, into which the teacher may have typed grades. */
  readonly earlier?: Cells;
  readonly record?: GradeRecord;
  /** That file is the roster, and must serve as one again. */
  readonly replacesRoster: boolean;
  /** Grades that the grader did not write are replaced too. */
  readonly replacesGrades?: boolean;
  /** `scores` has only some of the class. */
  readonly isPartial?: boolean;
}

export interface Gradebook {
  readonly rows: Cells;
  readonly record: GradeRecord;
  /** For those whose grade will be the teacher's own: that grade out of 100, or NaN if it is no number. */
  readonly ownGrades: ReadonlyMap<StudentScore, number>;
  /** What the teacher should know before uploading it. */
  readonly notes: readonly string[];
}

export interface Platform {
  readonly name: string;
  /** Matches the download's name, a slash, and a path in it. Its groups are the fields of `NamedFile`. */
  readonly pattern: RegExp;
  /** Each student starts from a copy of the teacher's files. */
  readonly hasTemplate?: boolean;
  /** Reads again the names that can be taken apart in several ways. */
  withRosterIds?(files: readonly NamedFile[], roster: Roster): readonly NamedFile[];
  /** For names that people might also think of by themselves: whether these are really the platform's. */
  fits?(files: readonly NamedFile[], shareOfAll: number): boolean;
  /** Mends what one name alone cannot show. */
  amend?(files: readonly NamedFile[]): readonly NamedFile[];
  /** The places of its roster's own rows, from the header on. Undefined if the table is no such roster. */
  rosterRows?(table: Cells): number[] | undefined;
  /** `table` has only those rows. */
  peopleIn?(table: Cells): Enrolled[];
  /** Whether a hand-in with the person's id can be theirs, by its name. */
  isNamedAfter?(student: string, person: Enrolled): boolean;
  /** Where the hand-ins are groups', a hand-in for each member. */
  amongMembers?(handins: readonly HandIn[], roster: Roster): HandIn[] | undefined;
  /** The assignment's points, or NaN. */
  maximum?(roster: Roster, column: string | undefined): number;
  gradebook?(request: GradebookRequest): Gradebook;
  /** Where a page goes in a zip of feedback. `name` is the student's or the group's, made fit for a file. */
  feedbackPath?(entry: StudentScore, name: string): string | undefined;
}

export function byStudent(files: readonly NamedFile[]): NamedFile[][] {
  return [...groupBy(files, ({ id }) => id).values()];
}
