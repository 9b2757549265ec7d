// What JSON.parse does not tell: how much it is about to build, and that it has dropped a repeated key.
import { countOf } from '../../text/characters.js';
import { countInWords } from '../../text/figures.js';
import { parseJson } from '../../text/json.js';
import { LIMITS } from '../limits.js';

export interface Outline {
  /** Completes "it has more than …". */
  readonly excess?: string;
  readonly repeated?: { readonly key: string; readonly line: number };
}

export function outlineOf(json: string): Outline {
  /** The keys so far of each object or array that is open. */
  const open: (Set<unknown> | undefined)[] = [];
  let repeated: Outline['repeated'];
  let values = 0;
  let [stringStart, stringEnd] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      stringStart = at;
      for (at++; at < json.length && json[at] !== '"'; at++) if (json[at] === '\\') at++;
      stringEnd = at;
    } else if (character === ':' && open.length > 0 && !repeated) {
      const spelt = json.slice(stringStart + 1, stringEnd);
      const key = spelt.includes('\\') ? String(parseJson(`"${spelt}"`)) : spelt;
      const keys = open.pop() ?? new Set();
      if (keys.has(key)) repeated = { key, line: countOf('\n', json.slice(0, at)) + 1 };
      open.push(keys.add(key));
      // A key takes as much memory as a value.
      values++;
    } else if (character === '{' || character === '[') {
      values++;
      if (open.push(undefined) > LIMITS.nesting) return { excess: `${LIMITS.nesting} levels of nesting` };
    } else if (character === '}' || character === ']') open.pop();
    else if (character === ',') values++;
    if (values > LIMITS.values) return { excess: `${countInWords(LIMITS.values)} keys and values` };
  }
  return { repeated };
}
