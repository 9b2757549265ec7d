import { placeName } from '../../batches/entries.js';
import type { Verdict } from '../../grading/row.js';
import type { SampledRow } from '../../grading/sample.js';
import { visibleLines } from '../../text/terminal.js';
import { drawBoard } from '../drawing.js';
import { proofsOf } from '../proofs.js';
import { button, element } from './element.js';
import { playerView } from './player.js';
import { trialView } from './trial.js';

const MEANINGS: Readonly<Record<Verdict, string>> = {
  AC: 'right',
  CE: 'does not build',
  WA: 'wrong answer',
  TLE: 'too slow',
  MLE: 'too much memory',
  RE: 'crashed',
  OLE: 'too much output',
  BAD_BOARD: 'board breaks the rules',
  BAD_EXPECTED: 'impossible answer',
  UNREADABLE: 'could not be read',
  NO_BOARD: 'answer without a board',
  NO_EXPECTED: 'board without an answer',
};

interface Options {
  readonly isOpen: boolean;
  readonly isClass?: boolean;
  /** It is drawn for paper, with a still picture. */
  readonly isStill?: boolean;
  onToggle?(isOpen: boolean): void;
}

const shown = (text: string): string => visibleLines(text).join('\n');

/** Its body exists only while it is open, so closing it also stops its players. */
export function caseView(row: SampledRow, options: Options): HTMLDetailsElement {
  const isRight = row.verdict === 'AC';
  const summary = element(
    'summary',
    {},
    element(
      'span',
      { className: `badge ${isRight ? 'good' : 'bad'}` },
      `${isRight ? '✓' : '✗'} ${row.verdict}`,
    ),
    ' ',
    element('b', {}, shown(row.id)),
    ' ',
    element(
      'span',
      { className: 'note' },
      shown([options.isClass && row.folder, row.problem, MEANINGS[row.verdict]].filter(Boolean).join(' · ')),
    ),
    ...(row.warnings ? [element('span', { className: 'warning' }, ' ⚠ has warnings')] : []),
  );
  const node = element('details', { className: 'case' }, summary);
  node.dataset.verdict = row.verdict;
  const draw = (isOpen: boolean): void => {
    while (summary.nextSibling) summary.nextSibling.remove();
    if (isOpen) node.append(...bodyOf(row, options));
    node.open = isOpen;
  };
  summary.onclick = (event) => {
    event.preventDefault();
    draw(!node.open);
    options.onToggle?.(node.open);
  };
  draw(options.isOpen);
  return node;
}

function bodyOf(row: SampledRow, { isClass, isStill }: Options): HTMLElement[] {
  const facts = {
    [isClass && row.output === undefined ? 'Answer given' : 'Stored answer']: row.expected,
    Output: row.output === '' ? '(nothing)' : row.output,
    'Right answer': row.answer,
    Time: row.milliseconds === undefined ? undefined : `${row.milliseconds} ms`,
    'CPU time': row.cpuMilliseconds === undefined ? undefined : `${row.cpuMilliseconds} ms`,
    Memory: row.megabytes === undefined ? undefined : `${row.megabytes} MB`,
    Where: row.where ? placeName(row.where) : row.file,
  };
  const factViews = Object.entries(facts).flatMap(([name, value]) =>
    value === undefined ? [] : element('div', {}, element('dt', {}, name), element('dd', {}, shown(value))),
  );
  const proved = isStill ? undefined : proofsOf(row);
  const picture = row.board
    ? [element('pre', { className: 'picture' }, drawBoard(row.board, row.fault).join('\n'))]
    : [];
  return [
    ...(row.message ? [element('p', {}, shown(row.message))] : []),
    element('dl', {}, ...factViews),
    ...(row.stderr
      ? [element('pre', { className: 'errors', ariaLabel: 'Standard error' }, shown(row.stderr))]
      : []),
    ...(row.warnings ?? []).map((warning) => element('p', { className: 'warning' }, shown(warning))),
    ...(proved
      ? [
          ...proved.proofs.map((proof) => playerView(proved.solved, proof)),
          tools(proved.solved.board, () => trialView(proved.solved)),
        ]
      : picture),
  ];
}

function tools(board: string, trial: () => HTMLElement): HTMLElement {
  const node = element('div', { className: 'tools' });
  const start = button('Try your own moves', () => {
    const view = trial();
    start.remove();
    node.before(view);
    view.focus();
  });
  const input = element('pre', { className: 'input' }, board);
  // It is selected as well, since a page that is opened as a file may not reach the clipboard.
  const copy = button('Copy the input', () => {
    node.after(input);
    getSelection()?.selectAllChildren(input);
    navigator.clipboard?.writeText(board).then(
      () => copy.replaceChildren('Copied'),
      () => {},
    );
  });
  node.append(start, copy);
  return node;
}
