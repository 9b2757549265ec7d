import { countInWords } from '../../text/figures.js';
import { verdictCounts } from '../totals.js';
import type { PageData } from './data.js';
import { button, element } from './element.js';
import { type Case, hasVerdict } from './selection.js';
import type { View } from './state.js';

export interface FilterView {
  readonly node: HTMLElement;
  /** `cases` are those that the folder and the search leave. */
  show(view: View, cases: readonly Case[]): void;
}

export function filterView(
  data: PageData,
  onChange: (change: Partial<View>, isStep: boolean) => void,
): FilterView {
  const verdicts = verdictCounts({ total: 0, counts: data.counts }).map(([verdict]) => verdict);
  const warned = data.rows.some(({ warnings }) => warnings) ? ['warned'] : [];
  const choices = ['', ...verdicts, ...warned].map((verdict) => ({
    verdict,
    input: element('input', {
      type: 'radio',
      name: 'verdict',
      onchange: () => onChange({ verdict, open: undefined }, true),
    }),
    text: element('span', {}),
  }));
  const search = element('input', {
    type: 'search',
    placeholder: 'Search ids, folders and messages',
    ariaLabel: 'Search',
    oninput: () => onChange({ search: search.value, open: undefined }, false),
  });
  const folder = button('', () => onChange({ folder: '', open: undefined }, true));
  const output = element('output', {});
  const fieldset = element(
    'fieldset',
    { ariaLabel: 'Verdict' },
    ...choices.map(({ input, text }) => element('label', {}, input, text)),
  );
  // The browser must not put back what the address does not say.
  const node = element(
    'form',
    { id: 'filters', autocomplete: 'off', onsubmit: () => false },
    fieldset,
    search,
    folder,
    output,
  );

  const passes = data.rows.filter(({ verdict }) => verdict === 'AC').length;
  const leftOut = passes < (data.counts.AC ?? 0) ? `; the page has the first ${passes} that passed` : '';
  const show = (view: View, cases: readonly Case[]): void => {
    const countOf = (verdict: string): string =>
      countInWords(cases.filter((one) => hasVerdict(one, verdict)).length);
    for (const { verdict, input, text } of choices) {
      input.checked = verdict === view.verdict;
      text.textContent = ` ${{ '': 'All', warned: 'With warnings' }[verdict] ?? verdict} ${countOf(verdict)}`;
    }
    if (search.value !== view.search) search.value = view.search;
    Object.assign(folder, {
      hidden: view.folder === '',
      textContent: `${view.folder} ✕`,
      title: 'Show all folders',
    });
    output.value = `${countOf(view.verdict)} shown${leftOut}`;
  };
  return { node, show };
}
