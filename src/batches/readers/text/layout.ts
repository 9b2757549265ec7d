import type { TextFile } from '../../batch-file.js';
import { type PlacedAnswer, takeAnswer } from './answers.js';
import { isOneBoard, splitBoards } from './boards.js';
import { type Line, scanLines } from './lines.js';

export interface BoardText {
  readonly text: string;
  readonly line: number;
  /** The number in the heading above it. */
  readonly label?: number;
}

/** What a text file is made of. Every line that is not blank is in exactly one of these. */
export interface Layout {
  readonly count?: Line;
  readonly boards: readonly BoardText[];
  readonly answers: readonly PlacedAnswer[];
  /** The first line of each stretch that is none of the above. */
  readonly strays: readonly Line[];
}

export function layoutOf(file: TextFile): Layout {
  if (isOneBoard(file.text)) return wholeFile(file);
  const lines = scanLines(file);
  const count = /^\d+$/.test(lines[0]?.text ?? '') && startsBoard(lines[1]) ? lines[0] : undefined;
  const boards: BoardText[] = [];
  const answers: PlacedAnswer[] = [];
  const strays: Line[] = [];

  const labels = new Set<number>();
  let label: number | undefined;
  let previous: 'board' | 'answer' | 'stray' | undefined;
  for (let index = count ? 1 : 0, line = lines[index]; line; line = lines[index]) {
    if (startsBoard(line)) {
      const firstRow = line.kind === 'size' ? index + 1 : index;
      for (index = firstRow; lines[index]?.kind === 'row'; ) index++;
      for (const board of splitBoards(
        line.kind === 'size' ? line : undefined,
        lines.slice(firstRow, index),
      )) {
        boards.push({
          text: file.text.slice(board[0]?.start, board.at(-1)?.end),
          line: board[0]?.number ?? 1,
          label,
        });
        label = undefined;
      }
      previous = 'board';
    } else if (line.kind === 'label' || (line.kind === 'number' && previous === 'board')) {
      const [answer, next] = takeAnswer(file, lines, index, boards.length);
      // A label alone is a heading, if it is a new one and has a board below it.
      if (answer.text.trim() !== '') answers.push(answer);
      else if (startsBoard(lines[next]) && !labels.has(answer.board)) label = answer.board;
      else strays.push(line);
      if (label !== undefined) labels.add(label);
      index = next;
      previous = 'answer';
    } else {
      if (previous !== 'stray') strays.push(line);
      index++;
      previous = 'stray';
    }
  }

  const isOneInput =
    boards.length === 1 && !count && answers.length === 0 && strays.length + labels.size === 0;
  return boards.length === 0 || isOneInput ? wholeFile(file) : { count, boards, answers, strays };
}

/** A file of one board is a program's whole input, blank lines around it and all. */
function wholeFile({ text }: TextFile): Layout {
  return { boards: [{ text, line: 1 }], answers: [], strays: [] };
}

function startsBoard(line: Line | undefined): boolean {
  return line?.kind === 'size' || line?.kind === 'row';
}
