// The class's page: a heading that reads by itself, and the class as data for the script in page/.

import type { Row } from '../../../core/grading/row.js';
import { MOST_FAILURES } from '../../../core/grading/sample.js';
import { translatedRow } from '../../../core/reports/cases.js';
import { badge, documentOf } from '../../../core/reports/document.js';
import { markup } from '../../../core/reports/markup.js';
import type { Language } from '../../../core/text/catalogue/languages.js';
import { warningsIn } from '../../../core/text/catalogue/stored.js';
import { shellWord } from '../../../core/text/terminal.js';
import { fingerprintOf } from '../../suites/fingerprint.js';
import { nameOf } from '../names.js';
import type { ClassData } from '../page/data.js';
import { type ClassResults, studentsIn } from '../results.js';
import { NO_FILES } from '../scores.js';
import { CLASS_CATALOGUES, translatedEntry, translatedMistake } from './translated.js';
import { classInWords, detailOf } from './wording.js';

export interface ClassReportOptions {
  /** Of a page. */
  readonly language?: Language;
  /** How the teacher applies the decisions that the page saves. Without it, the class is in a bucket. */
  readonly rerun?: ClassData['rerun'] & { readonly download: string };
}

const SAMPLE_SIZE = 32;

export async function classPage(results: ClassResults, options: ClassReportOptions = {}): Promise<string> {
  const { scores, whole = scores } = results;
  const { language = scores.language ?? 'en', rerun } = options;
  const catalogue = CLASS_CATALOGUES[language];
  const { translate } = catalogue;
  const share = Math.floor(MOST_FAILURES / scores.students.length);
  const failures: Row[][] = [];
  const drawings: Record<number, Pick<Row, 'problem' | 'board'>> = {};
  for await (const { rows } of studentsIn(results)) {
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
  const upload = `board-grader upload ${shellWord(scores.batch.replace(/\.zip$/i, ''))} --bucket BUCKET --wait`;
  const names = new Set(students.map(nameOf));
  const previews = await results.previews();
  const handins = whole.students.flatMap(({ handin = NO_FILES }) => (handin === NO_FILES ? [] : handin));
  const data: ClassData = {
    name: `${scores.batch} ${scores.set ?? scores.problem}`,
    origin: fingerprintOf([scores.kind, rerun?.download ?? '']),
    sample: [...new Set(handins)].sort().slice(0, SAMPLE_SIZE),
    problem: scores.problem,
    latePenalty: scores.latePenalty,
    settings: scores.settings ?? [],
    students,
    failures,
    previews: Object.fromEntries(Object.entries(previews).filter(([name]) => names.has(name))),
    boards: scores.boards?.map((board, place) => ({ ...board, ...drawings[place] })) ?? [],
    mistakes: scores.mistakes?.map((one) => translatedMistake(one, catalogue)) ?? [],
    sharers: scores.sharers ?? [],
    strays: scores.strays,
    warnings: warningsIn(scores).map(translate),
    otherDecisions: whole.students.filter((entry) => !shown.has(entry)).map(({ decision = {} }) => decision),
    rerun: rerun ? { file: rerun.file, command: rerun.command } : { file, command: upload, isInBucket: true },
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
  return documentOf({ script: 'classes', language, title: `${scores.batch}: ${status}`, body, data });
}
