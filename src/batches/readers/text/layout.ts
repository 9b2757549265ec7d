// A text with boards, and perhaps their answers among them.
import { quote } from '../../../text/characters.js';
import { plural } from '../../../text/figures.js';
import type { TextFile } from '../../batch-file.js';
import { type Flaw, unreadable } from '../../entries.js';
import { isFirmLabel, isLongNumber, isValue, labelIn, likenessOf, splitLead } from './answer-lines.js';
import { isDirectlyBelow, type Line } from './lines.js';
import { labelsOf, type Part, type Parts, storedAnswer, stray, straysIn } from './parts.js';
import type { BoardText, PlacedAnswer } from './placing.js';

export interface Layout {
  readonly boards: readonly BoardText[];
  readonly answers: readonly PlacedAnswer[];
  readonly flaws: readonly Flaw[];
}

export function layoutOf(file: TextFile, found: Parts): Layout {
  const parts = withNumberedHeadings(found.parts);
  const firstBoard = parts.findIndex(({ kind }) => kind === 'board');
  const boardParts = parts.filter(({ kind }) => kind === 'board');
  const labels = labelsOf(boardParts, 1);
  const boards = boardParts.map(({ text, line }, index) => ({
    text,
    line: line.number,
    label: labels[index],
  }));

  const flaws = [...straysIn(file, found), ...emptyHeadings(file, boardParts)];
  const answerParts = parts.filter(
    ({ kind, lead }, index) => kind === 'answer' && (index > firstBoard || labelIn(lead) !== undefined),
  );
  for (const [index, part] of parts.slice(0, firstBoard).entries()) {
    if (part.lead === undefined && index === firstBoard - 1)
      flaws.push(...wrongCount(file, part.line, boards.length));
    else if (labelIn(part.lead) === undefined) flaws.push(stray(file, part.line, part.lead !== undefined));
  }

  const answerLabels = labelsOf(answerParts, labels.some((label) => label !== undefined) ? 1 : 2);
  // `Output 1: 5` below every board names none of them.
  const areLabels =
    answerLabels.length < 2 ||
    new Set(answerLabels).size > 1 ||
    answerParts.some(({ lead }) => isFirmLabel(lead ?? ''));
  const labelOf = new Map(
    answerParts.map((part, index) => [part, areLabels ? answerLabels[index] : undefined]),
  );
  const answers: PlacedAnswer[] = parts
    .slice(0, firstBoard)
    .flatMap((part) =>
      labelIn(part.lead) === undefined ? [] : { ...storedAnswer(file, part), label: labelIn(part.lead) },
    );
  const lastLead = answerParts.at(-1)?.lead;
  const doubts = new Map<number, string>();
  let boardsSoFar = 0;
  for (const { run, board, below, after } of runsOf(parts, firstBoard)) {
    boardsSoFar += run;
    const unlabelled = below.filter((part) => labelOf.get(part) === undefined);
    // As many answers as boards go in order. Otherwise the first is the last board's, and the rest are nobody's.
    const first = unlabelled.length === run ? boardsSoFar - run + 1 : boardsSoFar;
    let position = first;
    for (const part of below) {
      const label = labelOf.get(part);
      if (label !== undefined) answers.push({ ...storedAnswer(file, part), label });
      else if (part === below[0] && part.lead !== lastLead && mayBeHeading(file, board, part, after))
        flaws.push(twoWays(file, part.line));
      else if (position <= boardsSoFar) answers.push({ ...storedAnswer(file, part), position: position++ });
      else if (position++ === boardsSoFar + 1) flaws.push(stray(file, part.line));
    }
    const attempt =
      below.length === 0 &&
      illegibleAnswer(after?.headings ?? found.rest, labels.slice(boardsSoFar - 1, boardsSoFar + 1));
    if (attempt) answers.push({ ...storedAnswer(file, attempt), position: boardsSoFar });
    else if (below.length === 0) {
      const isLabel = (text: string): boolean =>
        labels.slice(boardsSoFar - 1, boardsSoFar + 1).includes(labelIn(text) ?? -1) &&
        !/[:=]\s*\S/.test(text);
      const unread = (after?.headings ?? found.rest).find(
        ({ text }) => /\d\W*$/.test(text) && !isLabel(text) && !isFirmLabel(text),
      );
      if (unread) doubts.set(boardsSoFar - 1, unread.text);
    }
  }
  const taken = new Set(answers.map(({ where }) => where.line));
  return {
    boards:
      doubts.size === 0 ? boards : boards.map((board, index) => ({ ...board, unread: doubts.get(index) })),
    answers,
    flaws: flaws.filter(({ isRemark, where }) => !isRemark || !taken.has(where.line)),
  };
}

