// Files that are built to take memory or time. They are here for their running time, and need no server.
import { expect, test } from 'vitest';
import { ONE_TILT, OPEN_MAZE } from '../support/boards.js';
import { execute, MAIN } from '../support/command.js';
import { save } from '../support/files.js';
import { gradeInMemory } from '../support/in-memory.js';
import { workbookOf } from '../support/workbook.js';

const RECORD = JSON.stringify({ board: OPEN_MAZE, expected: 1 });
const TABLE = `board,expected\n"${OPEN_MAZE}",1\n`;
const filled = (unit, bytes = 30e6) => unit.repeat(bytes / unit.length);
const numbered = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');

async function gradeIn512MB(files) {
  const folder = save('batch', { '0.txt': `${OPEN_MAZE}1\n`, ...files });
  const { stdout, status } = await execute(process.execPath, [
    '--max-old-space-size=512',
    MAIN,
    'grade',
    folder,
  ]);
  return `${status} ${stdout}`;
}

test.each([
  ['1,000,000 records', 'a.json', () => `[${RECORD}${filled(',0')}]`],
  ['keys and values', 'a.json', () => `[${RECORD}${filled(',[{},{},{},{}]')}]`],
  ['levels of nesting', 'a.json', () => `[${RECORD},${filled('[', 15e6)}${filled(']', 15e6)}]`],
  ['levels of nesting', 'a.jsonl', () => `[${RECORD},${filled('[', 15e6)}${filled(']', 15e6)}]`],
  ['cells', 'a.csv', () => TABLE + filled('x,1\n')],
  ['cells', 'a.csv', () => TABLE + filled(',')],
  ['1,000,000 rows', 'a.csv', () => `board\n"${OPEN_MAZE}"\n${filled('x\n')}`],
  ['as wide as its header', 'a.csv', () => TABLE + filled('x\n')],
  ['2,000,000 lines', 'a.txt', () => OPEN_MAZE + filled('1\n')],
  ['boards and answers', 'a.txt', () => OPEN_MAZE + '1\n'.repeat(1.9e6)],
  ['boards and answers', 'a.txt', () => OPEN_MAZE + filled('1 ')],
  ['expands to', 'a.xlsx', () => workbookOf({ a: filled(' ', 140e6) })],
  ['cells', 'a.xlsx', () => workbookOf({ a: '<row r="999999999"/>' })],
])('past the limit on "%s", %s costs one row: %#', async (cause, name, make) => {
  expect(await gradeIn512MB({ [name]: await make() })).toMatch(
    new RegExp(`^1 .*${cause}.*2 cases, 1 UNREADABLE, 1 AC\n$`, 's'),
  );
});

test.each([
  ['a.json', () => `[${RECORD}${',0'.repeat(999_000)}]`, '999,000 UNREADABLE'],
  ['a.json', () => `{"case":${RECORD},"notes":[${numbered(1e6 - 9, (n) => `{"k${n}":0},`)}0]}`, ' 2 AC'],
  ['a.json', () => `{"case":${RECORD}${numbered(999_000, (n) => `,"k${n}":0`)}}`, ' 2 AC'],
  ['a.json', () => `[{"more":[${RECORD}${',0'.repeat(999_000)}]}]`, 'UNREADABLE'],
  ['a.json', () => `[${RECORD}${filled(`,${RECORD}`)}]`, 'PASSED'],
  ['a.csv', () => TABLE + filled('\n'), ' 2 AC'],
  ['a.csv', () => TABLE + 'x,1\n'.repeat(999_000), '999,000 BAD_BOARD'],
  ['a.csv', () => TABLE + `"${ONE_TILT}",1\n`.repeat(999_000), 'PASSED'],
  ['a.txt', () => `${ONE_TILT}1\n`.repeat(399_000), 'PASSED'],
  ['a.txt', () => `${numbered(1.9e6, (n) => `note ${n}\n`)}${OPEN_MAZE}1\n`, ' 2 AC'],
  ['a.txt', () => `${OPEN_MAZE}1\n${'a note\n'.repeat(1.9e6)}`, '1 UNREADABLE'],
  ['a.txt', () => OPEN_MAZE + '1\n'.repeat(999_000), '1 UNREADABLE'],
  ['a.txt', () => OPEN_MAZE + filled('# '), 'BAD_BOARD'],
  [
    'a.xlsx',
    () => workbookOf({ a: [['board', 'expected'], ...Array(500_000).fill([ONE_TILT, 1])] }),
    'PASSED',
  ],
])('just within the limits, %s is graded: %#', async (name, make, wanted) => {
  expect((await gradeIn512MB({ [name]: await make() })).split('\n').at(-2)).toContain(wanted);
});

// A reader that is quadratic in any of these would run into the test's time limit.
test.each([
  ' ',
  '.',
  '1',
  '"',
  '\n',
  '#\n',
  '#\n\n',
  '1\n',
  '. ',
  '[',
  'board\n',
  '........\n',
  'a',
  ':',
  '\\',
  '{"id":',
  '<b ',
  '#1\n',
  '1. 1\n',
  '`',
])('a long run of %j is dealt with', async (scrap) => {
  const content = `${OPEN_MAZE}${scrap.repeat(4e5 / scrap.length)}x`;
  const files = {
    '1.in': content,
    '1.out': '1',
    '2.in': OPEN_MAZE + OPEN_MAZE,
    '2.out': content.slice(72),
    '3.json': content,
    '3.jsonl': content.slice(72),
    '4.csv': `board\n"${content}"`,
  };
  expect((await gradeInMemory('batch', files)).status).toBe('failed');
  for (const name of ['a.md', 'a.html'])
    expect((await gradeInMemory(name, content)).status).not.toBe('passed');
});
