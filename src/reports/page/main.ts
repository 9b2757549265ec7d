import { enableFilters } from './filters.js';
import { mountPlayer } from './player.js';

const cases = [...document.querySelectorAll<HTMLDetailsElement>('details.case')];

// A report can hold hundreds of boards, so each is built only when its case is opened.
for (const section of cases) {
  const mount = (): void => section.querySelectorAll<HTMLElement>('figure:not(.player)').forEach(mountPlayer);
  section.addEventListener('toggle', mount);
  if (section.open) mount();
}

const form = document.querySelector<HTMLFormElement>('#filters');
if (form) enableFilters(form, cases);
