// The labels of a text's boards, or of its answers.
import { isCaseLabel, labelIn } from '../../answers/grammar.js';
import type { Line } from './lines.js';
import type { TextPart } from './parts.js';

const NUMBER_WITH_UNIT = /^\d+ ?(회|tilts?|moves?|times?)$/i;

export interface Label {
  readonly number: number;
  /** The heading that gives it. Undefined if the part's own prefix does. */
  readonly heading?: Line;
}

/**
 * A label for each part that has one. The number in a heading may mean anything, as in `Hard (3 tilts)`. So,
 * unless it is written as `#3` or `Case 3`, it counts only if at least `fewest` parts all have a number of their own.
 */
export function labelsOf(parts: readonly TextPart[], fewest = 2): (Label | undefined)[] {
  if (parts.every(({ prefix, headings }) => prefix === undefined && headings.length === 0))
    return parts.map(() => undefined);
  const loose = parts.map((part) =>
    labelOf(
      part,
      (text) => /^\D{0,20}\d/.test(text) && !(part.kind === 'answer' && NUMBER_WITH_UNIT.test(text)),
    ),
  );
  const numbers = new Set(loose.flatMap((label) => label?.number ?? []));
  if (parts.length >= fewest && numbers.size === parts.length) {
    const countAnswers =
      parts[0]?.kind === 'answer' && [...numbers].every((one) => one >= 1 && one <= parts.length);
    const wordsOf = ({ prefix = '' }: TextPart, index: number): string =>
      wordsAround(loose[index]?.heading?.text ?? prefix);
    if (countAnswers || new Set(parts.map(wordsOf)).size === 1) return loose;
  }
  return parts.map((part) => labelOf(part, isCaseLabel));
}

function labelOf(
  { prefix, headings }: TextPart,
  mayBeLabel: (heading: string) => boolean,
): Label | undefined {
  const own = labelIn(prefix);
  if (own !== undefined) return { number: own };
  const heading = headings.findLast(({ text }) => mayBeLabel(text) && labelIn(text) !== undefined);
  return heading && { number: labelIn(heading.text) as number, heading };
}

/** A heading without its number, and without a title that follows the number after a mark. */
function wordsAround(heading: string): string {
  return heading.replace(/\d+(\s*[^\p{L}\s].*)?/u, '');
}
