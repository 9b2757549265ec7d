// Text that was not read matters if, and only if, it could change the score. The right answers are 1, -1, 2 and 3.
import { expect, test } from 'vitest';
import { graded, save } from '../../../support/files.js';
import { workbookOf } from '../../../support/workbook.js';
import { BOARDS, markOf, scored, TESTS, written } from '../support.js';
import { madeHandins } from './made-handins.js';

const RIGHT = '1. 1\n2. -1\n3. 2\n4. 3\n';
const LAST_WRONG = '1. 1\n2. -1\n3. 2\n4. 9\n';
const each = (write) => [1, -1, 2, 9].map((answer, index) => write(answer, index + 1));
const page = (last) => ({ 'a.html': `<p>1. 1<p>2. -1<p>3. 2<p>4. ${last}` });
const workbook = async (parts) => ({ 'a.xlsx': await workbookOf({ hw: each((a, n) => [n, a]) }, parts) });
const noted = (note) =>
  workbook({ 'xl/comments1.xml': `<comment ref="B4"><text><t>${note}</t></text></comment>` });

async function outcomeOf(files, options) {
  const { score, reason } = await markOf(
    typeof files === 'string' ? { 'a.txt': files } : await files,
    options,
  );
  return score ?? reason;
}

const PLACES = {
  above: (list, line) => `${line}\n${list}`,
  below: (list, line) => `${list}${line}\n`,
  'in the text box': (list, line) => ({ 'a.txt': list, 'onlinetext.html': `<p>${line}</p>` }),
};

