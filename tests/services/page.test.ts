import { beforeAll, expect, test } from 'vitest';
import { marble, maze, ONE_TILT, OPEN_MAZE, SHUT_MAZE, STAIRS, TWO_WAYS } from '../support/boards.js';
import { useChromium } from '../support/browser.js';
import { cli } from '../support/command.js';
import { jsonLines, save } from '../support/files.js';

const MARKUP = '</script><img src=x onerror="document.title=1">';
const RECORDS = [
  { id: '김철수', board: OPEN_MAZE, expected: 1 },
  { id: 'stairs', problem: 15653, board: STAIRS, expected: 11 },
  { id: 'crushed', board: SHUT_MAZE, expected: 1 },
  { id: 'sequence', problem: 15644, board: TWO_WAYS, expected: '2\nRL' },
  { id: MARKUP + 'x'.repeat(200), problem: 13460, board: ONE_TILT + MARKUP, expected: MARKUP },
];
const report = save('report.html', '');

const openFile = useChromium();
const open = (options = {}, path = report) => openFile(path, options);
beforeAll(() => cli(['grade', save('week.jsonl', jsonLines(RECORDS)), '--out', report]));

const shownIds = (page) => page.locator('.case:visible summary b').allTextContents();
const playerOf = (page, id) => page.locator('.case', { hasText: id }).locator('figure').last();

async function cellOf(player, symbol) {
  const [board, piece] = await Promise.all(
    ['.board', `[data-symbol="${symbol}"]`].map((selector) =>
      player
        .locator(selector === '.board' ? selector : `.board ${selector}`)
        .first()
        .boundingBox(),
    ),
  );
  return [Math.round((piece.y - board.y) / piece.height), Math.round((piece.x - board.x) / piece.width)];
}

test("failures come first, are named in words, and users' text stays text", async () => {
  const page = await open();
  expect(await page.locator('#totals').textContent()).toBe('5 cases, 3 WA, 1 BAD_BOARD, 1 AC');
  expect(await shownIds(page)).toEqual(['stairs', 'crushed', 'sequence', RECORDS[4].id, '김철수']);
  expect(await page.locator('.case .badge').allTextContents()).toEqual([
    '✗ WA',
    '✗ WA',
    '✗ WA',
    '✗ BAD_BOARD',
    '✓ AC',
  ]);
  expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'week.jsonl: failed']);
});

test('the filter and the search narrow the cases', async () => {
  const page = await open();
  await page.getByLabel('Search').fill('철수');
  expect(await shownIds(page)).toEqual(['김철수']);
  await page.getByLabel('Search').fill('STILL on the');
  await page.getByLabel('WA 1').check();
  expect([await shownIds(page), await page.locator('output').textContent()]).toEqual([
    ['sequence'],
    '1 shown',
  ]);
});

test('marbles roll by mouse and by keyboard', async () => {
  const player = playerOf(await open(), 'stairs');
  await player.getByRole('button', { name: 'Next' }).click();
  expect(await cellOf(player, 'R')).toEqual([1, 2]);
  await player.press('ArrowRight');
  expect(await cellOf(player, 'R')).toEqual([2, 2]);
  await player.press('End');
  expect(await player.locator('.caption').textContent()).toBe(
    'tilt 12 of 12: D, and red falls into the hole ✓',
  );
  await player.getByRole('button', { name: 'start' }).click();
  expect(await cellOf(player, 'R')).toEqual([1, 1]);
});

test('a passed case opens to a player in which the walls fall, and which plays to the end', async () => {
  const page = await open();
  await page.getByText('김철수').click();
  const player = playerOf(page, '김철수');
  await player.getByRole('button', { name: 'Next' }).click();
  expect(await cellOf(player, '#')).toEqual([6, 0]);
  await player.press(' ');
  await player.getByText('the walker reaches the goal').waitFor();
  expect(await cellOf(player, '@')).toEqual([0, 7]);
});

test('it fits a phone, and is dark in dark mode', async () => {
  const page = await open({ viewport: { width: 320, height: 640 }, colorScheme: 'dark', isMobile: true });
  await page.locator('[data-verdict="BAD_BOARD"] summary').click();
  const [width, background] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    getComputedStyle(document.body).backgroundColor,
  ]);
  expect(width).toBeLessThanOrEqual(320);
  expect(Math.max(...background.match(/\d+/g))).toBeLessThan(50);
});

test('without scripts it still shows the boards and the moves', async () => {
  expect(await (await open({ javaScriptEnabled: false })).locator('body').innerText()).toMatch(
    /#R..#B#.*R D/s,
  );
});

async function pageFor(content, options = {}, args = []) {
  const out = save('report.html', '');
  const [command, ...rest] = args.length > 0 ? args : ['grade'];
  await cli([
    command,
    save(typeof content === 'string' ? 'a.jsonl' : 'batch', content),
    '--out',
    out,
    ...rest,
  ]);
  return open(options, out);
}
const cases = (count, isWrong) =>
  jsonLines(
    Array.from({ length: count }, (_, index) => ({
      id: `c${index}`,
      board: OPEN_MAZE,
      expected: +!isWrong(index),
    })),
  );
