import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looseFile } from '../../src/batches/batch.js';
import { outcomeOf } from '../../src/grading/outcome.js';
import { gradeBatch, tallied } from '../../src/grading/pipeline.js';
import { emptyTally } from '../../src/grading/tally.js';
import { solve } from '../../src/index.js';
import { anyMarble, anyMaze, ONE_TILT, OPEN_MAZE } from '../support/boards.js';
import { crlf, jsonLines, utf16, zipOf } from '../support/files.js';
import { MemoryStore } from '../support/memory-store.js';

async function gradeInMemory(files, options = {}) {
  const store = new MemoryStore();
  for (const [path, content] of Object.entries(files)) store.set(path, content);
  const listed = store.keys('').map((key) => looseFile(key, store.describe(key)));
  const batch = 'a.zip' in files ? { name: 'a.zip', file: listed[0] } : { name: 'batch', files: listed };
  const tally = emptyTally();
  const rows = [];
  for await (const some of tallied(gradeBatch(batch, store.read, options), tally)) rows.push(...some);
  return { rows, ...outcomeOf(tally) };
}

const pairs = (board, answer) => (cases) =>
  Object.fromEntries(
    cases.flatMap((one, index) => [
      [board(index + 1), one.board],
      [answer(index + 1), `${one.expected}\n`],
    ]),
  );
const join = (cases, write) => cases.map(write).join('');

const LAYOUTS = [
  pairs(
    (n) => `${n}.in`,
    (n) => `${n}.out`,
  ),
  pairs(
    (n) => `input/input${n}.txt`,
    (n) => `output/output${n}.txt`,
  ),
  pairs(
    (n) => `tests/0${n}`,
    (n) => `tests/0${n}.a`,
  ),
  (cases) => ({ 'all.txt': join(cases, ({ board, expected }) => `${board}${expected}\n`) }),
  (cases) => ({
    'all.txt': `${cases.length}\n${join(cases, ({ board, expected }) => `\n${board}\n${expected}\n`)}`,
  }),
  (cases) => ({
    'all.in': join(cases, ({ board }) => board),
    'all.out': join(cases, ({ expected }) => `${expected}\n`),
  }),
  (cases) => ({
    'input.txt': `${cases.length}\n${join(cases, ({ board }) => board)}`,
    'output.txt': join(cases, ({ expected }, index) => `#${index + 1} ${expected}\n`),
  }),
  (cases) => ({ 'all.json': JSON.stringify(cases, null, 1) }),
  (cases) => ({ 'all.jsonl': jsonLines(cases) }),
  (cases) => ({
    'all.csv': `board;expected\n${join(cases, ({ board, expected }) => `"${board}";"${expected}"\n`)}`,
  }),
];
const SAVINGS = [
  (text) => text,
  crlf,
  (text) => utf16(crlf(text)),
  (text) => `\ufeff${text.trimEnd()}`,
  (text) => text.replaceAll('\n', ' \n').toLowerCase(),
];

test('the same cases get the same verdicts in every layout, however they were saved', async () => {
  const suites = fc
    .constantFrom([undefined, fc.oneof(anyMaze, anyMarble)], ['13460', anyMarble], ['15644', anyMarble])
    .chain(([problem, boards]) =>
      fc.tuple(fc.constant(problem), fc.array(fc.tuple(boards, boards), { minLength: 1, maxLength: 12 })),
    );
  const essence = ({ rows }) =>
    rows.map(({ problem, verdict, expected, answer, moves }) => ({
      problem,
      verdict,
      expected,
      answer,
      moves,
    }));

  const agree = async ([problem, drawn], saving, isZipped) => {
    // Every other case borrows another board's answer, which is often wrong.
    const cases = drawn.map((boards, index) => ({
      board: boards[0],
      expected: solve(boards[index % 2], { problem }).answer,
    }));
    const wanted = essence(await gradeInMemory({ 'a.jsonl': jsonLines(cases) }, { problem }));
    expect(wanted).toHaveLength(cases.length);
    for (const layout of LAYOUTS) {
      const files = Object.fromEntries(
        Object.entries(layout(cases)).map(([path, text]) => [path, saving(text)]),
      );
      expect(
        essence(await gradeInMemory(isZipped ? { 'a.zip': await zipOf(files) } : files, { problem })),
      ).toEqual(wanted);
    }
  };
  await fc.assert(fc.asyncProperty(suites, fc.constantFrom(...SAVINGS), fc.boolean(), agree), {
    numRuns: 80,
  });
});

const SCRAPS = [
  OPEN_MAZE,
  ONE_TILT,
  '........\n',
  '3 6\n',
  '#1 ',
  '1',
  'LR',
  '\n',
  '\r',
  ' ',
  '"',
  ',',
  '\t',
  '{',
  '}',
  '[',
  ']',
  '{"board":',
  'null',
  'board',
  '\0',
  '\ufeff',
  '…',
];
const anyBytes = fc.oneof(fc.uint8Array({ maxLength: 200 }).map(Buffer.from), {
  weight: 4,
  arbitrary: fc
    .array(fc.constantFrom(...SCRAPS), { maxLength: 30, size: 'max' })
    .map((scraps) => Buffer.from(scraps.join(''))),
});

test.each([['1.in', '1.out'], ['1.out'], ['a.txt'], ['a.jsonl'], ['a.json'], ['a.csv']])(
  'no bytes in %s make a reader throw or lose the file',
  async (...names) => {
    const survives = async (...contents) => {
      const { rows, ignoredCount } = await gradeInMemory(
        Object.fromEntries(names.map((name, index) => [name, contents[index]])),
      );
      expect(rows.length + ignoredCount).toBeGreaterThan(0);
      for (const row of rows)
        if (row.verdict !== 'AC')
          expect(row).toMatchObject({ message: expect.any(String), where: { file: expect.any(String) } });
    };
    await fc.assert(fc.asyncProperty(anyBytes, anyBytes, survives), { numRuns: 1000 });
  },
);

test('no damage to a zip makes a reader throw, or turns a wrong answer right', async () => {
  const zip = await zipOf({ '1.in': OPEN_MAZE, '1.out': '0\n' });
  const survives = async (edits) => {
    const damaged = Buffer.from(zip);
    for (const [at, byte] of edits) damaged[at] = byte;
    expect((await gradeInMemory({ 'a.zip': damaged })).status).not.toBe('passed');
  };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 3 }), survives),
    { numRuns: 1500 },
  );
});

// A reader that is quadratic in any of these would run into the test's time limit.
test.each([' ', '.', '1', '"', '\n', '#\n', '#\n\n', '1\n', '. ', '[', 'board\n', '........\n', 'a'])(
  'a long run of %j is dealt with',
  async (scrap) => {
    const content = `${OPEN_MAZE}${scrap.repeat(4e5 / scrap.length)}x`;
    const files = {
      '1.in': content,
      '1.out': '1',
      '2.in': OPEN_MAZE + OPEN_MAZE,
      '2.out': content.slice(72),
      '3.json': content,
      '4.csv': `board\n"${content}"`,
    };
    expect((await gradeInMemory(files)).status).toBe('failed');
  },
);