test.each([
  [LAST_WRONG, 'Please count 3 for the fourth one.', 'leftover'],
  [LAST_WRONG, 'The last needs three tilts', 'leftover'],
  [LAST_WRONG, '마지막은 세 번입니다', 'leftover'],
  ['1. 1\n2. -1\n3. 3\n4. 2\n', 'I swapped #3 and #4', 'leftover'],
  ['1. 1\n3. 2\n4. 3\n', 'The others have no answer', 'leftover'],
  [RIGHT, 'Please count 5 for the fourth one.', 'answers-differ'],
  [RIGHT, '4번은 불가능합니다', 'answers-differ'],
  [RIGHT, '3번 답은 5입니다', 'answers-differ'],
  [RIGHT, '3번을 5로 해 주세요', 'answers-differ'],
  [RIGHT, 'The last one should be 5', 'answers-differ'],
  [RIGHT, '마지막 문제는 5입니다', 'answers-differ'],
  [RIGHT, 'question three is 5', 'answers-differ'],
  [RIGHT, 'Please ignore my answer to #3', 'answers-differ'],
  [RIGHT, 'I swapped #3 and #4', 'answers-differ'],
  [RIGHT, '3번 취소합니다', 'answers-differ'],
  [RIGHT, 'Q. 2 is really 5', 'answers-differ'],
  [RIGHT, 'Q 2\n5', 'answers-differ'],
  ['1. 1\n2. -1\n4. 3\n', 'Q 2', 'answers-differ'],
  [RIGHT, 'I made a mistake on board 2.\nIt is 5.', 'answers-differ'],
  [RIGHT, '3번 다시 풀어보니 5 나옵니다', 'answers-differ'],
  [RIGHT, "Don't grade #2", 'answers-differ'],
  [RIGHT, '1~2번은 손으로, 3~4번은 코드로 풀었습니다', 100],
  [RIGHT, 'I take back number 3.', 'answers-differ'],
  [RIGHT, '3번 답안은 채점하지 말아 주세요', 'answers-differ'],
  [LAST_WRONG, 'Take six off #4', 'leftover'],
  [RIGHT, 'Board 2 is impossible', 100],
  [RIGHT, 'P.S. The handout has a typo', 100],
  [RIGHT, '이상 4문제입니다', 100],
  [LAST_WRONG, 'Quiz 3', 75],
  ['1. 1\n2. -1\n3. 2\n', 'I could not do problem 4.', 75],
  [LAST_WRONG, 'I think 3 is right', 'leftover'],
  ['1. 1\n2. 5\n3. 2\n4. 3\n', 'Student no. 55012', 75],
  ['1. 1\n2. 5\n3. 2\n4. 3\n', '(-1 means it cannot be done in 10 tilts)', 75],
  [RIGHT, '1번부터 4번까지 순서대로입니다.', 100],
  [LAST_WRONG, 'Due 3/4', 75],
  ['1. 1\n2. 5\n3. 2\n4. 3\n', 'At most 10 tilts, otherwise -1', 75],
  ['1. 1\n2. -1\n', "I couldn't finish 3 and 4", 50],
  [RIGHT, 'On board 3 blue drops too, so no', 'answers-differ'],
  [LAST_WRONG, '#4 was hard, but it is one less', 'leftover'],
  [RIGHT, '3번은 자신이 없습니다', 100],
  [RIGHT, 'Late days used: 1', 100],
  [LAST_WRONG, '제3회 과제', 75],
  [LAST_WRONG, 'Homework three', 75],
  [RIGHT, 'Third line → 4', 'answers-differ'],
  [RIGHT, 'I really enjoyed #2', 100],
  [RIGHT, 'Board 1 took me 5 tries', 100],
  [RIGHT, '제출 3:30', 100],
  [RIGHT, '2:30 pm', 100],
  [RIGHT, 'Difficulty: 5', 100],
  [RIGHT, '2번이 제일 어려웠습니다', 100],
  ['2번 -1\n4번 3\n', '1번이랑 3번은 잘 모르겠습니다', 50],
  [LAST_WRONG, 'Not sure about 1 and 3', 75],
  [RIGHT, 'The last one was fun', 100],
  [RIGHT, 'This replaces my first upload', 100],
  [RIGHT, 'Correction to board 3:', 'answers-differ'],
  [RIGHT, '#3 - 5, I think', 'answers-differ'],
  [RIGHT, '#3: about 5, I think', 'answers-differ'],
  [RIGHT, 'Second to last: 8', 'answers-differ'],
  [RIGHT, '삼번은 8', 'answers-differ'],
  [RIGHT, '코드 돌려보니 3번이 8이네요', 'answers-differ'],
  [RIGHT, 'Board 3: left, up is enough', 'answers-differ'],
  [RIGHT, 'A3 5', 'answers-differ'],
  [RIGHT, '3 is hard to do in 5', 'answers-differ'],
  [RIGHT, 'For Q3, 5. Thanks!', 'answers-differ'],
  [LAST_WRONG, '4번, 3입니다. 감사합니다.', 'leftover'],
  [LAST_WRONG, 'Board 4: red falls on the 3rd tilt', 'leftover'],
  [LAST_WRONG, '4번 답은 3 점수 반영 부탁드립니다', 'leftover'],
  [RIGHT, '3번 문제 4번 기울이면 됩니다', 'answers-differ'],
  [RIGHT, 'My answer to 3 is 5, thanks', 'answers-differ'],
  [RIGHT, '3번은 탈출 못합니다', 'answers-differ'],
  [RIGHT, "Board 3 has no solution, I'm sure", 'answers-differ'],
  ['1. 1\n3. 2\n4. 3\n', 'If a board is not listed, the answer is -1', 'leftover'],
  ['1. 1\n2. 0\n3. 2\n4. 9\n', 'I put 0 when there is no solution', 'leftover'],
  ['1. 1\n2. -1\n3. 2\n', '4번은 답을 못 구했습니다', 75],
  ['1. 1\n2. -1\n', 'I skipped 3, 4', 50],
  [RIGHT, 'Boards 1, 3 and 4 were hard', 100],
  [RIGHT, 'Not sure about my answer to #3', 100],
  [RIGHT, '10번 이하로 빨간 구슬을 빼낼 수 없으면 -1로 적었습니다.', 100],
  [RIGHT, 'Second assignment', 100],
  [RIGHT, "Don't grade board 3, I only guessed", 'answers-differ'],
  [RIGHT, 'I think #3 is the same as #4', 'answers-differ'],
  [RIGHT, '3번 문제 4번으로 제출합니다', 'answers-differ'],
  ['1. 1\n2. 4\n3. 2\n4. 3\n', 'Board 2: blue always falls in first', 'leftover'],
  [RIGHT, '세 번째 과제', 100],
  [RIGHT, 'Boards 1-4', 100],
  [RIGHT, 'Tell me if the file does not open', 100],
  [RIGHT, '10번 넘게 걸리면 -1로 적었습니다', 100],
  [LAST_WRONG, 'Aria Singh, 3B', 75],
  [LAST_WRONG, 'Runs in O(N^3)', 75],
  [LAST_WRONG, 'Exercise 3: Marbles', 75],
  [LAST_WRONG, '2학년 1반 3번 오세훈', 75],
  [LAST_WRONG, 'I used breadth-first search', 75],
  ['1. 1\n2. -1\n', '3, 4번은 못 풀었습니다', 50],
  ['1. 1\n2. -1\n', 'Ran out of time for the last two', 50],
  ['1. 1\n2. -1\n', 'I did not get to the rest', 50],
  [RIGHT, '저는 1번이랑 3번은 잘 모르겠습니다', 100],
  [RIGHT, '1번, 3번은 찍었습니다', 100],
  [RIGHT, 'Boards 1 and 3 were hard', 100],
  [LAST_WRONG, '오후 3시 제출', 75],
  [LAST_WRONG, 'Sent at 3 pm', 75],
  [LAST_WRONG, 'I tried 7 ways', 75],
  [LAST_WRONG, 'Not sure about #3', 75],
  [LAST_WRONG, 'It took 3 hours.', 75],
  [LAST_WRONG, '3주차 과제 제출합니다', 75],
  ['1. 1\n2. -1\n3. 2\n4.\n', 'Homework 3', 75],
  ['1. 1\n2.\n3. 2\n4. 3\n', '2주차 과제 제출합니다', 75],
])('%j with %j gives %s, wherever that line stands', async (list, line, wanted) => {
  for (const [place, write] of Object.entries(PLACES))
    expect(await outcomeOf(write(list, line)), place).toBe(wanted);
});

