import { countInWords } from '../../text/figures.js';
import { caseView } from './case-view.js';
import type { PageData } from './data.js';
import { button, element } from './element.js';
import { filterView } from './filter-view.js';
import { type Case, casesOf, found, hasVerdict } from './selection.js';
import { changeView, currentView } from './state.js';

const OPEN_AT_FIRST = 3;
const DRAWN_AT_A_TIME = 200;

const data: PageData = JSON.parse(document.querySelector('#data')?.textContent ?? '');
const cases = casesOf(data);
const list = element('div', {});
const filters = filterView(data, (change, isStep) => {
  changeView(change, isStep);
  draw();
});
const isFailure = ({ row }: Case): boolean => row.verdict !== 'AC';

function chosenCases(): readonly Case[] {
  const view = currentView();
  const candidates = found(cases, data, view);
  filters.show(view, candidates);
  return candidates.filter((one) => hasVerdict(one, view.verdict));
}

/** Returns the case that the address names last. */
function draw(): HTMLElement | undefined {
  const chosen = chosenCases();
  const named = currentView().open;
  const first = chosen.slice(0, OPEN_AT_FIRST).filter((one) => isFailure(one) || one.row.warnings);
  const open = new Set(named ?? first.map(({ key }) => key));
  let target: HTMLElement | undefined;
  const viewOf = ({ row, key }: Case): HTMLElement => {
    const onToggle = (isOpen: boolean): void => {
      open[isOpen ? 'add' : 'delete'](key);
      changeView({ open: [...open] }, isOpen);
    };
    const view = caseView(row, { isOpen: open.has(key), isClass: data.isClass, onToggle });
    if (key === named?.at(-1)) target = view;
    return view;
  };
  const append = (start: number, end: number): void => {
    const more = button(`Show more of the other ${countInWords(chosen.length - end)}`, () => {
      more.remove();
      append(end, end + DRAWN_AT_A_TIME);
    });
    list.append(...chosen.slice(start, end).map(viewOf), ...(end < chosen.length ? [more] : []));
  };
  list.replaceChildren();
  append(0, Math.max(DRAWN_AT_A_TIME, chosen.findLastIndex(({ key }) => open.has(key)) + 1));
  return target;
}

/** Paper gets the tables, and every failure that the filter leaves. */
function drawForPaper(): void {
  const chosen = chosenCases();
  const printed = currentView().verdict === '' ? chosen.filter(isFailure) : chosen;
  list.replaceChildren(
    ...printed.map(({ row }) => caseView(row, { isOpen: true, isStill: true, isClass: data.isClass })),
  );
  for (const table of document.querySelectorAll<HTMLDetailsElement>('header details')) table.open = true;
}

function arrive(): void {
  const target = draw() ?? (currentView().folder === '' ? undefined : filters.node);
  target?.scrollIntoView();
}

// On a phone, the table would push the first failure off the screen.
if (matchMedia('(max-width: 40rem)').matches) document.querySelector('.folders')?.removeAttribute('open');
if (cases.length > 0) document.querySelector('main')?.append(filters.node, list);
addEventListener('popstate', arrive);
addEventListener('beforeprint', drawForPaper);
addEventListener('afterprint', draw);
matchMedia('print').addEventListener('change', ({ matches }) => (matches ? drawForPaper() : draw()));
arrive();
