import { plainMarble, plainMaze } from '../tests/support/plain-solvers.js';
import { loadSource, randomCases } from './inputs.js';
import { race } from './measure.js';

const BOARDS = 30_000;

export async function* solvers(folder) {
  const source = await loadSource(folder);
  for (const [name, id, plain] of [
    ['maze', '16954', plainMaze],
    ['marble', '13459', plainMarble],
  ]) {
    const cases = [...randomCases(source, [id], BOARDS)];
    const { puzzle, form } = source.problemById(id);
    const escapes = cases.filter(({ moves }) => moves !== undefined).length;
    const perBoard = (inputs, isYes) => () => {
      const startedAt = performance.now();
      let count = 0;
      for (const input of inputs) count += isYes(input);
      if (count !== escapes) throw new Error(`The ${name} solvers disagree.`);
      return { seconds: (performance.now() - startedAt) / 1000 / BOARDS };
    };
    const [fast, slow] = await race(
      5,
      perBoard(
        cases.map(({ board }) => puzzle.parse(board)),
        (board) => puzzle.solve(board, form.limit) !== undefined,
      ),
      perBoard(
        cases.map(({ rows }) => rows),
        (rows) => plain(rows, form.limit) > 0,
      ),
    );
    yield [`${name} solver with its proof, a board`, fast, "the tests' plain solver", slow];
  }
}