test.each([
  'DRAFT, do not grade',
  'Ignore this file, I will send another',
  'These are in reverse order',
  "Please don't grade this",
  '파일을 잘못 올렸습니다',
  '파일에 2라고 썼는데 5입니다',
  'that one is really 5',
  'By hand 3 gives 5',
  'I swapped 3 and 4',
  'The -1 should be 5',
  'Use 5 rather than 2',
  '2가 아니라 5입니다',
])('%j names no board, and is for review wherever it stands', async (line) => {
  for (const [place, write] of Object.entries(PLACES))
    expect(await outcomeOf(write(RIGHT, line)), place).toMatch(/^(leftover|answers-differ)$/);
});

test.each([
  ['a closing note with a number', `${LAST_WRONG}\nI kept a queue of the 4 coordinates.\n`],
  ['a sentence around a list', 'My answers are 1, -1, 2, 9.'],
  ['a Korean sentence around a list', '정답은 순서대로 1, -1, 2, 9 입니다.'],
  ['comments that repeat their answers', '1. 1 // 한 번에 끝\n2. -1\n3. 2\n4. 9\n'],
  ['the limit after slashes', '1. 1\n2. -1 // more than 10\n3. 2\n4. 9\n'],
  ['the limit in a comment', '1. 1\n2. -1 (more than 10)\n3. 2\n4. 9\n'],
  ['slashes', '1 / -1 / 2 / 9'],
  ['a dash after a Korean label', each((a, n) => `${n}번 - ${a}`).join('\n')],
  ['a dash alone after a label', each((a, n) => `${n}-${a}`).join('\n')],
  ['a bracket after a word for answer', each((a, n) => `${n}번\n답) ${a}`).join('\n')],
  ['fields of a form', { 'a.html': each((a, n) => `<p>${n}. <input value="${a}">`).join('') }],
  ['an empty file for a board', { '1.txt': '1', '2.txt': '-1', '3.txt': '2', '4.txt': '' }],
  ['working that repeats a right answer', '1. 1\n2. -1\n3. 9\n4. 3\nleft, then down: that is 3\n'],
  ['labels without a mark', each((a, n) => `Q${n} ${a}`).join('\n')],
  ['sentences that are all alike', each((a, n) => `${n}번 정답은 ${a}입니다.`).join('\n')],
  ['Korean labels on one line', each((a, n) => `${n}번 ${a}`).join(' ')],
  ['a Korean sentence of labelled answers', `${each((a, n) => `${n}번은 ${a}`).join(', ')}입니다.`],
  ['labels that start with No.', each((a, n) => `No. ${n}: ${a === -1 ? 9 : a === 9 ? 3 : a}`).join('\n')],
  ['labels without a mark on one line', each((a, n) => `Q${n} ${a}`).join(' ')],
  ['bullets', each((a) => `- ${a}`).join('\n')],
  ['bullets in Markdown', { 'a.md': each((a) => `- ${a}`).join('\n') }],
  ['a table on its side', 'Board\t1\t2\t3\t4\nAnswer\t1\t-1\t\t3\n'],
  ['a column of times', { 'a.csv': `no,answer,ms\n${each((a, n) => `${n},${a},2${n}`).join('\n')}` }],
  ['a header that starts with no', { 'a.csv': 'no,answer\n1,1\n3,2\n4,3\n' }],
  ['such a header in text', 'No. Answer\n1\t1\n3\t2\n4\t3\n'],
  ['such a header in Markdown', { 'a.md': '| No | Answer | Time |\n|-|-|-|\n|1|1||\n|3|2||\n|4|3||\n' }],
  ['a number in a column of remarks', { 'a.csv': '보드,횟수,비고\n1,1,\n2,-1,10번 초과\n3,2,\n4,9,\n' }],
  ['words before a -1', '1. 1\n2. impossible (-1)\n3. 2\n4. 9\n'],
  ['a word for no answer', '1. 1\n2. -1\n3. 2\n4. (미제출)\n'],
  ['a colour', page('<span style="color: red">9</span>')],
  ['a list that sets its own numbers', { 'a.html': '<ol><li value="3">2<li>9<li value="1">1<li>-1</ol>' }],
  ['a note in a workbook', noted('It is hard')],
  ['a figure in a note', { 'a.txt': LAST_WRONG, 'notes.txt': 'Difficulty: 5' }],
])('answers with %s get their score', async (_, files) => {
  expect(await outcomeOf(files)).toBe(75);
});

