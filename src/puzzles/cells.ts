// Reads a board's text four cells at a time. Going by characters would take longer than solving the board.

/** More than any valid board has, so a text that is cut off here has broken a rule before. */
const MOST_BYTES = 240;
const NEWLINE_CODE = 0x0a;
const EMPTY_CODE = 0x2e;

const encoder = new TextEncoder();
const bytes = new Uint8Array(MOST_BYTES + 16);
const words = new DataView(bytes.buffer);
const room = bytes.subarray(0, MOST_BYTES);

/** Makes `text` the one that the functions below read. Up to its first fault, bytes and characters are in step. */
export function loadCells(text: string): void {
  const { written } = encoder.encodeInto(text, room);
  words.setInt32(written, 0);
}

/** Finds the first such piece in the loaded `text`, and leaves an empty cell in its place. Returns its place, or -1. */
export function liftPiece(text: string, piece: string): number {
  const at = text.indexOf(piece);
  if (at !== -1 && bytes[at] === piece.charCodeAt(0)) bytes[at] = EMPTY_CODE;
  return at;
}

/**
 * The walls among the `width` cells from `at`, one bit a column. If one of them is neither a wall nor
 * empty, it returns the complement (`~`) of that column, which is negative.
 */
export function wallsAt(at: number, width: number): number {
  let walls = 0;
  for (let column = 0; column < width; column += 4) {
    const mask = -1 >>> (8 * Math.max(column + 4 - width, 0));
    const four = words.getInt32(at + column, true) & mask;
    // "#" is odd and "." is even, and adding 11 to the one gives the other.
    const odd = four & 0x01010101;
    const strange = (four + odd * 11) ^ (0x2e2e2e2e & mask);
    if (strange !== 0) return ~(column + ((31 - Math.clz32(strange & -strange)) >> 3));
    // The product gathers the low bit of each byte into its top byte.
    walls |= (Math.imul(odd, 0x01020408) >>> 24) << column;
  }
  return walls;
}

export function isNewlineAt(at: number): boolean {
  return bytes[at] === NEWLINE_CODE;
}
