export function enableFilters(form: HTMLFormElement, cases: readonly HTMLElement[]): void {
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  const texts = cases.map((section) =>
    fold([...section.querySelectorAll('summary, p, dd')].map(({ textContent }) => textContent).join(' ')),
  );

  const apply = (): void => {
    const choices = new FormData(form);
    const verdict = choices.get('verdict');
    const search = fold(String(choices.get('search')).trim());
    cases.forEach((section, index) => {
      section.hidden =
        (verdict !== '' && section.dataset.verdict !== verdict) || !texts[index]?.includes(search);
    });
    const output = form.querySelector('output');
    if (output) output.value = `${cases.filter(({ hidden }) => !hidden).length} of ${cases.length} shown`;
  };

  form.addEventListener('input', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.hidden = false;
  apply();
}