test.each([
  [
    'a digit that a style strikes out',
    page('<span style="text-decoration: line-through">1</span>3'),
    'unclear-answer',
  ],
  [
    'a right answer that is struck out',
    page('<i style="text-decoration: line-through">3</i>'),
    'unclear-answer',
  ],
  ['a footnote', page('3<sup>1</sup>'), 'unclear-answer'],
  ['a raised digit', '1. 1\n2. -1\n3. 2\n4. 3¹\n', 'unclear-answer'],
  ['a space after a minus, in Markdown', { 'a.md': '1\n- 1\n2\n3\n' }, 'unclear-answer'],
  ['a space after a minus, behind a label', '1번 1\n2번 - 1\n3번 2\n4번 3\n', 'unclear-answer'],
  ['one dash for a mark and a minus', '1번 - 1\n2번 - 1\n3번 - 2\n4번 - 3\n', 'unclear-answer'],
  [
    'a cell for two rows',
    { 'a.html': '<table><tr><th>#<th>Answer<tr><td>1<td>1<tr><td>2<td>-1<tr><td>3<td rowspan=2>3<tr><td>4' },
    'unclear-answer',
  ],
  [
    'merged cells in a workbook',
    workbookOf(
      { hw: [[1, 1], [2, -1], [3, 3], [4]] },
      { 'xl/worksheets/more.xml': '<sheetData/><mergeCell ref="B3:B4"/>' },
    ).then((bytes) => ({ 'a.xlsx': bytes })),
    'unclear-answer',
  ],
  ['words against a -1', '1. 1\n2. four (-1)\n3. 2\n4. 3\n', 'unclear-answer'],
  ['a second download', { '1.txt': '1', '3.txt': '2', '4 (2).txt': '3' }, 'wrong-count'],
  ['the right answer in a note of a workbook', noted('I mean 3'), 'leftover'],
  [
    'struck cells',
    workbook({ 'xl/styles.xml': '<styleSheet><fonts><font><strike/></font></fonts></styleSheet>' }),
    'unclear-answer',
  ],
  ['the answer in words before a number', '1. 1\n2. no way, tried up to: 10\n3. 2\n4. 3\n', 'word-answer'],
  ['a word that is not known', '1. 1\n2. -1\n3. 2\n4. trois\n', 'word-answer'],
  ['a comment that takes a right answer back', '1. 1\n2. -1\n3. 2\n4. 3 // no, 5\n', 'answers-differ'],
  ['a cross beside a right answer', '1. 1\n2. -1\n3. 2 (x)\n4. 3\n', 'answers-differ'],
  ['a change to a wrong answer', '1. 1\n2. -1\n3. 2\n4. 4\nno, one fewer\n', 'leftover'],
  ['a correction in a README', { 'a.txt': RIGHT, 'README.md': 'Correction: board 3 is 4' }, 'answers-differ'],
  ['an unknown comment on one answer', '1. 1\n2. -1\n3. 2 (old)\n4. 3\n', 'answers-differ'],
  [
    "a label and an answer in an empty file's name",
    { '1.txt': '1', '2.txt': '-1', '3.txt': '2', '4_answer_3.txt': '' },
    'leftover',
  ],
  ['a correction below the last', `${RIGHT}sorry, 5\n`, 'answers-differ'],
  ['a number alone below the last', `${RIGHT}\n5\n`, 'answers-differ'],
  ['one dash for a mark and a minus, without spaces', '1-1\n2-1\n3-2\n4-3\n', 'unclear-answer'],
  ["the right answer in an empty file's name", { 'a.txt': LAST_WRONG, '4번은 3.txt': '' }, 'leftover'],
  [
    'a correction in CP949',
    { 'a.txt': Buffer.from(`${RIGHT}3\xb9\xf8\xc0\xba 5\xb7\xce \xbc\xf6\xc1\xa4\n`, 'latin1') },
    'answers-differ',
  ],
  [
    'a note with a number, in CP949',
    {
      'a.txt': Buffer.from(
        `\xbe\xc6\xb1\xee \xb3\xbd 3\xb9\xf8\xc0\xba \xbb\xa9 \xc1\xd6\xbc\xbc\xbf\xe4\n\n${RIGHT}`,
        'latin1',
      ),
    },
    'leftover',
  ],
])('answers with %s are for review', async (_, files, reason) => {
  expect(await outcomeOf(files)).toBe(reason);
});

