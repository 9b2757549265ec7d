import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const MAIN = resolve('dist/board-grader.cjs');

export async function execute(program, args, { input = '', env = {}, cwd = undefined, shell = false } = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd, shell });
  child.stdin.on('error', () => {}).end(input);
  const closed = new Promise((done, fail) => child.on('close', done).on('error', fail));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  return { stdout, stderr, status };
}

/** Runs the built command. */
export const cli = (args, options = {}) => execute(process.execPath, [MAIN, ...args], options);

export const serverless = (args, options = {}) =>
  execute(process.execPath, [resolve('node_modules/serverless/bin/serverless.js'), ...args], options);

/** npm is a batch file on Windows. */
export const npm = (args, options = {}) =>
  execute('npm', args, { ...options, shell: process.platform === 'win32' });

export const rowsIn = (stdout) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
