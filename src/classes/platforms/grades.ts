// What every platform's gradebook does alike.
import { namesInWords } from '../../text/figures.js';
import type { Enrolled, GradebookRequest } from './platform.js';

export interface Grading {
  /** The student's score as a grade. */
  gradeOf(score: number, person: Enrolled): string;
  /** The grade in the roster, and the one in the earlier gradebook. */
  existing(person: Enrolled): string;
  earlier(person: Enrolled): string;
}

/**
 * The new grade of each student who has a score, or else one that differs from the roster's in the earlier gradebook.
 * The notes name each grade that is replaced or kept.
 */
export function newGrades(
  { roster, scores }: GradebookRequest,
  { gradeOf, existing, earlier }: Grading,
): { grades: Map<Enrolled, string>; notes: string[] } {
  const enrolled = scores.students.filter(({ notOnRoster }) => !notOnRoster);
  const byId = new Map(enrolled.map(({ rosterId, id, score }) => [rosterId ?? id, score]));
  const grades = new Map<Enrolled, string>();
  const [replaced, kept]: [string[], string[]] = [[], []];
  for (const person of roster.people) {
    const score = byId.get(person.id);
    const typed = earlier(person) === existing(person) ? '' : earlier(person);
    const grade = score === undefined ? typed : gradeOf(score, person);
    if (grade === '') continue;
    grades.set(person, grade);
    if (score === undefined) kept.push(`${person.name} (${grade})`);
    const others = [existing(person), typed].filter(
      (old) => old !== '' && old !== grade && numberIn(old) !== numberIn(grade),
    );
    if (others.length > 0)
      replaced.push(`Replaces the grade of ${person.name}: ${others.join(' and ')} becomes ${grade}.`);
  }
  const ungraded = scores.students.filter(({ notOnRoster, score }) => notOnRoster && score !== undefined);
  const notes = [
    kept.length > 0 && `These have no score, and keep their grade from the earlier file: ${kept.join(', ')}.`,
    ungraded.length > 0 &&
      `These have a score, but no row in the roster: ${namesInWords(
        ungraded.map(({ student }) => student),
        ungraded.length,
        20,
      )}.`,
  ];
  return { grades, notes: [...replaced, ...notes.filter((note) => note !== false)] };
}

/** NaN unless the cell is a plain number, with a decimal point or comma. */
export function numberIn(cell = ''): number {
  return /^\s*\d+([.,]\d+)?\s*$/.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
}

/** With a decimal comma where the platform writes one. */
export function scaled(score: number, most: string, hasComma = most.includes(',')): string {
  const grade = (Math.round(score * numberIn(most) + 1e-9) / 100).toFixed(2);
  return hasComma ? grade.replace('.', ',') : grade;
}