const folders = (names, wrong) =>
  Object.fromEntries(names.map((name) => [`${name}/a.jsonl`, cases(60, (index) => index < wrong)]));
const failuresIn = (page) => page.locator('.case[data-verdict="WA"]').count();
const one = (record) => jsonLines([{ id: 'x', ...record }]);

test('every failure of the last of 30 folders is there', async () => {
  const page = await pageFor(
    folders(
      Array.from({ length: 30 }, (_, index) => `team${index + 1}`),
      11,
    ),
  );
  await page.getByLabel('Search').fill('team30');
  expect([await failuresIn(page), await page.locator('#failures').textContent()]).toEqual([
    11,
    '330 failures',
  ]);
});

test('the last of 10,000 failures can be found, though few are drawn, and the counts agree', async () => {
  const page = await pageFor(cases(10_500, (index) => index >= 500));
  expect([
    await failuresIn(page),
    await page.locator('.board').count(),
    await page.getByLabel('WA 10,000').count(),
  ]).toEqual([200, 3, 1]);
  await page.getByRole('button', { name: 'Show more' }).press('Enter');
  expect([await failuresIn(page), await page.locator(':focus b').innerText()]).toEqual([400, 'c700']);
  await page.getByLabel('Search').fill('c10499');
  expect(await shownIds(page)).toEqual(['c10499']);
});

test('a folder is chosen by a click or by its whole name; the address holds the view, and Back restores it', async () => {
  const page = await pageFor(folders(['김민', '김민수', '김민준'], 5));
  await page.getByLabel('Search').fill('김민');
  expect(await failuresIn(page)).toBe(5);
  await page.getByRole('link', { name: '김민수' }).click();
  await page.getByLabel('WA 5').check();
  await page.getByText('c4', { exact: true }).click();
  const viewOf = async (tab) => [
    await shownIds(tab),
    await tab.locator('.case[open] b').allTextContents(),
    await tab.getByLabel('WA 5').isChecked(),
  ];
  const view = [['c0', 'c1', 'c2', 'c3', 'c4'], ['c0', 'c1', 'c2', 'c4'], true];
  const address = page.url();
  await page.goto('about:blank');
  await page.goBack();
  expect(await viewOf(page)).toEqual(view);
  const other = await openFile(address);
  expect(await viewOf(other)).toEqual(view);
  for (const _ of [1, 2, 3]) await page.goBack();
  expect([await page.getByLabel('Search').inputValue(), await page.getByLabel('All').isChecked()]).toEqual([
    '김민',
    true,
  ]);
});

test('an impossible marble board shows where red can get, and which tilts lose blue', async () => {
  const page = await pageFor(
    one({ problem: 13460, board: marble('#######', '#OBR..#', '#######'), expected: 1 }),
  );
  expect(await page.locator('.marks [data-symbol="+"]').count()).toBeGreaterThan(0);
  expect(await page.locator('figure').innerText()).toMatch(/red can get here.*L: both marbles fall/s);
});

test('a maze that is a no shows every cell where the walker could be, until none is left', async () => {
  const page = await pageFor(
    one({ board: maze('########', '........', '........', '........'), expected: 1 }),
  );
  const alive = [];
  for (const _ of [0, 1, 2, 3]) {
    alive.push(await page.locator('.marks [data-symbol="@"]').count());
    await page.getByRole('button', { name: 'Next' }).click();
  }
  expect(alive).toEqual([1, 4, 3, 0]);
});

test.each([
  [
    { problem: 13460, board: STAIRS, expected: 10 },
    'tilt 11 of 12: R, and that is more than the 10 tilts that are allowed ✗',
  ],
  [{ problem: 15644, board: TWO_WAYS, expected: '3\nRDL' }, 'yet the sequence goes on ✗'],
  [
    { problem: 15644, board: TWO_WAYS, expected: '3\nLRD' },
    'tilt 1 of 3: L, and no way of 2 tilts is left ✗',
  ],
])('moves that win too late are marked where they go wrong: %#', async (record, caption) => {
  const player = (await pageFor(one(record))).locator('figure').first();
  await player.locator('.steps .bad').first().click();
  expect(await player.locator('.caption').textContent()).toContain(caption);
  await player.press('End');
  expect(await player.locator('.caption').textContent()).toContain('✗');
});

test('Space plays after a click on Next, Alt+← is left to the browser, and closing a case ends its player', async () => {
  const page = await open();
  await page.clock.install();
  const player = playerOf(page, 'stairs');
  await player.getByRole('button', { name: 'Next' }).click();
  await page.keyboard.press('Space');
  await page.clock.runFor(900);
  const caption = await player.locator('.caption').elementHandle();
  const isLeft = await player.evaluate((node) =>
    node.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', altKey: true, cancelable: true })),
  );
  expect([isLeft, await player.getByRole('button', { name: 'Pause' }).count()]).toEqual([true, 1]);
  await page.getByText('stairs', { exact: true }).click();
  const stoppedAt = await caption.textContent();
  await page.clock.runFor(5000);
  expect([await caption.textContent(), stoppedAt]).toEqual([
    stoppedAt,
    expect.stringMatching(/^tilt [3-9] of 12/),
  ]);
});

