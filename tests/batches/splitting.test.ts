import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planBatch } from '../../src/batches/planning/plan.js';
import { linePieces } from '../../src/batches/readers/line-pieces.js';
import { OPEN_MAZE } from '../support/boards.js';
import { graded, jsonLines, utf16 } from '../support/files.js';

const MB = 2 ** 20;
const neverRead = () => expect.unreachable('the plan read a file');
const file = (path, size) => ({ path, key: path, size, etag: '' });

test('any cut into ranges gives each line once, whole or known to be too long', async () => {
  const LONGEST = 6;
  const linesOf = (text, offset) =>
    [...text.matchAll(/[^\n]*\n|[^\n]+/g)].map((line) => [offset + line.index, line[0].replace('\n', '')]);
  const known = ([offset, line]) => [offset, line.length > LONGEST ? 'too long' : line];
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\n'), maxLength: 60, size: 'max' });

  const isWhole = async (text, step, blockSize) => {
    const bytes = Buffer.from(text);
    const read = ({ start, end }) =>
      Array.from({ length: Math.ceil((end - start) / blockSize) }, (_, index) =>
        bytes.subarray(start + index * blockSize, Math.min(start + (index + 1) * blockSize, end)),
      );
    const found = [];
    for (let start = 0; start < bytes.length; start += step) {
      const range = { start, end: Math.min(start + step, bytes.length) };
      for await (const piece of linePieces({ path: '', size: bytes.length, read }, range, LONGEST)) {
        found.push(...linesOf(piece.bytes.toString(), piece.offset).filter(([offset]) => offset < range.end));
      }
    }
    expect(found.map(known)).toEqual(linesOf(text, 0).map(known));
  };
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 12 }), isWhole),
    { numRuns: 1500 },
  );
});

test('past 8 MB a byte offset stands in for the line', async () => {
  const line = jsonLines([{ board: OPEN_MAZE, expected: 0, note: '가'.repeat(10_000) }]);
  const length = Buffer.byteLength(line);
  const firstPast = Math.ceil((8 * MB) / length);
  const { rows } = await graded('a.jsonl', line.repeat(firstPast + 5));
  expect(rows[firstPast - 1]).toMatchObject({ id: `a.jsonl:${firstPast}`, where: { line: firstPast } });
  expect(rows.at(-1).where).toEqual({ file: 'a.jsonl', offset: (firstPast + 4) * length });
});

describe('the plan', () => {
  test.each([
    [10 * 1024 * MB, 320],
    [50 * 1024 * MB, 820],
  ])('cuts %i bytes of JSON Lines into %i shards without reading them', async (size, count) => {
    const shards = await planBatch({ name: 'a.jsonl', file: file('a.jsonl', size) }, neverRead);
    const ranges = shards.flatMap(({ units }) => units.map(({ range }) => range));
    expect(shards).toHaveLength(count);
    expect([0, ...ranges.map(({ end }) => end)]).toEqual([...ranges.map(({ start }) => start), size]);
  });

  test('takes 200,000 files, and keeps each pair in one shard', async () => {
    const files = Array.from({ length: 200_000 }, (_, index) =>
      file(`${index >> 1}.${index % 2 ? 'out' : 'in'}`, 80),
    );
    const shards = await planBatch({ name: 'a', files }, neverRead);
    expect(shards).toHaveLength(50);
    expect(shards.every(({ units }) => units.every(({ answerFiles }) => answerFiles.length === 1))).toBe(
      true,
    );
  });

  test.each([
    ['more than 250,000 files', () => ({ name: 'a', files: Array(250_001).fill(file('1.in', 1)) })],
    ['the limit is 50 GB', () => ({ name: 'a.jsonl', file: file('a.jsonl', 51 * 1024 * MB) })],
  ])('refuses a batch with "%s"', async (cause, batch) => {
    await expect(planBatch(batch(), neverRead)).rejects.toThrow(cause);
  });
});

test.each([
  ['a.csv', () => Buffer.alloc(33 * MB, 'board,expected\n'), 'the limit for its format is 32 MB'],
  ['a.txt', () => OPEN_MAZE + '\n'.repeat(2_000_000), 'more than 2,000,000 lines'],
  [
    'a.jsonl',
    () => utf16(jsonLines([{ board: OPEN_MAZE }]).repeat(50_000)),
    'is UTF-16, in which JSON Lines may be 8 MB',
  ],
])('%s past its limit is refused', async (name, content, cause) => {
  expect(await graded(name, content())).toMatchObject({
    status: 'error',
    message: expect.stringContaining(cause),
  });
});
