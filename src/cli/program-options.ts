import { availableParallelism } from 'node:os';
import type { RunSettings } from '../programs/build.js';
import { requireSandbox } from '../programs/sandbox.js';

/** The options of the commands that run programs. */
export interface ProgramOptions {
  readonly timeLimit: number;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

/** `wayOut` says how to do without a sandbox, should there be none. */
export function settingsFrom(
  { timeLimit, jobs, sandbox = false }: ProgramOptions,
  wayOut = 'leave out --sandbox',
): RunSettings & { readonly jobs: number } {
  if (sandbox) requireSandbox(wayOut);
  return { seconds: timeLimit, isSandboxed: sandbox, jobs: jobs ?? availableParallelism() };
}