test.each([
  ['1. 1 L\n2. -1\n3. 2 // right, then down\n4. 3 RDR\n', 'word-answer'],
  ['1. 1 // 왼쪽\n2. -1\n3. 2 // 왼쪽\n4. 3 // 왼쪽\n', 'word-answer'],
  ['1. 1 L\n2. -1\n3. 2 UU\n4. 3 RDR\nThe moves of #3 are RD\n', 'leftover'],
  ['1. 1 L\n2. -1\n3. 2 RD\n4. 3 RDR\n#3 is really 2 UU\n', 'answers-differ'],
  ['I think board 3 is dru\n1. 1 L\n2. -1\n3. 2 RD\n4. 3 RDR\n', 'answers-differ'],
  ['1: 1 - L\n2: -1\n3: 2 - UU\n4: 3 - RDR\n', 75],
  ['RDR → RDL\n1. 1 L\n2. -1\n3. 2 RD\n4. 3 RDR\n', 'leftover'],
  ['1 L, -1, 2 UU, 3 RDR', 75],
  ['1) 1 L 2) -1 3) 2 UU 4) 3 RDR', 75],
  ['#1 → 1 L\n#2 → -1\n#3 → 2 UU\n#4 → 3 RDR\n', 75],
  ['Kim\n1. 1 L\n2. -1\n3. 2\n4. 3 RDR\nThanks\n', 75],
])('moves of 15644 in %j give %s', async (text, wanted) => {
  expect(await outcomeOf(text, { problem: '15644' })).toBe(wanted);
});

