import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, mkdirSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { onExit } from 'signal-exit';
import { GraderError } from '../errors.js';
import { withDraftName } from '../storage/atomic-file.js';
import { decode } from '../text/decode.js';
import { type Sandbox, sandboxed } from './sandbox.js';

export interface Program {
  readonly command: readonly string[];
  readonly seconds: number;
  /** Where it runs. By default that is here or, in a sandbox, an empty folder. */
  readonly folder?: string;
  readonly sandbox?: Sandbox;
  /** A likely cause of any failure, which its source shows. */
  readonly hint?: string;
}

/** No answer is longer than a few dozen bytes. */
export const MOST_OUTPUT_BYTES = 64 * 1024;

/** Enough to reach back over Java's longest stack trace, to the line that names the error. */
const KEPT_ERROR_BYTES = 128 * 1024;

/** How long to wait for output that something outside the program's process group still holds open. */
const DRAIN_MS = 500;

export interface ProgramRun {
  readonly output: string;
  /** Of standard error: a compiler says what matters first, and a program last. */
  readonly errorsStart: string;
  readonly errorsEnd: string;
  /** Why it did not end normally. */
  readonly fault?: 'TLE' | 'OLE' | 'RE';
  /** Its exit code, or the signal that ended it. */
  readonly exit: number | string | null;
  readonly milliseconds: number;
}

const isWindows = process.platform === 'win32';
/** Reading process.env anew for each run is slow. */
const ownEnvironment = { ...process.env };
const running = new Set<ChildProcess>();

/** Runs a program on one input, without a shell, and ends its process group. Rejects if it cannot start. */
export async function runProgram(program: Program, input: string): Promise<ProgramRun> {
  const { command, sandbox, folder, seconds } = program;
  if (!sandbox) return runProcess(program, input);
  return withDraftName(tmpdir(), async (scratch) => {
    mkdirSync(scratch, { mode: 0o700 });
    // bubblewrap's own environment is in sight inside, as /proc/1/environ.
    const run = await runProcess(
      { command: sandboxed(command, sandbox, scratch, folder), seconds },
      input,
      {},
    );
    // bubblewrap reports a signal as a shell does.
    const signal = Object.entries(constants.signals).find(([, number]) => number + 128 === run.exit);
    return { ...run, exit: signal?.[0] ?? run.exit };
  });
}

/** Node's pipes are sockets, which have no size and cannot be opened as /dev/stdin. */
function withInputFile<Result>(input: string, use: (descriptor: number) => Result): Result {
  const path = join(tmpdir(), `.input-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  try {
    writeSync(descriptor, input, 0);
    return use(descriptor);
  } finally {
    closeSync(descriptor);
    unlinkSync(path);
  }
}

function runProcess(
  { command: [name = '', ...rest], seconds, folder }: Program,
  input: string,
  env: NodeJS.ProcessEnv = ownEnvironment,
): Promise<ProgramRun> {
  return new Promise((resolve, reject) => {
    const startedAt = performance.now();
    // Detached, it leads a process group, which can be ended as one.
    const child = withInputFile(input, (stdin) =>
      spawn(name, rest, {
        detached: !isWindows,
        windowsHide: true,
        cwd: folder,
        env,
        stdio: [stdin, 'pipe', 'pipe'],
      }),
    );
    child.on('error', (error) => reject(cannotStart(name, error)));
    if (child.pid === undefined) return;
    running.add(child);
    // Ctrl-C does not reach a detached program, so it has to be passed on.
    const forget = onExit(() => endWithChildren(child));

    let fault: ProgramRun['fault'];
    const stop = (reason: ProgramRun['fault']): void => {
      fault ??= reason;
      endWithChildren(child);
    };
    let timer = setTimeout(() => stop('TLE'), seconds * 1000);

    const [stdout, stderr] = [child.stdout, child.stderr] as [Readable, Readable];
    let [output, errorsStart, errorsEnd] = [Buffer.alloc(0), Buffer.alloc(0), Buffer.alloc(0)];
    stdout.on('data', (chunk: Buffer) => {
      if (output.length > MOST_OUTPUT_BYTES) return;
      output = Buffer.concat([output, chunk]);
      if (output.length > MOST_OUTPUT_BYTES) stop('OLE');
    });
    stderr.on('data', (chunk: Buffer) => {
      if (errorsStart.length < KEPT_ERROR_BYTES) errorsStart = Buffer.concat([errorsStart, chunk]);
      errorsEnd = Buffer.concat([errorsEnd, chunk]).subarray(-KEPT_ERROR_BYTES);
    });

    let milliseconds = 0;
    child.on('exit', () => {
      milliseconds = Math.round(performance.now() - startedAt);
      clearTimeout(timer);
      forget();
      if (!isWindows) endWithChildren(child);
      running.delete(child);
      timer = setTimeout(() => [stdout, stderr].map((stream) => stream.destroy()), DRAIN_MS);
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      resolve({
        output: decode(output),
        errorsStart: decode(errorsStart),
        errorsEnd: decode(errorsEnd),
        fault: fault ?? (code === 0 ? undefined : 'RE'),
        exit: signal ?? code,
        milliseconds,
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
