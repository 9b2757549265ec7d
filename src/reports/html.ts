// The report page: a heading that reads by itself, and the rows as data for the script in page/.
import { createHash } from 'node:crypto';
import type { Outcome } from '../grading/outcome.js';
import { MOST_FAILURES, type SampledRow } from '../grading/sample.js';
import type { FolderTotals } from '../grading/tally.js';
import { countInWords, namesInWords, plural } from '../text/figures.js';
import { printableJson } from '../text/terminal.js';
import { Markup, markup } from './markup.js';
import type { PageData } from './page/data.js';
import { ASSETS } from './page-assets.js';
import type { ReportSource } from './report.js';
import { describeCase } from './text.js';
import { failuresOf, gravestFirst, ignoredInWords, totalsInWords, usageInWords } from './totals.js';

const SHOWN_WITHOUT_SCRIPT = 100;

/** What a page says, be it about a batch, a class or one student. */
export interface Page {
  readonly title: string;
  readonly status: { readonly label: string; readonly isGood: boolean };
  readonly lead: string;
  readonly warnings: readonly string[];
  /** Stands between the heading and the cases. */
  readonly details?: Markup;
  readonly totals: Pick<Outcome, 'total' | 'counts'> & {
    readonly folders?: readonly Readonly<FolderTotals>[];
  };
  readonly rows: readonly SampledRow[];
  /** The command that shows the failures for which the page has no room. */
  readonly rest?: string;
  /** The answers are students', and not stored ones. */
  readonly isClass?: boolean;
}

export async function* htmlReport({
  batch,
  program,
  outcome,
  sample,
  page,
}: ReportSource): AsyncGenerator<string> {
  yield (await page?.()) ?? batchPage(batch, await outcome(), await sample(), program);
}

export function batchPage(
  batch: string,
  outcome: Outcome,
  sample: readonly SampledRow[],
  program?: string,
): string {
  return renderPage({
    title: program === undefined ? batch : `${program} on ${batch}`,
    status: { label: outcome.status, isGood: outcome.status === 'passed' },
    lead: outcome.message ?? totalsInWords(outcome),
    warnings: outcome.warnings,
    details: markup`${outcome.peak && markup`<p class="note">The most that a run used: ${usageInWords(outcome.peak)}.</p>`}${outcome.ignoredCount > 0 && markup`<p class="note">${ignoredInWords(outcome, 100)}</p>`}\n${folderTable(outcome)}`,
    totals: outcome,
    rows: outcome.message === undefined ? sample : [],
    rest: `board-grader ${program === undefined ? 'grade PATH (or results BATCH)' : 'judge …'} --format csv`,
  });
}

export function renderPage(page: Page): string {
  const { title, status, lead, warnings, details, totals, isClass } = page;
  const rows = gravestFirst(page.rows);
  const failures = rows.filter(({ verdict }) => verdict !== 'AC');
  const data: PageData = {
    rows,
    counts: totals.counts,
    folders: totals.folders?.map(({ folder }) => folder) ?? [],
    isClass,
  };
  const policy = `default-src 'none'; script-src '${hashOf(ASSETS.script)}'; style-src '${hashOf(ASSETS.style)}'`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="board-grader">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}: ${status.label}</title>
<style>${new Markup(ASSETS.style)}</style>
</head>
<body>
<header>
<h1>${badge(status.isGood, status.label)} ${title}</h1>
<p><span id="totals">${lead}</span>${failuresOf(totals) > 0 && markup` <b id="failures">${plural(failuresOf(totals), 'failure')}</b>`}</p>
${warnings.map((warning) => markup`<p class="warning">Warning: ${warning}${/warnings in (its|their) row/.test(warning) && markup` <a href="#verdict=warned">Show them.</a>`}</p>`)}
${failures.length < failuresOf(totals) && leftOut(page, failures)}
${details}
</header>
<main></main>
<noscript><p class="note">With scripts, this page shows every case and plays its proof.</p>
<pre>${failures
    .slice(0, SHOWN_WITHOUT_SCRIPT)
    .flatMap((row) => describeCase(row, {}))
    .join('\n')}</pre></noscript>
<script type="application/json" id="data">${new Markup(printableJson(JSON.stringify(data)).replaceAll('<', '\\u003c'))}</script>
<script>${new Markup(ASSETS.script)}</script>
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

export function folderLink(folder: string): Markup {
  return markup`<a href="#${new URLSearchParams({ folder }).toString()}">${folder}</a>`;
}

function folderTable({ folders }: Outcome): Markup | false {
  const rows = folders.map((totals) => {
    const hasPassed = failuresOf(totals) === 0;
    return markup`<tr><th scope="row">${folderLink(totals.folder)}</th><td>${badge(hasPassed, hasPassed ? 'passed' : 'failed')}</td><td class="figures">${totalsInWords(totals)}</td></tr>\n`;
  });
  const open = folders.length <= 12 && markup` open`;
  return (
    folders.length > 1 &&
    markup`<details class="folders"${open}><summary>${plural(folders.length, 'folder')}</summary><table>${rows}</table></details>`
  );
}

function leftOut({ totals, rest }: Page, shown: readonly SampledRow[]): Markup {
  const kept = new Map<string | undefined, number>();
  for (const { folder } of shown) kept.set(folder, (kept.get(folder) ?? 0) + 1);
  const cut = (totals.folders ?? []).flatMap((one) => {
    const count = failuresOf(one) - (kept.get(one.folder) ?? 0);
    return count > 0 ? `${one.folder} (${countInWords(count)})` : [];
  });
  const whose = cut.length > 0 ? `: ${namesInWords(cut, cut.length, 100)}` : '';
  return markup`<p class="warning" id="left-out">This page has room for ${countInWords(MOST_FAILURES)} failures, and leaves out the last ${countInWords(failuresOf(totals) - shown.length)}${whose}. To see them, run <code>${rest}</code>.</p>`;
}