test.each([
  ['-> 5', 'answers-differ'],
  ['(수정) 5', 'answers-differ'],
  ['sorry, five', 'answers-differ'],
  ['→ 5번', 'answers-differ'],
  ['(I checked again, it is 5 moves)', 'answers-differ'],
  ['make that 5, thanks', 'answers-differ'],
  ['다시 풀어서 5로 제출합니다', 'answers-differ'],
  ['about 10', 'answers-differ'],
  ['if I count again, 10', 'answers-differ'],
  ['No answer', 'answers-differ'],
  ['blue is in the way, so 5', 'answers-differ'],
  ['scratch that', 'answers-differ'],
  ['sorry, impossible', 'answers-differ'],
  ['blue gets stuck', 75],
  ['after 2 tilts blue is in the corner', 75],
  ['checked 5 ways', 75],
  ['Part 2', 75],
])('%j directly below a right answer gives %s', async (line, wanted) => {
  const lines = ['1. 1', line, '2. -1', '3. 2', '4. 9'];
  expect(await outcomeOf(lines.join('\n'))).toBe(wanted);
  expect(await outcomeOf({ 'a.html': `<p>${lines.join('<p>')}` })).toBe(wanted);
});

test.each([
  ['I think board 3 can be solved', 'leftover'],
  ['0과 1을 전부 반대로 적었습니다', 'leftover'],
  ['Flip board 1, blue goes in too', 'answers-differ'],
  ['1 = possible, 0 = impossible', 75],
  ['번호, 성공 여부', 75],
])('with a wrong no to 13459, %j gives %s', async (line, wanted) => {
  expect(await outcomeOf(`${line}\n1. 1\n2. 0\n3. 0\n4. 1\n`, { problem: '13459' })).toBe(wanted);
});

test.each(['n/a', '-'])('%j may mean no, and never yes', async (blank) => {
  expect(await outcomeOf(`1. 1\n2. ${blank}\n3. 1\n4. 1\n`, { problem: '13459' })).toBe('word-answer');
  expect(await outcomeOf(`1. ${blank}\n2. 0\n3. 1\n4. 1\n`, { problem: '13459' })).toBe(75);
});

test('a closing note with two numbers may correct any board', async () => {
  const text = '1. 1\n2. 0\n3. 1\n4. 1\n\nP.S. 2 is doable after all, make it a 1.';
  expect(await outcomeOf(text, { problem: '13459' })).toBe('answers-differ');
});

test("a file's name does not hide the label inside it", async () => {
  const boards = save('set', { '1.in': BOARDS[0], '2.in': BOARDS[1], '3.in': BOARDS[0] });
  const files = { 'new.txt': '3번 1', 'new (2).txt': '2번 -1', 'new (3).txt': '1번 1' };
  expect(await outcomeOf(files, { boards })).toBe('label-twice');
});

test.each([
  ['odd: 1, 2, 1, 2\neven: -1, 3, -1, 3', 'unread-labels'],
  ['1, 3, 5, 7: 1, 2, 1, 2\n2, 4, 6, 8: -1, 3, -1, 3', 'unread-labels'],
  ['1-4: 1, -1, 2, 3\n5-8: 1, -1, 2, 9', 87.5],
])('the lists %j give %s', async (text, wanted) => {
  const boards = save(
    'set',
    Object.fromEntries([...BOARDS, ...BOARDS].map((board, at) => [`${at + 1}.in`, board])),
  );
  expect(await outcomeOf(text, { boards })).toBe(wanted);
});