test('the reader can try moves by key and by button, and undo them', async () => {
  const page = await pageFor(one({ problem: 13460, board: TWO_WAYS, expected: 1 }));
  await page.getByRole('button', { name: 'Try your own' }).click();
  const trial = page.locator('.trial');
  for (const key of ['ArrowDown', 'Backspace', 'ArrowRight']) await page.keyboard.press(key);
  expect(await cellOf(trial, 'R')).toEqual([1, 3]);
  await trial.getByRole('button', { name: 'D', exact: true }).click();
  expect(await trial.locator('.caption').textContent()).toBe('tilt 2: D, and red falls into the hole ✓');
  await trial.getByRole('button', { name: 'Undo' }).click();
  expect(await trial.locator('.trail').textContent()).toBe('R');
});

test("a judge report has the program's name and error, an input to copy, and both answers", async () => {
  const program = save('crash.js', 'throw new RangeError("boom")');
  const page = await pageFor(one({ board: OPEN_MAZE, expected: 0 }), {}, [
    'judge',
    '--time-limit',
    '30',
    program,
  ]);
  expect(await page.locator('body').innerText()).toMatch(
    /crash.js on a.jsonl.*Stored answer\s0\sOutput\s\(nothing\)\sRight answer\s1.*RangeError: boom/s,
  );
  await page.getByRole('button', { name: 'Copy the input' }).click();
  expect((await page.evaluate(() => getSelection().toString())).trim()).toBe(OPEN_MAZE.trim());
});

test("the header's warning leads to its case", async () => {
  const page = await pageFor(cases(300, () => false) + one({ board: `${OPEN_MAZE}\n`, expected: 1 }));
  await page.getByRole('link', { name: 'Show them' }).click();
  await page.locator('.case[open]').waitFor();
  expect(await page.locator('.case').innerText()).toMatch(/x .*has warnings.*blank lines/s);
});

test('at 390 px the first failure is on the screen, and nothing is broken letter by letter', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `${'아주 긴 폴더 이름_'.repeat(5)}${index}`);
  const long = one({ problem: 15653, board: STAIRS, expected: 'no '.repeat(200) });
  const page = await pageFor(
    { ...folders(names, 1), [`${names[0]}/b.jsonl`]: long },
    { viewport: { width: 390, height: 700 }, isMobile: true },
  );
  expect((await page.locator('.case summary').first().boundingBox()).y).toBeLessThan(500);
  await page.getByText('12 folders').click();
  await page.locator('[data-verdict="BAD_EXPECTED"] summary').click();
  const heightOf = async (selector) =>
    Math.max(
      ...(await page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.offsetHeight))),
    );
  expect([await heightOf('.figures'), await heightOf('dd, .steps')].map((height) => height < 150)).toEqual([
    true,
    true,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test('a case that is open from the start is named in the address, and has a link of its own', async () => {
  const page = await open();
  expect(page.url()).toContain('case=stairs');
  const link = await page
    .getByRole('link', { name: 'Link to this case' })
    .nth(1)
    .evaluate(({ href }) => href);
  expect(await (await openFile(link)).locator('.case[open] b').allTextContents()).toEqual(['crushed']);
});

test('cases with one id show where they are from', async () => {
  const page = await pageFor(folders(['north', 'south'], 1));
  expect(await page.locator('[data-verdict="WA"] summary').allInnerTexts()).toEqual([
    expect.stringContaining('c0 north'),
    expect.stringContaining('c0 south'),
  ]);
});

test('a search for a case that passed and is not on the page says how to get its row', async () => {
  const page = await pageFor(cases(300, () => false));
  await page.getByLabel('Search').fill('c250');
  expect(await page.locator('code:visible').allInnerTexts()).toEqual(['board-grader grade PATH --case c250']);
  await page.getByLabel('Search').fill('c25');
  expect(await page.locator('code:visible').count()).toBe(0);
});

test('a long traceback is shown whole', async () => {
  const program = save('loud.js', 'for (let n = 0; n < 60; n++) console.error("line " + n); process.exit(1)');
  const page = await pageFor(one({ board: OPEN_MAZE }), {}, ['judge', program]);
  expect(
    await page
      .locator('.errors')
      .evaluate((node) => [node.clientHeight > 600, node.scrollHeight - node.clientHeight]),
  ).toEqual([true, 0]);
});

test('in Korean, no English sentence is left in the cases or their players', async () => {
  const page = await pageFor(jsonLines(RECORDS.slice(0, 4).map(({ id, ...record }) => record)), {}, [
    'grade',
    '--language',
    'ko',
  ]);
  for (const player of await page.locator('.player').all()) await player.press('End');
  await page.getByRole('button', { name: '직접 움직여 보기' }).first().click();
  const text = await page.locator('body').innerText();
  expect(text.replace(/a\.jsonl|Home End|Space|Backspace/g, '').match(/[a-z]{3,}/g)).toBeNull();
  expect(text).toContain('12/12번째: D. 빨간 구슬이 구멍에 빠집니다');
});