/** `Level: 2` stands apart from the board above it, and right on the next. */
function mayBeHeading(
  { text }: TextFile,
  board: Part,
  { lead, line }: Part,
  next: Part | undefined,
): boolean {
  const isApart = text.slice(board.line.start + board.text.length, line.start) !== '';
  return lead !== undefined && isApart && next !== undefined && isDirectlyBelow(next.line, line);
}

function twoWays({ path }: TextFile, { text, number }: Line): Flaw {
  const message = `${quote(text)} could be the answer to the board above, or a heading of the board below. Move it, or remove it.`;
  return unreadable({ file: path, line: number }, message);
}

/** Each run of boards: how many they are, the last of them, the answers below it, and the board that follows. */
function* runsOf(
  parts: readonly Part[],
  start: number,
): Generator<{ run: number; board: Part; below: readonly Part[]; after?: Part }> {
  for (let index = start; index < parts.length; ) {
    const runStart = index++;
    // A board under a heading of its own starts a run, unless all of their answers follow together.
    while (parts[index]?.kind === 'board') index++;
    const answersStart = index;
    while (parts[index]?.kind === 'answer') index++;
    const below = parts.slice(answersStart, index);
    const run = answersStart - runStart;
    const board = parts[answersStart - 1] as Part;
    if (run === below.length) yield { run, board, below, after: parts[index] };
    else {
      for (let at = runStart + 1; at < answersStart; at++)
        yield { run: 1, board: parts[at - 1] as Part, below: [], after: parts[at] };
      yield { run: 1, board, below, after: parts[index] };
    }
  }
}

/** `1`, `2` or `No: 1`, `No: 2` above every board are headings, though each looks like an answer. */
function withNumberedHeadings(parts: readonly Part[]): readonly Part[] {
  const above = parts.flatMap(({ kind }, index) => (kind === 'board' ? [parts[index - 1]] : []));
  const countUp = above.every(
    (part, index) =>
      part?.kind === 'answer' && part.lead === above[0]?.lead && Number(part.text) === index + 1,
  );
  if (above.length < 2 || !countUp) return parts;
  const headings = new Set(above);
  return parts.flatMap((part, index) => {
    const heading = parts[index - 1] as Part;
    if (headings.has(part)) return [];
    return part.kind === 'board'
      ? { ...part, headings: [...heading.headings, heading.line, ...part.headings] }
      : part;
  });
}

function wrongCount({ path }: TextFile, { text, number }: Line, boardCount: number): Flaw[] {
  if (Number(text) === boardCount) return [];
  const message = `The count says ${quote(text)}, but the file holds ${plural(boardCount, 'board')}.`;
  return [{ ...unreadable({ file: path, line: number }, message), isRemark: isLongNumber(text) }];
}

/** A label that is given twice, or one that has lost its board: the next heading is its like. */
function emptyHeadings(file: TextFile, boards: readonly Part[]): Flaw[] {
  const seen = new Set<number | undefined>();
  return boards.flatMap(({ headings }) => {
    const numbered = headings.filter(({ text }) => labelIn(text) !== undefined);
    const own = numbered.pop();
    const lost = numbered.find((line) => likenessOf(line.text) === likenessOf(own?.text));
    const isRepeat = own && isFirmLabel(own.text) && seen.size === seen.add(labelIn(own.text)).size;
    return lost || isRepeat ? stray(file, lost ?? (own as Line)) : [];
  });
}

/** `3 times` or `Answer: 3?` below a board without an answer. The `labels` around it show what is a heading. */
function illegibleAnswer(
  lines: readonly Line[],
  labels: readonly (number | undefined)[],
): Pick<Part, 'line' | 'text'> | undefined {
  for (const line of lines) {
    const led = splitLead(line.text);
    const text = led?.value ?? line.text;
    const isHeading = isValue(text) || (!led && labels.includes(labelIn(text) ?? -1));
    if (/^[-+]?\d/.test(text) && !isHeading && !isLongNumber(text) && !/[.:)]$/.test(text))
      return { line, text: `${text}\n` };
  }
  return undefined;
}
