// What the text and the page say alike about a class.
import { placeName } from '../../batches/entries.js';
import type { Evidence } from '../../classes/review.js';
import type { BoardResult, Scores, StudentScore } from '../../classes/scores.js';
import { outOf100 } from '../../classes/scores.js';
import { countInWords, namesInWords, plural } from '../../text/figures.js';

export function nameOf({ student, name, id }: StudentScore): string {
  const other = id ?? (name === undefined ? undefined : student);
  return other === undefined || other === (name ?? student)
    ? (name ?? student)
    : `${name ?? student} (${other})`;
}

/** What is behind a score, or why there is none. */
export function detailOf({
  message,
  total = 0,
  counts,
  groups,
  caught,
  missed = [],
  late,
  status,
  provisional,
}: StudentScore): string {
  const right = `${counts?.AC ?? 0} of ${countInWords(total)}`;
  const marks = caught
    ? `${caught.length} of ${caught.length + missed.length} mistakes caught, ${right} cases right`
    : (groups?.map((one) => `${one.group} ${one.right}/${one.total}`).join(', ') ?? `${right} right`);
  const why = provisional ? `${message} As read, it scores ${provisional}.` : message;
  return [status === 'scored' && (!message || counts?.AC) && marks, why, late && 'late']
    .filter(Boolean)
    .join('; ');
}

export function evidenceInWords({ file, sheet, line, text }: Evidence): string {
  const place = placeName(sheet === undefined ? { file, line } : { file, sheet, row: line });
  return text === '' ? place : `${place}: ${text}`;
}

export function classInWords({ students }: Scores): string {
  const scores = students.flatMap(({ score }) => score ?? []);
  const countOf = (status: string): number => students.filter((student) => student.status === status).length;
  const mean = outOf100(scores.reduce((sum, score) => sum + score, 0) / scores.length / 100);
  const parts = [
    scores.length > 0 && `${countInWords(scores.length)} scored (mean ${mean})`,
    countOf('review') > 0 && `${countInWords(countOf('review'))} for review`,
    countOf('missing') > 0 && `${countInWords(countOf('missing'))} missing`,
  ];
  return [plural(students.length, 'student'), ...parts.filter(Boolean)].join(', ');
}

export function warningsOf({ warnings, strays }: Scores): string[] {
  return strays.length > 0
    ? [...warnings, `These files belong to nobody: ${namesInWords(strays, strays.length, 20)}.`]
    : [...warnings];
}

export function copiesInWords({ copies, students }: Scores): string[] {
  const names = new Map(students.map((entry) => [entry.id ?? entry.student, nameOf(entry)]));
  return copies.map(
    ({ students: pair, ids = pair, shared }) =>
      `${ids.map((id, index) => names.get(id) ?? pair[index]).join(' and ')} have ${shared} boards in common.`,
  );
}

export function commonWrongInWords({ commonWrong }: BoardResult): string {
  return commonWrong
    ? `${countInWords(commonWrong.count)} said ${commonWrong.answer.replace('\n', ' ')}`
    : '';
}
