// Which answer belongs to which board.
import { cellsOf } from '../../boards-shown.js';
import type { StoredAnswer } from '../../entries.js';

export interface BoardText {
  readonly text: string;
  readonly line: number;
  /** The number in the heading above it. */
  readonly label?: number;
  /** A line below it that ends in a number, and yet is no answer. */
  readonly unread?: string;
}

/** An answer, with what says whose it is. The first of these that it has counts. */
export interface PlacedAnswer extends StoredAnswer {
  /** The board that it stands below, in another file than the boards' own. */
  readonly board?: string;
  readonly label?: number;
  /** Counted from 1. */
  readonly position?: number;
}

/** Returns what gives an answer's place among `boards`, or -1. */
export function placerFor(
  boards: readonly Pick<BoardText, 'text' | 'label'>[],
): (answer: PlacedAnswer) => number {
  // Where boards have labels of their own, a label is a name and not a position.
  const byLabel = new Map(
    boards.flatMap(({ label }, index) => (label === undefined ? [] : [[label, index] as const])),
  );
  let byCells: Map<string, number> | undefined;
  return ({ board, label, position = 0 }) => {
    const index =
      label !== undefined && byLabel.size > 0 ? (byLabel.get(label) ?? -1) : (label ?? position) - 1;
    if (board === undefined) return index < boards.length ? index : -1;
    const cells = cellsOf(board);
    if (cells === cellsOf(boards[index]?.text ?? '')) return index;
    byCells ??= new Map(boards.map(({ text }, at) => [cellsOf(text), at]));
    return byCells.get(cells) ?? -1;
  };
}
