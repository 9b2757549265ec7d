import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { onExit } from 'signal-exit';
import { GraderError } from '../errors.js';
import { decode } from '../text/decode.js';

export interface Program {
  readonly command: readonly string[];
  readonly seconds: number;
}

/** No answer is longer than a few dozen bytes. */
export const MOST_OUTPUT_BYTES = 64 * 1024;
const KEPT_ERROR_BYTES = 4096;

/** How long to wait for output that something outside the program's process group still holds open. */
const DRAIN_MS = 500;

export interface ProgramRun {
  readonly output: string;
  /** The start of what it wrote to standard error. */
  readonly errors: string;
  /** Why it did not end normally. */
  readonly fault?: 'TLE' | 'OLE' | 'RE';
  /** Its exit code, or the signal that ended it. */
  readonly exit: number | string | null;
}

const isWindows = process.platform === 'win32';
const running = new Set<ChildProcess>();

/** Runs a program on one input, without a shell, and leaves none of its processes behind. Rejects if it cannot start. */
export function runProgram(
  { command: [name = '', ...rest], seconds }: Program,
  input: string,
): Promise<ProgramRun> {
  return new Promise((resolve, reject) => {
    // Detached, it leads a process group, which can be ended as one.
    const child = spawn(name, rest, { detached: !isWindows, windowsHide: true });
    child.on('error', (error) => reject(cannotStart(name, error)));
    if (child.pid === undefined) return;
    running.add(child);
    // Ctrl-C does not reach a detached program, so it has to be passed on.
    child.on(
      'exit',
      onExit(() => endWithChildren(child)),
    );

    let fault: ProgramRun['fault'];
    const stop = (reason: ProgramRun['fault']): void => {
      fault ??= reason;
      endWithChildren(child);
    };
    let timer = setTimeout(() => stop('TLE'), seconds * 1000);

    let output = Buffer.alloc(0);
    let errors = Buffer.alloc(0);
    child.stdout.on('data', (chunk: Buffer) => {
      if (output.length > MOST_OUTPUT_BYTES) return;
      output = Buffer.concat([output, chunk]);
      if (output.length > MOST_OUTPUT_BYTES) stop('OLE');
    });
    child.stderr.on('data', (chunk: Buffer) => {
      if (errors.length < KEPT_ERROR_BYTES)
        errors = Buffer.concat([errors, chunk]).subarray(0, KEPT_ERROR_BYTES);
    });
    // A program may well end without reading its input.
    child.stdin.on('error', () => {}).end(input);

    child.on('exit', () => {
      clearTimeout(timer);
      if (!isWindows) endWithChildren(child);
      running.delete(child);
      timer = setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), DRAIN_MS);
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      resolve({
        output: decode(output),
        errors: decode(errors),
        fault: fault ?? (code === 0 ? undefined : 'RE'),
        exit: signal ?? code,
      });
    });
  });
}

export function endAllPrograms(): void {
  for (const child of running) endWithChildren(child);
}

function endWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

function cannotStart(name: string, { code, message }: NodeJS.ErrnoException): Error {
  const hint = /\s/.test(name)
    ? 'Give the command and its arguments as separate words: no shell splits them.'
    : 'Check its name; a program in this folder needs ./ before it.';
  if (code === 'ENOENT') return new GraderError(`Cannot start "${name}": there is no such program. ${hint}`);
  if (code === 'EACCES')
    return new GraderError(
      `Cannot start "${name}": it is not executable. Name its interpreter first, as in: python3 ${name}`,
    );
  return new GraderError(`Cannot start "${name}": ${message}.`);
}
