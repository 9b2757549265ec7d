import { availableParallelism } from 'node:os';
import { problemInPath } from '../batches/planning/named-problem.js';
import { GraderError } from '../errors.js';
import type { RunSettings } from '../programs/limits.js';
import { requireSandbox } from '../programs/sandbox.js';
import { isSource } from '../programs/sources.js';
import { gnuTime, isLinux } from '../programs/usage.js';
import type { ProblemId } from '../puzzles/problems.js';
import { warn } from './output.js';

/** The options of the commands that run programs. */
export interface ProgramOptions {
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

/** `wayOut` says how to do without a sandbox, should there be none. */
export function settingsFrom(
  { timeLimit, memoryLimit, jobs, sandbox = false }: ProgramOptions,
  wayOut = 'leave out --sandbox',
): RunSettings & { readonly jobs: number } {
  if (sandbox) requireSandbox(wayOut);
  if (memoryLimit !== undefined && !isLinux)
    throw new GraderError('Memory is measured on Linux alone. Leave out --memory-limit.');
  if (!gnuTime()) {
    const advice = isLinux ? 'Install GNU time, the package "time".' : 'CPU time is measured on Linux alone.';
    warn(`warning: the limit is on wall time, so a busy machine may cause a TLE. ${advice}`);
  }
  return {
    seconds: timeLimit,
    megabytes: memoryLimit,
    isSandboxed: sandbox,
    jobs: jobs ?? availableParallelism(),
  };
}

/** The problem in the path of a command's source file, as in `boj16954.py`. */
export function problemOfCommand(command: readonly string[]): ProblemId | undefined {
  return problemInPath(command.find(isSource) ?? command[0] ?? '');
}
