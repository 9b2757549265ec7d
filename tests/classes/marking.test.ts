import { describe, expect, test } from 'vitest';
import { solve } from '../../src/index.js';
import { BOTH_FALL, marble, ONE_TILT, OPEN_MAZE, rowsIn, STAIRS, TWO_WAYS } from '../support/boards.js';
import { crlf, jsonLines, save, utf16, zipOf } from '../support/files.js';
import { workbookOf } from '../support/workbook.js';
import { AROUND, BOARDS, RIGHT, SET, scored, table } from './class.js';

const markOf = async (files, options = {}) =>
  (await scored({ kim: files, 'other/a.pdf': '' }, options)).students[0];
const ANSWERS = [1, -1, 2, 9];
const each = (write) => ANSWERS.map((answer, index) => write(answer, index + 1, BOARDS[index]));

describe('answers', () => {
  test.each([
    ['lines', { 'a.txt': utf16(crlf('20260001 김철수\n분반: 2\n1\n-1\n2\n9\n감사합니다\n')) }],
    ['one line after a word', { 'a.txt': 'Answers: 1, -1, 2, 9' }],
    ['units and working', { 'README.txt': '1. 1 L\n2번: -1\n3. 2 tilts\n4: 9회\n' }],
    ['numbers from 0', { 'a.csv': ',answer\n0,1\n1,-1\n2,2\n3,9\n' }],
    ['one line', { a: '1, -1, 2, 9' }],
    ['labels in any order', { 'a.txt': '3) 2\n1번: 1\n2. -1\n' }],
    ['ids', { 'a.txt': '01.in 1\n02: -1\n03.out = 2\n04 : no idea\n' }],
    ['a file a board', { 'out/1.txt': '1', 'out/02.out': '-1\n', 'answer_3.txt': '답: 2', '04.out': '' }],
    [
      'the boards sent back with answer files',
      { ...SET, ...Object.fromEntries(each((answer, n) => [`0${n}.out`, `${answer}`])) },
    ],
    [
      'the handout',
      {
        'a.txt': `Name: Kim\n${each((answer, n, board) => `#${n}\n${board}Answer: ${n < 4 ? answer : ''}\n`).join('\n')}`,
      },
    ],
    [
      'boards in another order',
      {
        'a.txt': each((answer, _, board) => `${board}${answer}\n`)
          .reverse()
          .join(''),
      },
    ],
    [
      'records',
      { 'a.jsonl': jsonLines(each((expected, _, board) => ({ problem: 13459, board, expected }))) },
    ],
    ['a JSON array', { 'a.json': JSON.stringify({ name: 'Kim', answers: ANSWERS }) }],
    ['a JSON object', { 'a.json': '{"2":-1,"1":"1","3":2}' }],
    ['JSON Lines', { 'a.jsonl': jsonLines(each((answer, id) => ({ id, answer })).reverse()) }],
    ['a table with a gap', { 'a.csv': '문제,내 답\n4,\n1,1\n2,-1.0\n3,2\n' }],
    [
      'a table with names',
      {
        'a.csv': `name;no;정답\n${each((answer, n) => `Kim;${n};${answer}\n`)
          .reverse()
          .join('')}`,
      },
    ],
    ['a row of cells', { 'a.csv': '1,2,3,4\n1,-1,2,\n' }],
    ['two blocks of cells', { 'a.csv': 'no,answer,,no,answer\n1,1,,3,2\n2,-1,,4,9\n' }],
    [
      'a workbook',
      async () => ({
        'a.xlsx': await workbookOf({ cover: [['Kim', 20260001]], hw: each((answer) => [answer]) }),
      }),
    ],
    ['a zip', async () => ({ 'a.zip': await zipOf({ 'hw/a.txt': '1\n-1\n2\n9\n', 'hw/scan.pdf': '%PDF' }) })],
    [
      'Markdown',
      {
        'README.md': `# HW 1\n\n|no|answer|\n|-|-|\n${each((answer, n) => `|${n}|**${answer}**|\n`).join('')}`,
      },
    ],
    ['an HTML list', { 'a.html': '<p>Hello!</p><ol><li>1<li>-1<li><p>2</p><li></ol>' }],
    [
      'two files that agree',
      { 'a.txt': '1\n-1\n2\n9\n', 'b.txt': '1. 1\n2. -1\n', 'notes.md': 'It took me\n\n3\n\nhours.' },
    ],
  ])('as %s score the share that is right', async (_, files) => {
    expect(await markOf(typeof files === 'function' ? await files() : files)).toMatchObject({
      status: 'scored',
      score: 75,
      total: 4,
    });
  });

  test.each([
    [{ 'scan.pdf': '%PDF' }, 'No answers could be read in scan.pdf'],
    [{ 'a.txt': '' }, 'No answers'],
    [{ 'a.txt': '1. yes\n2. no\n3. 2\n4. 3\n'.replace('2\n4', 'x\n4') }, 'No answers'],
    [{ 'a.txt': '1\n-1\n2\n' }, '3 answers without numbers, for 4 boards'],
    [{ 'hw1.txt': '1\n' }, '1 answer without numbers'],
    [{ 'a.txt': 'Kim\n-1\n2\n3\n' }, 'could be a heading or an answer'],
    [{ 'a.txt': '1. 1\n5. 2\n' }, 'number 5'],
    [{ 'a.txt': '1. 1 or 2\n2. -1\n' }, 'more than a plain answer'],
    [{ 'a.txt': RIGHT, 'b.txt': '1\n-1\n2\n9\n' }, 'answers to 04 differ'],
    [{ 'a.txt': '1. 1\n2. -1\n', 'b.jpg': '' }, 'may be in b.jpg'],
    [{ 'a.txt': `${ONE_TILT}tried: 4\nAnswer: 1\n` }, 'neither a board nor its answer'],
    [
      { 'a.txt': '#1\nvisited = 9\nanswer = 1\n#2\nvisited = 4\nanswer = -1\n' },
      'neither a board nor its answer',
    ],
    [
      { 'a.txt': `#1\n${ONE_TILT}Answer: maybe 1\n#2\n${BOTH_FALL}-1\n#3\n${TWO_WAYS}2\n` },
      'more than a plain answer',
    ],
    [{ 'a.txt': RIGHT, 'b.xls': 'x' }, 'not supported'],
    [{ 'a.txt': `${STAIRS}5\n` }, 'not in the set'],
    [{ 'a.csv': '1,3,1\n2,3,-1\n3,5,2\n4,5,3\n' }, 'several columns of numbers'],
  ])('%j is for review, with no score', async (files, message) => {
    const mark = await markOf(files);
    expect([mark.status, mark.score, mark.message]).toEqual([
      'review',
      undefined,
      expect.stringContaining(message),
    ]);
  });

  test('of 15644 may be any shortest sequence, in one cell or two', async () => {
    const files = { 'a.csv': 'no,answer,moves\n1,1,L\n2,-1,\n3,2,DR\n4,"3\nRDR",\n' };
    expect((await markOf(files, { problem: '15644' })).score).toBe(100);
  });

  test.each([
    ['0. 1\n1. -1\n', 50],
    ['1. 1\n4. 3\n', 50],
    ['1. 1\n2. -1\n', undefined],
  ])('%j, to boards that are named from 0, scores %s', async (text, score) => {
    const boards = save('set', Object.fromEntries(BOARDS.map((board, index) => [`${index}.in`, board])));
    expect((await markOf({ 'a.txt': text }, { boards })).score).toBe(score);
  });

  test("the class's result on each board names the commonest wrong answer", async () => {
    const { boards } = await scored({ 'a.txt': RIGHT, 'b.txt': '1\n1\n2\n3\n', 'c.txt': '1\n1\n2\n3\n' });
    expect(boards[1]).toEqual({
      id: '02',
      answer: '-1',
      right: 1,
      total: 3,
      commonWrong: { answer: '1', count: 2 },
    });
  });
});

