// What the text and the page say alike about a class.
import { placeName } from '../../../core/batches/entries.js';
import { nameList } from '../../../core/text/catalogue/say.js';
import { addWarning } from '../../../core/text/catalogue/stored.js';
import { signed } from '../../../core/text/figures.js';
import type { Evidence } from '../review.js';
import { say } from '../say.js';
import { type BoardResult, outOf100, type Scores, type StudentScore } from '../scores.js';
import { scores as english } from '../sentences/english/scores.js';

type Words = typeof english;

/** What is behind a score, or why there is none. */
export function detailOf(entry: StudentScore, words: Words = english): string {
  const { message, provisional, status, comment } = entry;
  const why = provisional && status === 'review' ? `${message} ${words.asRead(provisional)}` : message;
  const circumstances = [
    entry.group !== undefined && words.group(entry.group),
    entry.with !== undefined && words.with(entry.with),
    entry.late && words.late(entry.daysLate),
    entry.draft && words.draft,
    entry.reopened && words.reopened,
    entry.gradedOnPlatform && words.gradedOnPlatform,
    entry.platformStatus && entry.reason !== 'lateness-unknown' && words.platformStatus(entry.platformStatus),
  ];
  return [
    marksOf(entry, words),
    why,
    ...circumstances,
    changesOf(entry, words),
    comment && words.comment(comment),
  ]
    .filter(Boolean)
    .reduce<string>((text, part) => (text === '' ? `${part}` : `${text.replace(/\.$/, '')}; ${part}`), '');
}

function marksOf(
  { message, total, counts, groups, caught, missed = [] }: StudentScore,
  words: Words,
): string {
  const right = counts?.AC ?? 0;
  if (total === undefined || (message && right === 0)) return '';
  if (caught) return words.tests(caught.length, caught.length + missed.length, right, total);
  return (
    groups?.map((one) => `${one.group} ${one.right}/${one.total}`).join(', ') ?? words.right(right, total)
  );
}

/** The computed score and each change to it, if there is any. */
function changesOf(
  { computed, beforeVoid = computed, decided, penalty, adjust }: StudentScore,
  words: Words,
): string {
  const changes = [
    beforeVoid !== undefined && beforeVoid !== computed && words.beforeVoid(beforeVoid),
    decided !== undefined && words.decided(decided),
    penalty && words.penalty(penalty),
    adjust && words.adjust(signed(adjust)),
  ].filter(Boolean);
  return [
    ...(changes.length > 0 && computed !== undefined ? [words.computed(computed)] : []),
    ...changes,
  ].join(', ');
}

export function evidenceInWords({ file, sheet, line, text }: Evidence): string {
  const place = placeName(sheet === undefined ? { file, line } : { file, sheet, row: line });
  return text === '' ? place : `${place}: ${text}`;
}

export function classInWords({ students }: Scores, words: Words = english): string {
  const scores = students.flatMap(({ score }) => score ?? []);
  const countOf = (status: string): number => students.filter((student) => student.status === status).length;
  const mean = outOf100(scores.reduce((sum, score) => sum + score, 0) / scores.length / 100);
  const parts = [
    scores.length > 0 && words.scored(scores.length, mean),
    countOf('review') > 0 && words.forReview(countOf('review')),
    countOf('missing') > 0 && words.missing(countOf('missing')),
  ];
  return [words.students(students.length), ...parts.filter(Boolean)].join(', ');
}

/** The warnings of the scores, and one on the files that belong to nobody. */
export function warningsOf(scores: Scores): Pick<Scores, 'warnings' | 'warningCodes'> {
  const { warnings, warningCodes, strays } = scores;
  if (strays.length === 0) return { warnings, warningCodes };
  return addWarning(scores, say('stray-files', { names: nameList(strays) }));
}

export function commonWrongInWords({ commonWrong }: BoardResult, words: Words = english): string {
  return commonWrong ? words.commonWrong(commonWrong.count, inOneLine(commonWrong.answer)) : '';
}

/** An answer may have its moves on a second line. */
export function inOneLine(answer = ''): string {
  return answer.replace('\n', ' ');
}
