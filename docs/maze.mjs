// A student's program for the moving maze, to try `judge` and `stress` on. It has one mistake, on purpose.
import { readFileSync } from 'node:fs';

const rows = readFileSync(0, 'utf8').trim().split('\n');
const isFree = (row, column, second) => rows[row - second]?.[column] !== '#';

let alive = [[7, 0]];
for (let second = 0; second < 8; second++) {
  const next = new Map();
  for (const [fromRow, fromColumn] of alive) {
    for (let row = Math.max(fromRow - 1, 0); row <= Math.min(fromRow + 1, 7); row++) {
      for (let column = Math.max(fromColumn - 1, 0); column <= Math.min(fromColumn + 1, 7); column++) {
        if (isFree(row, column, second + 1)) next.set(row * 8 + column, [row, column]);
      }
    }
  }
  alive = [...next.values()];
}
console.log(alive.length > 0 ? 1 : 0);
