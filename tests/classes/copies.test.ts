import { expect, test } from 'vitest';
import { copiesAmong } from '../../src/classes/copies.js';
import { marble, rowsIn } from '../support/boards.js';
import { BOARDS, scored, TESTS, written } from '../support/class.js';

test('copies have three boards in common, turned or not, which few others have', async () => {
  const wide = (gap) => marble('#'.repeat(gap + 5), `#R${'.'.repeat(gap)}OB#`, '#'.repeat(gap + 5));
  const turned = (board) =>
    marble(
      ...[...rowsIn(board)[0]]
        .map((_, column) =>
          rowsIn(board)
            .map((row) => row[column])
            .join(''),
        )
        .reverse(),
    );
  const own = [1, 2, 3].map(wide);
  const handins = { a: own, b: own.map(turned), c: own.slice(0, 2), d: [], e: [], f: [] };
  const files = Object.entries(handins).map(([name, boards]) => [
    `${name}.txt`,
    written([...BOARDS, ...boards]),
  ]);
  expect((await scored(Object.fromEntries(files), TESTS)).copies).toEqual([
    { students: ['a', 'b'], shared: 3 },
  ]);
});

test.each([
  [5, 2, 3],
  [6, 3, 4],
  [30, 6, 7],
  [120, 20, 21],
])(
  'in a class of %i, boards that %i have are shared, and boards that %i have are public',
  (size, shared, common) => {
    const pairsAmong = (holders) =>
      copiesAmong(
        Array.from({ length: size }, (_, index) => ({
          entry: { student: `s${index}` },
          boardKeys: index < holders ? ['a', 'b', 'c'] : [],
        })),
      ).length;
    expect([pairsAmong(shared), pairsAmong(common)]).toEqual([(shared * (shared - 1)) / 2, 0]);
  },
);
