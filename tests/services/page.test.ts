import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/services.js';
import { ONE_TILT, OPEN_MAZE, SHUT_MAZE, STAIRS, TWO_WAYS } from '../support/boards.js';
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

let browser;
beforeAll(async () => {
  await cli(['grade', save('week.jsonl', jsonLines(RECORDS)), '--out', report]);
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findProgram('chromium'), args });
});
afterAll(() => browser?.close());

/** Every test also holds the page to no request and no error. */
async function open(options = {}) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  const trouble = [];
  page.on('request', (request) => request.url().startsWith('file:') || trouble.push(request.url()));
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(pathToFileURL(report).href);
  return page;
}

const shownIds = (page) => page.locator('.case:visible summary b').allTextContents();
const playerOf = (page, id) => page.locator('.case', { hasText: id }).locator('figure').last();

async function cellOf(player, symbol) {
  const [board, piece] = await Promise.all(
    ['.board', `[data-symbol="${symbol}"]`].map((selector) => player.locator(selector).first().boundingBox()),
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
  await page.getByLabel('WA 3').check();
  expect([await shownIds(page), await page.locator('output').textContent()]).toEqual([
    ['sequence'],
    '1 of 5 shown',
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
  const player = playerOf(await open({ javaScriptEnabled: false }), 'sequence');
  expect(await player.innerText()).toMatch(/#R..#B#.*R D/s);
});
