// The class's page: a heading that reads by itself, and the class as data for the script in page/class/.
import { nameOf } from '../../classes/names.js';
import type { ClassResults } from '../../classes/results.js';
import type { Row } from '../../grading/row.js';
import { MOST_FAILURES } from '../../grading/sample.js';
import { shellWord } from '../../text/terminal.js';
import { translatedRow } from '../cases.js';
import { badge, catalogueFor, documentOf } from '../document.js';
import { markup } from '../markup.js';
import type { ClassData } from '../page/class/data.js';
import type { ClassReportOptions } from '../report.js';
import { translatedEntry } from './translated.js';
import { classInWords, detailOf, sharersOf } from './wording.js';

export async function classPage(results: ClassResults, options: ClassReportOptions = {}): Promise<string> {
  const { scores, whole = scores } = results;
  const { language = scores.language ?? 'en', rerun } = options;
  const catalogue = catalogueFor(language);
  const { translate } = catalogue;
  const share = Math.floor(MOST_FAILURES / scores.students.length);
  const failures: Row[][] = [];
  const drawings: Record<number, Pick<Row, 'problem' | 'board'>> = {};
  for await (const { rows } of results.students()) {
    const failed = rows.filter(({ verdict }) => verdict !== 'AC');
    failures.push(
      failed.slice(0, share).map(({ student, studentId, ...row }) => translatedRow(row, catalogue)),
    );
    if (!scores.boards) continue;
    for (const [place, { problem, board }] of rows.entries())
      if (board) drawings[place] ??= { problem, board };
  }

  const students = scores.students.map((entry) => translatedEntry(entry, catalogue));
  const shown = new Set(scores.students);
  const file = scores.decisions?.replace(/\.(xlsx|tsv|txt)$/i, '.csv') ?? 'decisions.csv';
  const folder = shellWord(scores.batch.replace(/\.zip$/i, ''));
  const data: ClassData = {
    name: `${scores.batch} ${scores.set ?? scores.problem}`,
    problem: scores.problem,
    students,
    failures,
    boards: scores.boards?.map((board, place) => ({ ...board, ...drawings[place] })) ?? [],
    mistakes: scores.mistakes?.map((one) => ({ ...one, description: translate(one.description) })) ?? [],
    sharers: results.whole ? [] : sharersOf(scores),
    strays: scores.strays,
    warnings: scores.warnings.map(translate),
    otherDecisions: whole.students.filter((entry) => !shown.has(entry)).map(({ decision = {} }) => decision),
    rerun: rerun ?? {
      file,
      command: `board-grader upload ${folder} --bucket BUCKET --wait`,
      isInBucket: true,
    },
  };
  const status = catalogue.scores.status[scores.status];
  const rows = students.map(
    (entry) =>
      markup`<tr><td>${nameOf(entry)}</td><td>${entry.score ?? catalogue.scores.status[entry.status]}</td><td>${detailOf(entry, catalogue.scores)}</td></tr>\n`,
  );
  const body = markup`<header>
<h1>${badge(scores.status === 'scored', status)} ${scores.batch}</h1>
<p id="totals">${classInWords(scores, catalogue.scores)}</p>
</header>
<main></main>
<noscript><p class="note">${catalogue.classPage.noScript}</p><table>${rows}</table></noscript>`;
  return documentOf({ kind: 'class', language, title: `${scores.batch}: ${status}`, body, data });
}
