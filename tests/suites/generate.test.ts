import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gradePath, solve } from '../../src/index.js';
import * as plainMarble from '../../src/puzzles/marble/plain.js';
import * as plainMaze from '../../src/puzzles/maze/plain.js';
import { PROBLEM_IDS, problemById } from '../../src/puzzles/problems.js';
import { anyMarble, anyMaze, rowsIn as boardRows } from '../support/boards.js';
import { cli, rowsIn } from '../support/command.js';
import { newFolder, save } from '../support/files.js';
import { buggySolvers } from './outside-bugs.js';

test.each([
  ['16954', anyMaze, plainMaze],
  ['13460', anyMarble, plainMarble],
])('the plain solver of %s is right until a mistake is put in', (problem, boards, { except }) => {
  const agrees = (board) =>
    except({})(boardRows(board), problemById(problem).form) === solve(board, { problem }).answer;
  fc.assert(fc.property(boards, agrees), { numRuns: 1000 });
});

describe.each(PROBLEM_IDS)('sixty cases for %s', (problem) => {
  const suite = cli(['generate', '--problem', problem, '--seed', `seed ${problem}`]).then(
    ({ stdout }) => stdout,
  );

  test('are AC, balanced and different, catch the whole catalogue and reach every bound', async () => {
    const { stdout, status } = await cli(['audit', save('suite.jsonl', await suite), '--format', 'json']);
    const { counts, problems } = JSON.parse(stdout);
    const [{ mistakes, bounds, duplicateCount, answers }] = problems;
    expect([status, counts, duplicateCount]).toEqual([0, { AC: 60 }, 0]);
    expect([
      ...mistakes.filter(({ caught }) => !caught),
      ...bounds.filter(({ reached }) => !reached),
    ]).toEqual([]);
    expect(Math.abs((answers['0'] ?? answers['-1']) - 30)).toBeLessThanOrEqual(6);
  });

  test('catch wrong solutions that are not in the catalogue', async () => {
    const { limit } = problemById(problem).form;
    const isYesOrNo = problem === '16954' || problem === '13459';
    const cases = rowsIn(await suite);
    const passes = ({ solve: fewest }) =>
      cases.every(({ board, expected }) => {
        const moves = fewest(boardRows(board), limit);
        return (isYesOrNo ? +(moves > 0) : moves) === Number.parseInt(expected, 10);
      });
    expect(
      buggySolvers(problem === '16954' ? 'plainMaze' : 'plainMarble')
        .filter(passes)
        .map(({ edit }) => edit),
    ).toEqual([]);
  });
});

test('a seed always gives the same suite, of which a shorter one is the start', async () => {
  const generate = async (seed, count) =>
    (await cli(['generate', '--problem', '13460', '--seed', seed, '--count', count])).stdout;
  const [long, short, other] = await Promise.all([
    generate('a', '20000'),
    generate('a', '70'),
    generate('b', '70'),
  ]);
  expect([long.startsWith(short), long.startsWith(other)]).toEqual([true, false]);
  expect(new Set(rowsIn(long).map(({ board }) => board)).size).toBe(20_000);
});

test.each(['suite.jsonl', 'suite.zip', 'suite'])(
  '%s keeps its problem, passes strict grading, and is never overwritten',
  async (name) => {
    const out = join(newFolder(), name);
    const args = ['generate', '--problem', '15644', '--out', out];
    expect((await cli(args)).status).toBe(0);
    const results = await gradePath(out, { strict: true });
    expect([results.status, results.total, results.rows[0].problem]).toEqual(['passed', 60, '15644']);

    expect(await cli([...args, '--seed', 'other'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('never overwrites'),
    });
    expect(await gradePath(out, { strict: true })).toEqual(results);
  },
);

test.each([
  ['a.csv', '60'],
  ['a.zip', '200000'],
  ['a.jsonl', '0'],
  ['a.jsonl', '1e9'],
])('%s with --count %s is refused', async (name, count) => {
  const out = join(newFolder(), name);
  expect([
    (await cli(['generate', '--problem', '16954', '--count', count, '--out', out])).status,
    existsSync(out),
  ]).toEqual([2, false]);
});