describe('the set', () => {
  const GROUPS = {
    'sample/1.in': STAIRS,
    'secret/small': { '1.in': ONE_TILT, '2.in': BOTH_FALL, '3.in': TWO_WAYS },
    'secret/tall/1.in': AROUND,
  };
  const HANDIN = { 'small.txt': '1\n-1\n9\n', 'tall/1.out': '3' };

  test.each([
    [undefined, 60],
    [{ small: 30, tall: 70 }, 90],
    [{ 'secret/small': 1, secret: 0, sample: 1 }, 33.33],
  ])('with the weights %j gives %s', async (weights, score) => {
    expect((await markOf(HANDIN, { boards: save('set', GROUPS), weights })).score).toBe(score);
  });

  test.each([
    [GROUPS, { weights: { small: 1 } }, 'leave out secret/tall'],
    [GROUPS, { weights: { secret: 1, huge: 1 } }, 'name huge'],
    [SET, { problem: undefined }, 'Nothing names the problem'],
    [{ ...SET, '5.in': '3 3\n###\n' }, {}, 'fault at 5.in'],
  ])('is refused where it has a fault: %#', async (set, options, message) => {
    await expect(markOf(HANDIN, { boards: save('set', set), ...options })).rejects.toThrow(message);
  });

  test('is solved anew, with a warning where its stored answers differ', async () => {
    const scores = await scored({ 'kim/a.txt': RIGHT }, { boards: save('set', { ...SET, '01.out': '2\n' }) });
    expect([table(scores), scores.warnings]).toEqual(['kim 100', [expect.stringContaining('differ for 01')]]);
  });
});

