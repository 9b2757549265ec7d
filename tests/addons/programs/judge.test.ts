import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { OPEN_MAZE, SHUT_MAZE, TWO_WAYS } from '../../support/boards.js';
import { cli, MAIN, rowsIn } from '../../support/command.js';
import { crlf, newFolder, save } from '../../support/files.js';

const RIGHT = [process.execPath, 'tests/addons/programs/fixtures/maze.cjs'];
const script = (code) => [process.execPath, '-e', code];
const ONE = save('one.txt', `${OPEN_MAZE}1\n`);

async function judge(path, command, options = ['--time-limit', '30']) {
  const { stdout, status } = await cli(['judge', path, '--format', 'jsonl', ...options, '--', ...command]);
  return { rows: rowsIn(stdout), status };
}

/** A program that never ends, with a child that holds a port open for as long as it lives. */
function withChild(afterwards = '') {
  const portFile = join(newFolder(), 'port');
  const child = `const s = require('net').createServer((c) => c.end()).listen(0, '127.0.0.1', () => {
    require('fs').writeFileSync(${JSON.stringify(portFile)}, String(s.address().port)); process.send('up'); })`;
  const command = script(`require('child_process')
    .spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: [0, 1, 2, 'ipc'] })
    .on('message', () => { ${afterwards} })`);
  const isAlive = () => existsSync(portFile) && accepts(Number(readFileSync(portFile, 'utf8')));
  return { command, isAlive, hasStarted: () => existsSync(portFile) };
}

function accepts(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

test('a right program passes, is given tidy boards, and needs no stored answers', async () => {
  const { rows, status } = await judge(
    save('a', { '1.in': crlf(`\n${OPEN_MAZE}`), '2.in': SHUT_MAZE }),
    RIGHT,
  );
  expect([status, rows]).toMatchObject([
    0,
    [
      { id: '1', verdict: 'AC', output: '1' },
      { id: '2', verdict: 'AC', output: '0' },
    ],
  ]);
});

test('a stored answer that disagrees is a warning, and a bad board still fails the batch', async () => {
  const { rows, status } = await judge(save('a.txt', `${OPEN_MAZE}0\n${OPEN_MAZE.slice(9)}1\n`), RIGHT);
  expect([status, rows]).toMatchObject([
    1,
    [{ verdict: 'AC', warnings: [expect.stringContaining('disagrees')] }, { verdict: 'BAD_BOARD' }],
  ]);
});

test.each([
  ['WA', 'console.log(0)', 'printed 0, but the answer is 1'],
  ['WA', 'console.log("1\\n1")', 'must be 1 or 0'],
  ['WA', '', 'printed nothing'],
  ['RE', 'console.log(1); throw new RangeError("boom")', 'exit code 1: RangeError: boom'],
  ['OLE', 'for (;;) require("fs").writeSync(1, "1".repeat(1000))', 'more than 64 KB'],
])('%s: %s', async (verdict, code, message) => {
  const { rows, status } = await judge(ONE, script(code));
  expect([status, rows]).toMatchObject([
    1,
    [{ verdict, message: expect.stringContaining(message), board: OPEN_MAZE, where: { line: 1 } }],
  ]);
});

test('trailing spaces, CRLF, a flood on standard error and another shortest sequence are all right', async () => {
  const { rows } = await judge(
    save('15644.txt', TWO_WAYS),
    script('console.error("x".repeat(1e7)); console.log("2 \\r\\nDR\\r\\n")'),
  );
  expect(rows).toMatchObject([{ verdict: 'AC', output: '2\nDR' }]);
});

test('a program that hangs gets TLE, and is ended with its children', async () => {
  const { command, isAlive, hasStarted } = withChild();
  expect((await judge(ONE, command, ['--time-limit', '1'])).rows).toMatchObject([{ verdict: 'TLE' }]);
  expect([hasStarted(), await isAlive()]).toEqual([true, false]);
});

test.skipIf(process.platform === 'win32')(
  'a child that outlives its program neither holds up the verdict nor stays',
  async () => {
    const { command, isAlive } = withChild('console.log(1); process.exit()');
    expect([(await judge(ONE, command)).status, await isAlive()]).toEqual([0, false]);
  },
);

test.skipIf(process.platform === 'win32')('Ctrl-C ends the programs too', async () => {
  const { command, isAlive } = withChild();
  const judging = spawn(process.execPath, [MAIN, 'judge', ONE, '--time-limit', '60', '--', ...command]);
  await vi.waitUntil(isAlive, { timeout: 30_000 });
  judging.kill('SIGINT');
  expect(await once(judging, 'exit')).toEqual([null, 'SIGINT']);
  await vi.waitUntil(async () => !(await isAlive()), { timeout: 10_000 });
});

test('arguments reach the program as they are, with no shell', async () => {
  const { rows } = await judge(ONE, [...script('console.log(process.argv[1])'), '$HOME; *']);
  expect(rows[0].output).toBe('$HOME; *');
});

test.each([
  ['judge', save('a.txt', OPEN_MAZE.repeat(20))],
  ['stress', '--problem', '16954'],
])('a command that cannot start is one error in %s', async (...args) => {
  expect(await cli([...args, '--', 'no-such-program'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^board-grader: Cannot start "no-such-program".*\n$/),
  });
});

test('a lone source is judged on the built-in suite, and the report names it', async () => {
  const { stdout, status } = await cli([
    'judge',
    '--problem',
    '16954',
    RIGHT[1],
    '--case',
    '01',
    '--explain',
  ]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/start +1 .*Program: .*maze.cjs\nPASSED {2}built-in suite of 16954: 1 case/s),
  ]);
  expect((await cli(['judge', '--', ...RIGHT])).stderr).toContain('add --problem');
});

test('stored answers that rule out the guessed problem are refused', async () => {
  const result = await cli(['judge', save('a.txt', `${TWO_WAYS}2\n`), '--', ...script('console.log(1)')]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('--problem 13460 or 15653') });
});

test('--strict refuses an untidy board', async () => {
  expect((await judge(save('a.txt', crlf(OPEN_MAZE)), RIGHT, ['--strict'])).rows).toMatchObject([
    { verdict: 'BAD_BOARD' },
  ]);
});

test('stress --save adds the counterexample to a suite, once', async () => {
  const suite = newFolder();
  const args = ['stress', '--problem', '16954', '--save', suite, '--', 'false'];
  for (const _ of [1, 2]) await cli(args);
  expect((await cli(['grade', suite, '--strict'])).stdout).toContain('1 case, 1 AC');
});

test('no handler carries the code that runs programs', () => {
  const carries = (file) => readFileSync(file, 'utf8').includes('--unshare-all');
  const files = ['handlers/all', 'handlers/classes', 'commands/batches'].map((name) => `dist/${name}.cjs`);
  expect(files.map(carries)).toEqual([false, false, true]);
});
