// Reads a board's cells where they stand in a text. It imports no code, so that esbuild writes its constants out.
import type { Span } from './puzzle.js';

/** Of `#` and `.`. */
const WALL_CODE = 0x23;
const EMPTY_CODE = 0x2e;

/** In what `cellsAt` returns, the bits of the cells that are neither a wall nor empty start here. */
export const OTHERS = 16;

/** The `width` cells of `text` from `at`, one bit a column: the walls in the low half, and the others above. */
export function cellsAt(text: string, at: number, width: number): number {
  let walls = 0;
  let empty = 0;
  for (let column = 0; column < width; column++) {
    // Without a branch, which random walls would mispredict half the time.
    const code = text.charCodeAt(at + column);
    walls |= +(code === WALL_CODE) << column;
    empty |= +(code === EMPTY_CODE) << column;
  }
  return walls | ((~(walls | empty) & ((1 << width) - 1)) << OTHERS);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function wholeOf(text: string): Span {
  return { start: 0, end: text.length, lineEnd: '\n' };
}

export function textIn(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

export function isLineEnd(text: string, at: number, { end, lineEnd }: Span): boolean {
  if (at >= end) return at === end;
  const second = lineEnd.length - 1;
  return (
    text.charCodeAt(at) === lineEnd.charCodeAt(0) &&
    text.charCodeAt(at + second) === lineEnd.charCodeAt(second)
  );
}
