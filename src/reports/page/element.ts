export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, label);
}

/** `keys` are by their place on the keyboard, so a Korean layout works too. Those with Alt or Ctrl stay the browser's. */
export function onKeys(node: HTMLElement, keys: Readonly<Record<string, () => void>>): void {
  node.tabIndex = 0;
  const handle = (event: KeyboardEvent): void => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? undefined : keys[event.code];
    if (!action) return;
    // On its way up too, or Space would also press the button that has the focus.
    event.preventDefault();
    if (event.type === 'keydown') action();
  };
  node.addEventListener('keydown', handle);
  node.addEventListener('keyup', handle);
}
