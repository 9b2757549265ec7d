// Accounts for the lines of a text that are neither a board, an answer nor a label.
import { isValue, labelIn, phraseOf, styleOf } from '../../answers/grammar.js';
import { hasSmallNumber } from '../../answers/numbers.js';
import type { Answer, Unparsed } from '../../answers/parsed.js';
import type { TextFile } from '../../batch-file.js';
import { showsBoard } from '../../boards-shown.js';
import { type Leftover, leftover } from '../../entries.js';
import type { Untidiness } from '../../untidiness.js';
import { namesAnswer } from '../fields.js';
import type { Label } from './labels.js';
import { isDirectlyBelow, type Line } from './lines.js';
import type { TextPart, TextParts } from './parts.js';

const MOST_PLAIN_LINES = 100_000;

/** The faults of a stretch of a file that its own text does not show. */
export function fileUntidiness(file: TextFile, stretch: string): readonly Untidiness[] {
  return stretch === '' || /[\r\n]/.test(stretch.slice(-1))
    ? file.untidiness
    : [...file.untidiness, 'noFinalNewline'];
}

type AnswerDetails = Pick<Answer, 'prefix' | 'label' | 'heading' | 'board' | 'isLikely'>;

export function answerOn(
  file: TextFile,
  line: Line,
  text: string,
  { prefix, label, heading, board, isLikely }: AnswerDetails = {},
): Answer {
  const where = { file: file.path, line: line.number };
  return {
    text,
    where,
    untidiness: fileUntidiness(file, text),
    source: line.text,
    prefix,
    label,
    heading,
    board,
    isLikely,
  };
}

export function leftoverOn({ path }: TextFile, { text, number }: Line, why: Leftover['why']): Leftover {
  return leftover(why, text, { file: path, line: number });
}

/** What a line that is no plain answer would say, if it were meant as one. */
export type AttemptOn = (
  line: Line,
  above: TextPart | undefined,
  blankLabel: number | undefined,
) => Answer | undefined;

export function leftoversOf(
  file: TextFile,
  found: TextParts,
  labels: ReadonlyMap<TextPart, Label | undefined>,
  attemptOn: AttemptOn,
): Unparsed[] {
  const { parts, rest } = found;
  const labelLines = new Set<Line>();
  for (const label of labels.values()) if (label?.heading) labelLines.add(label.heading);
  const headingStyles = new Set([...labelLines].map(({ text }) => styleOf(text)));
  const hasOtherLines = rest.length > 0 || parts.some(({ headings }) => headings.length > 0);
  const labelled = hasOtherLines ? parts.filter((part) => part.prefix && labels.get(part)) : [];
  const prefixStyles = new Set(labelled.map(({ prefix }) => styleOf(prefix)));
  const afterword = afterwordOf(file, found);

  return [...parts, { headings: rest }].flatMap(({ headings }, index): Unparsed[] => {
    const above = parts[index - 1];
    const own = above && hasUnreadWords(above) ? [leftoverOn(file, above.line, 'words')] : [];
    if (headings.length === 0) return own;
    const board = disguisedBoard(headings);
    // The lines below a label without a value may be meant as one. At the file's end they are more likely a greeting.
    let blankLabel: number | undefined;
    const lines = headings.flatMap((line, nth): Unparsed | Unparsed[] => {
      const style = labelLines.size + prefixStyles.size > 0 ? styleOf(line.text) : '';
      const isBlankLabel = !labelLines.has(line) && (headingStyles.has(style) || prefixStyles.has(style));
      if (labelLines.has(line) || isBlankLabel)
        blankLabel =
          isBlankLabel && (headingStyles.has(style) || headings !== rest) ? labelIn(line.text) : undefined;
      if (labelLines.has(line)) return [];
      const why = line === board ? 'board' : line === afterword && !board ? 'afterword' : 'words';
      const attempt = isBlankLabel
        ? answerOn(file, line, '', { label: labelIn(line.text) })
        : attemptOn(line, above, blankLabel);
      // A million lines of plain words would only fill the memory.
      const isPlain = why === 'words' && !attempt?.isLikely && attempt?.label === undefined;
      if (isPlain && nth >= MOST_PLAIN_LINES) return [];
      return attempt ? { ...leftoverOn(file, line, why), attempt } : leftoverOn(file, line, why);
    });
    return [...own, ...lines];
  });
}

/** Whether an answer's line has more that could be one: a second phrase in its prefix, or a number in its comment. */
function hasUnreadWords({ kind, line, prefix = '', text }: TextPart): boolean {
  if (kind === 'board' || !(/[:=,]/.test(prefix) || line.text.includes('//'))) return false;
  const [, lastWord] = /[:=,]\s*([^:=,]*)$/.exec(prefix) ?? [];
  const [, comment = ''] = line.text.split('//');
  return (
    (Boolean(lastWord) && !namesAnswer(lastWord ?? '')) || (isValue(text.trim()) && hasSmallNumber(comment))
  );
}

/** The first line of words below the last case. A document may end in words, and so may pasted samples. */
function afterwordOf({ hasProse }: TextFile, { parts, rest }: TextParts): Line | undefined {
  if (hasProse || endsWithNotes(parts, rest)) return undefined;
  // A rule and a code fence have no words, and an `Answer:` waits to be filled in.
  const isEmptyField = (text: string): boolean => parts.at(-1)?.kind === 'board' && /^\D*[:=]$/.test(text);
  return rest.find(({ text }) => /[\p{L}\p{N}\ufffd]/u.test(text) && !isEmptyField(text));
}

/** Samples that were pasted with their headings may go on with the page's notes, unless those start another sample. */
function endsWithNotes(parts: readonly TextPart[], rest: readonly Line[]): boolean {
  if (rest.length === 0 || parts.at(-1)?.headings.length === 0 || !parts.some(({ kind }) => kind === 'board'))
    return false;
  const styles = new Set(parts.flatMap(({ headings }) => headings.map(({ text }) => styleOf(text))));
  return !rest.some(({ text }) => styles.has(styleOf(text)) || /^-?\d/.test(text));
}

/** The start of a board that is written on one line, in quotes, or in other symbols. */
function disguisedBoard(lines: readonly Line[]): Line | undefined {
  const isGridRow = (line: Line, index: number): boolean => {
    const next = lines[index + 1];
    return (
      next?.text.length === line.text.length &&
      isDirectlyBelow(next, line) &&
      new Set(line.text + next.text).size <= 5
    );
  };
  const grid = lines.find(
    (line, index) =>
      /^\S{4,20}$/.test(line.text) &&
      !phraseOf(line.text).prefix &&
      isGridRow(line, index) &&
      isGridRow(lines[index + 1] as Line, index + 1),
  );
  if (grid || !showsBoard(lines.map(({ text }) => text).join('\n'))) return grid;
  return lines.find(({ text }) => showsBoard(text)) ?? lines[0];
}