describe('tests', () => {
  const TESTS = { boards: undefined };
  const written = (boards) =>
    boards.map((board) => `${board}${solve(board, { problem: '13460' }).answer}\n`).join('');

  test('score the share of mistakes caught, times the share that is AC, and a board counts once', async () => {
    const clean = await markOf({ 'a.txt': `Kim\n${written(BOARDS)}Thanks!\n` }, TESTS);
    expect(clean.caught).toContain('tilt-stops-when-red-falls');
    expect(clean.score).toBeCloseTo(
      (100 * clean.caught.length) / (clean.caught.length + clean.missed.length),
      1,
    );
    const padded = await markOf({ 'a.txt': written([...BOARDS, ...BOARDS]), 'b.md': `${STAIRS}5\n` }, TESTS);
    expect([padded.counts, padded.score]).toEqual([{ AC: 4, WA: 1 }, expect.closeTo(clean.score * 0.8, 1)]);
  });

  test('a wrong case catches nothing, even beside a right copy of itself', async () => {
    expect(await markOf({ 'a.txt': `${BOTH_FALL}-1\n${BOTH_FALL}1\n` }, TESTS)).toMatchObject({
      score: 0,
      caught: [],
    });
  });

  test('nothing in a hand-in changes the problem', async () => {
    const files = {
      '13459/a.jsonl': jsonLines([{ problem: 13459, board: TWO_WAYS, expected: 1 }]),
      'maze.txt': `${OPEN_MAZE}1\n`,
    };
    expect((await markOf(files, TESTS)).counts).toEqual({ WA: 1, BAD_BOARD: 1 });
  });

  test.each([
    [{ 'a.hwp': 'x', '1.txt': 'Hello' }, 'No boards'],
    [{ 'a.txt': written(BOARDS), 'b.json': '[{"board":' }, 'not valid JSON'],
    [{ 'in.txt': BOARDS.join(''), 'out.txt': '1\n2\n3\n' }, 'fewer answers'],
    [{ 'a.txt': `${ONE_TILT}The answer is 1\n` }, 'may be meant as'],
    [{ 'a.in': ONE_TILT, 'b.out': '1' }, 'meant as a pair'],
    [{ 'a.in': ONE_TILT, 'a.out': '1', 'a.ans': '2' }, 'differ'],
    [{ 'a.txt': written([ONE_TILT]).repeat(1001) }, 'more than 1,000'],
  ])('that may have been misread are for review: %#', async (files, message) => {
    expect(await markOf(files, TESTS)).toMatchObject({
      status: 'review',
      message: expect.stringContaining(message),
    });
  });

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
});
