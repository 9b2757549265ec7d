// The class's page, and each student's own.
import { nameOf } from '../../classes/names.js';
import type { ClassResults } from '../../classes/results.js';
import type { Scores, StudentScore } from '../../classes/scores.js';
import type { Row } from '../../grading/row.js';
import { rowsOfSample } from '../../grading/sample.js';
import { addChunk, countVerdict, emptyTally } from '../../grading/tally.js';
import { badge, folderLink, renderPage } from '../html.js';
import { type Markup, markup } from '../markup.js';
import { classInWords, commonWrongInWords, copiesInWords, detailOf, warningsOf } from './wording.js';

export async function classPage(results: ClassResults): Promise<string> {
  const { scores } = results;
  const tally = emptyTally();
  for await (const { entry, rows } of results.students())
    addChunk(tally, {
      folder: nameOf(entry),
      items: rows.filter(({ verdict }) => verdict !== 'AC').map((row) => ({ row })),
      ignored: [],
    });
  const students = scores.students.map((entry) => [
    entry.total === (entry.counts?.AC ?? 0) || entry.total === undefined
      ? nameOf(entry)
      : folderLink(nameOf(entry)),
    entry.score ?? badge(false, entry.status),
    detailOf(entry),
  ]);
  const boards = scores.boards?.map((board) => [
    board.id,
    `${board.right} of ${board.total}`,
    board.answer ?? '',
    commonWrongInWords(board),
  ]);
  const mistakes = scores.mistakes?.map(({ name, description, caughtBy }) => [name, caughtBy, description]);
  return renderPage({
    title: scores.batch,
    status: { label: scores.status, isGood: scores.status === 'scored' },
    lead: classInWords(scores),
    warnings: warningsOf(scores),
    details: markup`${[
      table('Students', ['Student', 'Score', ''], students),
      table(
        'Boards in common',
        [],
        copiesInWords(scores).map((copy) => [copy]),
      ),
      table('Boards', ['Board', 'Right', 'Answer', ''], boards),
      table('Known mistakes', ['Mistake', 'Caught by', ''], mistakes),
    ]}`,
    totals: tally,
    rows: rowsOfSample(tally.sample),
    rest: 'board-grader score HANDINS … --student NAME',
    isClass: true,
  });
}

/** It has nothing of any other student: no name, no figure of the class, and no word of copies. */
export function feedbackPage(
  { kind, mistakes = [] }: Scores,
  entry: StudentScore,
  rows: readonly Row[],
): string {
  const { score, missed = [], counterexample = [] } = entry;
  // A program can echo its input, so nothing of its runs on the set is shown.
  const shown =
    kind === 'programs' ? rows.filter(({ verdict }) => verdict === 'CE').concat(counterexample) : rows;
  const totals = emptyTally();
  for (const { verdict } of shown) countVerdict(totals, verdict);
  const unmet = mistakes
    .filter(({ name }) => missed.includes(name))
    .map(({ name, description }) => [name, description]);
  return renderPage({
    title: nameOf(entry),
    status: { label: score === undefined ? 'for review' : `${score} / 100`, isGood: score === 100 },
    lead: score === undefined ? `Your teacher will look at this hand-in. ${entry.message}` : detailOf(entry),
    warnings: [],
    details: markup`<p class="note">Handed in: ${entry.files.join(', ')}</p>${table('Mistakes that a program could make, and still pass your tests', [], unmet)}`,
    totals,
    isClass: true,
    rows: shown.map(({ student, studentId, ...row }) => row),
  });
}

function table(
  title: string,
  header: readonly string[],
  rows: readonly (readonly (Markup | string | number)[])[] = [],
): Markup | false {
  const head =
    header.length > 0 && markup`<tr>${header.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr>`;
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return (
    rows.length > 0 &&
    markup`<details open><summary>${title}</summary><table>${head}${body}</table></details>\n`
  );
}
