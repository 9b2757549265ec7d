import { PROBLEMS } from '../../../puzzles/problems.js';
import { plainCharacters } from '../../../text/characters.js';
import { countInWords } from '../../../text/figures.js';
import type { TextFile } from '../../batch-file.js';
import { FileError } from '../../errors.js';
import { LIMITS } from '../../limits.js';

export const ROW_SYMBOLS = [...new Set(PROBLEMS.flatMap(({ puzzle }) => [...puzzle.symbols]))].join('');

/** `#3 5`, `Case #3: 5`, or the label alone with its answer on the next line. */
export const LABEL = /^(?:(?:test ?)?case ?#?|#)(\d{1,9})(?::\s*|\s+|$)/i;

type Kind = 'row' | 'size' | 'number' | 'label' | 'letters' | 'other';

/** A line that is not blank. `start` and `end` are places in the file's text, and take in the line's end. */
export interface Line {
  readonly number: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  kind: Kind;
}

const CLEAN_ROW = new RegExp(`^[.#][${ROW_SYMBOLS}]*$`);
const NOT_SYMBOL = new RegExp(`[^${ROW_SYMBOLS}]`, 'gi');

export function scanLines({ path, text }: TextFile): Line[] {
  if (hasTooManyLines(text)) {
    const limit = countInWords(LIMITS.textLines);
    throw new FileError(`${path} has more than ${limit} lines. Split it, or save the cases as JSON Lines.`);
  }
  const lines: Line[] = [];
  const pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; pattern.lastIndex < text.length; number++) {
    const start = pattern.lastIndex;
    const plain = plainCharacters(pattern.exec(text)?.[1] ?? '').trim();
    if (plain !== '') lines.push({ number, start, end: pattern.lastIndex, text: plain, kind: kindOf(plain) });
  }
  adoptGarbledRows(lines);
  return lines;
}

/** Counted before any line is kept, so that a refusal takes no memory. */
function hasTooManyLines(text: string): boolean {
  const lineEnd = /\r\n?|\n/g;
  let count = 0;
  while (count <= LIMITS.textLines && lineEnd.test(text)) count++;
  return count > LIMITS.textLines;
}

export function isDirectlyBelow(line: Line, above: Line | undefined): boolean {
  return above?.number === line.number - 1;
}

function kindOf(text: string): Kind {
  if (CLEAN_ROW.test(text)) return 'row';
  if (/^\d+\s+\d+$/.test(text)) return 'size';
  if (/^[-+]?\d+(\.\d*)?(\s[a-z\s]*)?$/i.test(text)) return 'number';
  if (LABEL.test(text)) return 'label';
  if (/^[a-z]+$|^[a-z]( [a-z]){1,50}$/i.test(text)) return 'letters';
  const cells = text.replace(/\s/g, '');
  const isMostlySymbols = cells.replace(NOT_SYMBOL, '').length * 2 >= cells.length;
  // "# Board" is a heading, though most of its letters could be cells.
  return /[.#]/.test(text) && isMostlySymbols && !/^#+ [a-z]{2}/i.test(text) ? 'row' : 'other';
}

/** A line as wide as the row above it, with a row below, is a row with typing errors, and cuts no board in two. */
function adoptGarbledRows(lines: Line[]): void {
  lines.forEach((line, index) => {
    if (line.kind === 'row' || line.kind === 'size' || line.kind === 'label') return;
    const [above, below] = [lines[index - 1], lines[index + 1]];
    const fits = above?.kind === 'row' && above.text.length === line.text.length && !/\s/.test(line.text);
    if (fits && line.text.length > 2 && isDirectlyBelow(line, above) && below?.kind === 'row')
      line.kind = 'row';
  });
}
