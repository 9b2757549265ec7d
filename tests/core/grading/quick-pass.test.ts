import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/app/library.js';
import { NUMBERED_BYTES } from '../../../src/core/batches/limits.js';
import { quickPassFor } from '../../../src/core/grading/quick-pass.js';
import { anyMarble, anyMaze } from '../../support/boards.js';
import { graded } from '../../support/files.js';

const record = fc
  .tuple(
    fc.oneof(
      fc.tuple(fc.constant('16954'), anyMaze),
      fc.tuple(fc.constantFrom('13459', '13460', '15644', '15653'), anyMarble),
    ),
    fc.oneof(fc.nat(3000).map(String), fc.constantFrom('가 1', 'a"b', 'a ', ' a', '')),
  )
  .map(([[problem, board], id]) => ({ id, problem, board, expected: solve(board, { problem }).answer }));

/** A right record, or one with a character put in, taken out or replaced. */
const damaged = (texts) =>
  fc
    .tuple(
      texts,
      fc.noBias(fc.nat(199)),
      fc.constantFrom(0, 0, 1),
      fc.constantFrom('', '', '', '', ...'#.RO01 "\\\t,', '\\n', '\\r', '","expected":"1'),
    )
    .map(([text, share, removed, added]) => {
      const at = Math.floor((text.length * share) / 200);
      return text.slice(0, at) + added + text.slice(at + removed);
    });
const line = damaged(record.map((fields) => JSON.stringify(fields)));

/** A right line comes often enough for the quick way to keep trying. */
const withRightOnes = (some, spell = JSON.stringify) =>
  some.flatMap((text, index) => (index % 8 === 0 ? [spell({ ...RIGHT, id: `r${index}` }), text] : text));

const RIGHT = { id: 'r', problem: '13459', board: '3 5\n#####\n#BOR#\n#####\n', expected: '1' };
const lines = withRightOnes(fc.sample(line, 6000));
const taken = (ending, some = lines) => {
  const pass = quickPassFor({}, '');
  return some.filter((text) => pass(text + ending, 0)).length;
};

test('the quick way takes plain lines, and none that ends in a space', () => {
  expect(taken('\n')).toBeGreaterThan(500);
  expect(taken(' \n')).toBe(0);
});

async function expectSameRows(some, options) {
  // Only a large file is read this way.
  const blank = `${' '.repeat(1023)}\n`.repeat(NUMBERED_BYTES / 1024);
  const results = (ending) => graded('a.jsonl', some.map((text) => text + ending).join('') + blank, options);
  const quick = await results('\r\n');
  expect(quick).toEqual(await results(' \n'));
  return quick.rows;
}

test.each([{}, { strict: true }, { problem: '13460' }])(
  'with %j, the quick way gives the rows and totals of the whole way',
  (options) => expectSameRows(lines, options),
);

const MAZE = '........\n'.repeat(8);
const HIDDEN = [
  MAZE,
  RIGHT.board,
  RIGHT.board.split('\n'),
  RIGHT.board.replaceAll('#', '＃'),
  RIGHT.board.replaceAll('\n', '<br>'),
  [...'######BRO######'],
  { board: RIGHT.board, expected: '0' },
  { input: MAZE, output: '0' },
  { answer: 0 },
  [{ expected: '1' }],
];
const HARMLESS = ['2026-03-04T09:00:00.000Z', '김 "B" \\', 'a.b@c.org', 1.5, -2, null, true, ['week', 3], []];

const SHAPES = {
  'one more key': (fields, note) => ({ ...fields, note }),
  'other names, in another order': ({ id, problem, board, expected }, note) => ({
    note,
    output: expected,
    input: board,
    problem,
    no: id,
  }),
  'a nested object': (fields, note) => ({ ...fields, meta: { id: 7, author: { note } } }),
  'arrays of rows': (fields, note) => ({
    ...fields,
    board: fields.board
      .trim()
      .replace(/^\d.*\n/, '')
      .split('\n'),
    note,
  }),
};

test.each(['a', 'a:'])(
  'after ids like %j, an id with a colon and a board in it does not pass',
  async (name) => {
    const spell = (id) => JSON.stringify({ ...RIGHT, id });
    const lead = Array.from({ length: 300 }, (_, index) => spell(name + index));
    expect(taken('\n', lead)).toBeGreaterThan(0);
    const rows = await expectSameRows([...lead, spell(`b: ${MAZE.replaceAll('\n', ' ').trim()}`)]);
    expect(rows.slice(lead.length).some(({ verdict }) => verdict !== 'AC')).toBe(true);
  },
);

test('a line with very many keys, or nested very deeply, is left to the whole way', () => {
  const wide = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`k${index}`, 0]));
  const deep = JSON.parse(`${'{"a":'.repeat(101)}0${'}'.repeat(101)}`);
  for (const more of [wide, deep])
    expect(taken('\n', Array(300).fill(JSON.stringify({ ...RIGHT, more })))).toBe(0);
});

describe.each(Object.entries(SHAPES))('lines with %s', (_, shape) => {
  const spell = (fields, note = 'a') => JSON.stringify(shape(fields, note));
  const lead = Array.from({ length: 300 }, (_, index) => spell({ ...RIGHT, id: `l${index}` }));

  test('take the quick way, whatever harmless value they hold', () => {
    const some = HARMLESS.map((note) => spell(RIGHT, note));
    expect(taken('\n', [...lead, ...some]) - taken('\n', lead)).toBe(some.length);
  });

  test('do not pass with a hidden board, a second answer or a repeated key', async () => {
    const some = [
      ...HIDDEN.map((note) => spell(RIGHT, note)),
      spell(RIGHT, RIGHT.board).replace(/"note":"[^"]*"/, (note) => note.replaceAll('#', '\\u0023')),
      ...['"corrected":0', '"expected_2":1', '"id":1,"id":2'].map(
        (more) => `{${more},${spell(RIGHT).slice(1)}`,
      ),
    ];
    // Each comes often, so that its own shape would be learnt.
    const repeated = some.flatMap((text) => [...Array(30).fill(text), lead[0]]);
    const rows = await expectSameRows([...lead, ...repeated]);
    const failed = new Set(rows.filter(({ verdict }) => verdict !== 'AC').map(({ where }) => where.line));
    expect(failed.size).toBe(30 * some.length);
  });

  test('get the rows of the whole way, damaged or not', async () => {
    const note = fc.constantFrom(...HARMLESS, ...HARMLESS, ...HIDDEN);
    const some = fc.sample(damaged(fc.tuple(record, note).map((both) => spell(...both))), 2500);
    await expectSameRows([...lead, ...withRightOnes(some, spell)]);
  });
});