test('in tests, a correction of a right answer counts, and a description does not', async () => {
  const below = (line) => outcomeOf(`${written(BOARDS)}\n${line}\n`, TESTS);
  expect(await below('Correction: the answer to test 3 is 5')).toBe('answers-differ');
  expect(await below('Test 2 catches the mistake of ignoring blue')).toBeTypeOf('number');
});

test('working below every answer is no correction', async () => {
  expect(await outcomeOf(each((a, n) => `${n}. ${a}\ndepth 5`).join('\n'))).toBe(75);
});

test.each([
  [['', '', 'should be 5', ''], 'answers-differ'],
  [[1, -1, 5, 9], 'answers-differ'],
  [[1, -1, 2, 9], 75],
  [['', 'more than 10', '', ''], 75],
  [[5, 5, 6, 7], 75],
])('a further column %j gives %s', async (cells, wanted) => {
  const rows = each((a, n) => `${n},${a},${cells[n - 1]}`);
  expect(await outcomeOf({ 'a.csv': `board,answer,other\n${rows.join('\n')}` })).toBe(wanted);
});

test('in tests, a line above the cases counts as one below them does', async () => {
  const cases = `${written(BOARDS.slice(0, 3))}${BOARDS[3]}9\n`;
  expect(await outcomeOf(`The last is 3\n${cases}`, TESTS)).toBe('leftover');
  expect(await outcomeOf(`Homework 3\n${cases}`, TESTS)).toBeTypeOf('number');
});

test.each(['1번 - 1\n2번 - -1\n3번 - 2\n4번 - 3\n', '1 / -1 / 2 / 3\n'])(
  'a batch does not pass with %j',
  async (text) => {
    const { rows } = await graded('set', { 'a.in': BOARDS.join(''), 'a.out': text }, { problem: '13460' });
    expect(rows.some(({ verdict }) => verdict !== 'AC')).toBe(true);
  },
);

test.each([
  ['ordinary', 0, 5],
  ['awkward', 2, 100],
])(
  'of 100 %s hand-ins, at most %i are scored wrongly and %i are for review',
  async (kind, wrong, reviews) => {
    const places = [2, 0, 2, 1, 0, 3, 0, 1, 2, 3];
    const boards = save(
      'set',
      Object.fromEntries(places.map((place, index) => [`${index + 1}.in`, BOARDS[place]])),
    );
    const made = madeHandins(
      kind,
      places.map((place) => [1, -1, 2, 3][place]),
      300,
      13460,
    );
    const handins = Object.fromEntries(made.map(({ files }, index) => [`s${1000 + index}`, files]));
    const { students } = await scored(handins, { boards });
    const misread = made.filter(({ truth }, index) => (students[index].score ?? truth) !== truth);
    expect(misread.length, JSON.stringify(misread)).toBeLessThanOrEqual(3 * wrong);
    expect(students.filter(({ status }) => status === 'review').length).toBeLessThanOrEqual(3 * reviews);
  },
);

test('a very long remark is weighed in time', async () => {
  expect(await outcomeOf(`${LAST_WRONG}a b c ${'1!'.repeat(100_000)} z z\n`)).toBe('leftover');
});

test('a long list of labels is weighed in time', async () => {
  expect(await outcomeOf(`${RIGHT}\nBoards ${'1~'.repeat(50_000)}3 were hard\n`)).toBe(100);
});

const TWICE_IN_CP949 = '\xbb\xe7\xbd\xc7\xc0\xba \xb5\xce \xb9\xf8';

test.each([
  [{ '1.txt': '1', '2.txt': '-1', '3.txt': TWICE_IN_CP949, '4.txt': '3' }, 'word-answer'],
  [{ 'a.txt': `1. 1\n2. -1\n3. 5 // ${TWICE_IN_CP949}\n4. 3\n` }, 'leftover'],
])('words that cannot be decoded may be the right answer: %#', async (texts, reason) => {
  const files = Object.entries(texts).map(([path, text]) => [path, Buffer.from(text, 'latin1')]);
  expect(await outcomeOf(Object.fromEntries(files))).toBe(reason);
});
