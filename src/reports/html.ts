import { createHash } from 'node:crypto';
import { placeName } from '../batches/entries.js';
import type { Outcome } from '../grading/outcome.js';
import type { Row, Verdict } from '../grading/row.js';
import { SAMPLE_A_VERDICT } from '../grading/tally.js';
import { countInWords, plural } from '../text/figures.js';
import { drawBoard } from './drawing.js';
import { Markup, markup } from './markup.js';
import { proofsOf } from './proofs.js';
import type { ReportSource } from './report.js';
import { gravestFirst, ignoredInWords, totalsInWords, verdictCounts } from './totals.js';

// The build puts the bundles of src/reports/page here.
declare const PAGE_SCRIPT: string;
declare const PAGE_STYLE: string;

const OPEN_AT_FIRST = 3;

const MEANINGS: Readonly<Record<Verdict, string>> = {
  AC: 'right',
  CE: 'does not build',
  WA: 'wrong answer',
  TLE: 'too slow',
  RE: 'crashed',
  OLE: 'too much output',
  BAD_BOARD: 'board breaks the rules',
  BAD_EXPECTED: 'impossible answer',
  UNREADABLE: 'could not be read',
  NO_BOARD: 'answer without a board',
  NO_EXPECTED: 'board without an answer',
};

/** What a page says, be it about a batch, a class or one student. */
export interface Page {
  readonly title: string;
  readonly status: { readonly label: string; readonly isGood: boolean };
  readonly lead: string;
  readonly warnings: readonly string[];
  /** Stands between the heading and the cases. */
  readonly details?: Markup;
  readonly totals: Pick<Outcome, 'total' | 'counts'>;
  readonly rows: readonly Row[];
}

export async function* htmlReport({
  batch,
  program,
  outcome,
  sample,
  page,
}: ReportSource): AsyncGenerator<string> {
  yield (await page?.()) ??
    batchPage(program === undefined ? batch : `${program} on ${batch}`, await outcome(), await sample());
}

export function batchPage(batch: string, outcome: Outcome, sample: readonly Row[]): string {
  return renderPage({
    title: batch,
    status: { label: outcome.status, isGood: outcome.status === 'passed' },
    lead: outcome.message ?? totalsInWords(outcome),
    warnings: outcome.warnings,
    details: markup`${outcome.ignoredCount > 0 && markup`<p class="note">${ignoredInWords(outcome, 100)}</p>`}\n${folderTable(outcome)}`,
    totals: outcome,
    rows: outcome.message === undefined ? sample : [],
  });
}

/** The page reads without its script, which adds the filters and the players. */
export function renderPage({ title, status, lead, warnings, details, totals, rows: sample }: Page): string {
  const rows = gravestFirst(sample);
  const policy = `default-src 'none'; script-src '${hashOf(PAGE_SCRIPT)}'; style-src '${hashOf(PAGE_STYLE)}'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="board-grader">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}: ${status.label}</title>
<style>${new Markup(PAGE_STYLE)}</style>
</head>
<body>
<header>
<h1>${badge(status.isGood, status.label)} ${title}</h1>
<p id="totals">${lead}</p>
${warnings.map((warning) => markup`<p class="warning">Warning: ${warning}</p>`)}
${details}
</header>
<main>
${rows.length > 0 && filters(totals)}
${rows.length < totals.total && leftOut(totals.total - rows.length)}
${rows.map((row, index) => caseSection(row, index < OPEN_AT_FIRST && row.verdict !== 'AC'))}
</main>
<script>${new Markup(PAGE_SCRIPT)}</script>
</body>
</html>
`.text;
}

function hashOf(source: string): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}

export function badge(isGood: boolean, label: string): Markup {
  return markup`<span class="badge ${isGood ? 'good' : 'bad'}">${isGood ? '✓' : '✗'} ${label}</span>`;
}

function folderTable({ folders }: Outcome): Markup | false {
  const rows = folders.map((totals) => {
    const hasPassed = totals.counts.AC === totals.total;
    return markup`<tr><th scope="row">${totals.folder}</th><td>${badge(hasPassed, hasPassed ? 'passed' : 'failed')}</td><td>${totalsInWords(totals)}</td></tr>\n`;
  });
  const open = folders.length <= 12 && markup` open`;
  return (
    folders.length > 1 &&
    markup`<details class="folders"${open}><summary>${plural(folders.length, 'folder')}</summary><table>${rows}</table></details>`
  );
}

function filters(outcome: Page['totals']): Markup {
  const choice = (value: string, label: string): Markup =>
    markup`<label><input type="radio" name="verdict" value="${value}"${value === '' && markup` checked`}> ${label}</label>`;
  return markup`<form id="filters" hidden>
<fieldset aria-label="Verdict">${choice('', 'All')}${verdictCounts(outcome).map(([verdict, count]) => choice(verdict, `${verdict} ${countInWords(count)}`))}</fieldset>
<input type="search" name="search" placeholder="Search ids, files and messages" aria-label="Search">
<output></output>
</form>`;
}

function leftOut(count: number): Markup {
  return markup`<p class="note" id="left-out">This page shows the first ${SAMPLE_A_VERDICT} cases of each verdict, and leaves out ${plural(count, 'case')}. The formats csv and jsonl have every row.</p>`;
}

function caseSection(row: Row, isOpen: boolean): Markup {
  const facts = {
    Student: row.student,
    Expected: row.expected,
    Output: row.output,
    Answer: row.answer,
    Time: row.milliseconds === undefined ? undefined : `${row.milliseconds} ms`,
    Errors: row.stderr,
    Where: row.where ? placeName(row.where) : row.file,
  };
  return markup`<details class="case" data-verdict="${row.verdict}"${isOpen && markup` open`}>
<summary>${badge(row.verdict === 'AC', row.verdict)} <b>${row.id}</b> <span class="note">${[row.problem, MEANINGS[row.verdict]].filter(Boolean).join(' · ')}</span></summary>
${row.message && markup`<p>${row.message}</p>`}
<dl>${Object.entries(facts).map(([name, value]) => value !== undefined && markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${row.warnings?.map((warning) => markup`<p class="warning">${warning}</p>`)}
${figures(row)}
</details>\n`;
}

function figures(row: Row): Markup | Markup[] | undefined {
  const picture = row.board ? markup`<pre>${drawBoard(row.board, row.fault).join('\n')}</pre>` : undefined;
  const players = proofsOf(row)?.proofs.map(
    ({ title, moves }) =>
      markup`<figure data-problem="${row.problem}" data-board="${row.board}" data-moves="${moves}"><figcaption>${title}</figcaption><div>${picture}<code>${moves}</code></div></figure>`,
  );
  return players ?? picture;
}
