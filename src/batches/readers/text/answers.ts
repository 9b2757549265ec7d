import type { TextFile } from '../../batch-file.js';
import type { StoredAnswer } from '../../entries.js';
import type { Untidiness } from '../../untidiness.js';
import { LABEL, type Line, scanLines } from './lines.js';

/** An answer, and the board that it is for, counted from 1. */
export interface PlacedAnswer extends StoredAnswer {
  readonly board: number;
  readonly isLabelled?: boolean;
}

/** The faults of a stretch of a file that its own text does not show. */
export function fileUntidiness(file: TextFile, stretch: string): readonly Untidiness[] {
  return stretch === '' || /[\r\n]/.test(stretch.slice(-1))
    ? file.untidiness
    : [...file.untidiness, 'noFinalNewline'];
}

/** Takes the answer that starts at `lines[index]`: its label if it has one, its number, and its moves. */
export function takeAnswer(
  file: TextFile,
  lines: readonly Line[],
  index: number,
  board: number,
): [answer: PlacedAnswer, next: number] {
  const first = lines[index] as Line;
  const label = first.kind === 'label' ? LABEL.exec(first.text) : null;
  let next = index + 1;
  if (label?.[0] === first.text && lines[next]?.kind === 'number') next++;
  if (areMovesOf(lines[next - 1], lines[next])) next++;

  const stretch = file.text.slice(first.start, lines[next - 1]?.end);
  const text = label ? stretch.replace(/^[^#＃\p{Nd}]*[#＃]?\p{Nd}+[:：]?\s*/u, '') : stretch;
  const where = { file: file.path, line: first.number };
  return [
    {
      board: label ? Number(label[1]) : board,
      isLabelled: label !== null,
      text,
      where,
      untidiness: fileUntidiness(file, stretch),
    },
    next,
  ];
}

/** Letters that are tilts, or as many as the count above them: a typing error must not shift the other answers. */
function areMovesOf(count: Line | undefined, line: Line | undefined): boolean {
  const digits = /\d{1,9}$/.exec(count?.text.slice(-9) ?? '')?.[0];
  if (!digits || line?.kind !== 'letters') return false;
  return /^[LRUD ]+$/i.test(line.text) || line.text.length === Number(digits);
}

/** The answers of a partner file. Among labelled ones, an answer without a label is for no board. */
export function answersIn(file: TextFile, boardCount: number): PlacedAnswer[] {
  if (boardCount === 1 && /^-?\d+\s*$/.test(file.text)) return [wholeAnswer(file, 1)];
  const lines = scanLines(file);
  const [first] = lines;
  if (!first) return [];
  const where = { file: file.path, line: first.number };
  const isLabelled = lines.some(({ kind }) => kind === 'label');
  if (!isLabelled && boardCount === 1) return [wholeAnswer(file, first.number)];
  if (lines.length === 1 && /^[-\d\s]+$/.test(first.text)) {
    return first.text
      .split(/\s+/, boardCount + 1)
      .map((text, index) => ({ board: index + 1, text, where, untidiness: file.untidiness }));
  }

  const answers: PlacedAnswer[] = [];
  for (let index = 0; index < lines.length; ) {
    const [answer, next] = takeAnswer(file, lines, index, isLabelled ? 0 : answers.length + 1);
    if (answer.text.trim() !== '') answers.push(answer);
    index = next;
  }
  return answers;
}

function wholeAnswer(file: TextFile, line: number): PlacedAnswer {
  const { path, text } = file;
  return { board: 1, text, where: { file: path, line }, untidiness: fileUntidiness(file, text) };
}
