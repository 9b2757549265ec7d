// A message is stored in English, in rows and in JSON. A page in another language finds its template again.

/** The template with the values in its `{places}`, in their order. */
export function say(template: string, ...values: readonly (string | number)[]): string {
  let next = 0;
  return template.replace(/\{\+?[a-z]+\}/g, () => String(values[next++]));
}
