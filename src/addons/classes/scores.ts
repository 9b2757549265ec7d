// What scoring a class gives. It is the content of scores.json, and so part of the public contract.
import type { Row } from '../../core/grading/row.js';
import type { Counts } from '../../core/grading/tally.js';
import type { ProblemId } from '../../core/puzzles/problems.js';
import type { Language } from '../../core/text/catalogue/languages.js';
import type { MessageCode } from '../../core/text/catalogue/message.js';
import type { StoredMessage, StoredWarnings } from '../../core/text/catalogue/stored.js';
import type { Reason, Review } from './review.js';

/** What the students hand in. */
export type HandInKind = 'answers' | 'tests' | 'programs';

export interface Person {
  /** As the download names them. */
  readonly student: string;
  /** The platform's. */
  readonly id?: string;
  /** The roster's, where that is another. */
  readonly name?: string;
  /** The id in a platform's roster, for a hand-in that did not come from the platform. */
  readonly rosterId?: string;
  /** There is a roster, and it has no row for them. */
  readonly notOnRoster?: true;
  readonly studentNumber?: string;
  /** Their group on the platform, and its id there if its hand-in is known. */
  readonly group?: string;
  readonly groupId?: string;
  /** The student whose hand-in is this one's too, by a decision. */
  readonly with?: string;
  readonly late?: true;
  /** The days begun. Undefined where nothing says. */
  readonly daysLate?: number;
  readonly draft?: true;
  /** The teacher has opened a new attempt, which is not handed in yet. */
  readonly reopened?: true;
  /** What the platform says of the hand-in, where that is not understood. */
  readonly platformStatus?: string;
}

/** What a hand-in earned. Its message says why there is no score, or why a program has none of its boards right. */
export interface Marks extends StoredMessage {
  /** Out of 100. */
  readonly score: number;
  /** What it would be with the boards that are void. */
  readonly beforeVoid?: number;
  readonly groups?: readonly {
    readonly group: string;
    /** Its share of the score, out of 100. */
    readonly weight?: number;
    readonly right: number;
    readonly total: number;
    readonly score: number;
  }[];
  /** For tests: the names of the known mistakes. */
  readonly caught?: readonly string[];
  readonly missed?: readonly string[];
  /** For programs: the file that was run, and a small board outside the set on which it fails. */
  readonly program?: string;
  readonly counterexample?: Row;
}

/** Stands in place of the fingerprint of a student's files. */
export const NO_FILES = 'none';

export interface StudentScore extends Person, Partial<Marks>, Partial<Review> {
  /** `review`: a person has to look. `missing`: nothing was handed in. Neither has a score. */
  readonly status: 'scored' | 'review' | 'missing';
  /** For a review: the score as the hand-in was read. */
  readonly provisional?: number;
  /** The score before the decision, the penalty and the adjustment. */
  readonly computed?: number;
  readonly decided?: number;
  /** The decided score is the grade that the platform has. */
  readonly gradedOnPlatform?: true;
  /** The reason of the review that the decision settles. */
  readonly settled?: Reason;
  readonly penalty?: number;
  readonly adjust?: number;
  readonly comment?: string;
  /** The student's row of the decisions, by its headings. */
  readonly decision?: Readonly<Record<string, string>>;
  /** The fingerprint of the files. */
  readonly handin?: string;
  /** The student's rows, and how many have each verdict. */
  readonly total?: number;
  readonly counts?: Readonly<Counts>;
  /** The first hundred. */
  readonly files: readonly string[];
}

/** Two students, or a whole group whose boards would otherwise pass for public. */
export interface Copy {
  readonly students: readonly [string, string, ...string[]];
  /** The platform's, to tell students of one name apart. */
  readonly ids?: readonly string[];
  /** How many boards they have in common. */
  readonly shared: number;
}

/** The same as it is shown: pairs that are one group are joined. */
export interface Sharers {
  /** Their places among the students. */
  readonly places: readonly number[];
  readonly shared: number;
  /** The boards that there is room for, each as the first few students wrote it, and the files that those are in. */
  readonly boards: readonly (readonly string[])[];
  readonly files?: readonly (readonly string[])[];
}

/** How the class did on one board of the set. */
export interface BoardResult {
  readonly id: string;
  readonly answer?: string;
  readonly right: number;
  readonly total: number;
  /** The wrong answer that most gave, if two or more did. */
  readonly commonWrong?: { readonly answer: string; readonly count: number };
}

/** Its code is that of its description. */
export interface MistakeResult extends Partial<MessageCode> {
  readonly name: string;
  readonly description: string;
  /** How many students' tests catch it. */
  readonly caughtBy: number;
}

/** What is known of an assignment before any hand-in is marked. */
export interface AssignmentFacts {
  readonly batch: string;
  /** Undefined for a set of several problems. */
  readonly problem?: ProblemId;
  readonly kind: HandInKind;
  readonly platform?: string;
  /** The ids of the boards that count for nobody. */
  readonly void?: readonly string[];
  /** Their numbers on the handout. */
  readonly voidNumbers?: readonly number[];
  readonly latePenalty?: number;
  /** The cells of the column `setting`, with which saved decisions keep this run's settings. */
  readonly settings?: readonly string[];
  /** From an assignment's settings, for its gradebook and its pages. */
  readonly column?: string;
  readonly language?: Language;
  readonly decisions?: string;
  /** The files that belong to nobody. */
  readonly strays: readonly string[];
}

export interface Scores extends AssignmentFacts, StoredWarnings {
  readonly format: 1;
  /** `review` if any student is. */
  readonly status: 'scored' | 'review';
  /** The fingerprint of the boards. */
  readonly set?: string;
  readonly students: readonly StudentScore[];
  readonly copies: readonly Copy[];
  readonly sharers?: readonly Sharers[];
  readonly boards?: readonly BoardResult[];
  readonly mistakes?: readonly MistakeResult[];
  readonly warnings: readonly string[];
}

export function outOf100(share: number): number {
  return Math.round(share * 10_000) / 100;
}

export function penaltyFor(daysLate = 0, latePenalty = 0): number {
  return outOf100((latePenalty * daysLate) / 100);
}

/** The score that counts, from the computed or decided one. */
export function finalScore(base: number, penalty: number, adjust: number): number {
  return outOf100(Math.min(Math.max(base - penalty + adjust, 0), 100) / 100);
}

export function statusOf(students: readonly StudentScore[]): Scores['status'] {
  return students.some(({ status }) => status === 'review') ? 'review' : 'scored';
}

export type Weights = Readonly<Record<string, number>>;

export interface ScoreOptions {
  readonly problem?: ProblemId;
  /** The path of the teacher's boards. Without it, the students hand in tests of their own. */
  readonly boards?: string;
  /** The paths of tables, in CSV or .xlsx. */
  readonly roster?: string;
  readonly decisions?: string;
  /** The ids or numbers of boards that count for nobody. */
  readonly void?: readonly (string | number)[];
  /** Points out of 100 for each day begun. */
  readonly latePenalty?: number;
  /** A glob with `{student}` in it, which says who wrote what. */
  readonly layout?: string;
  /** For folders of the boards. */
  readonly weights?: Weights;
}
