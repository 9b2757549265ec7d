import { availableParallelism } from 'node:os';
import type { Program } from '../programs/run-program.js';

/** The options that `judge` and `stress` share. */
export interface ProgramOptions {
  readonly timeLimit: number;
  readonly jobs?: number;
}

export function programFrom(
  command: readonly string[],
  { timeLimit, jobs }: ProgramOptions,
): { program: Program; jobs: number } {
  return { program: { command, seconds: timeLimit }, jobs: jobs ?? availableParallelism() };
}
