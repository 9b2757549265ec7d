import { pMapIterable } from 'p-map';
import type { Solved } from '../grading/solve.js';
import type { Problem } from '../puzzles/problems.js';
import type { Mistake } from '../puzzles/test-kit.js';
import { DISCRIMINATING_COUNT, discriminatingBoards } from '../suites/discriminating.js';
import { hardBoardsAfterSuite } from '../suites/generate.js';
import { Suspects } from '../suites/recognise.js';
import { shrink } from '../suites/shrink.js';
import { solvedBoardOf, solveRows } from '../suites/solved-board.js';
import type { Program } from './run-program.js';
import { type Trial, tryProgram } from './trial.js';

/** Some mistakes agree on a whole suite. So many more boards are searched for ones that tell them apart. */
const BOARDS_FOR_A_TIE = 1500;

export interface StressOptions {
  readonly problem: Problem;
  readonly seed: string;
  readonly jobs: number;
  /** For the fresh boards. The discriminating boards are always tried. */
  readonly budgetSeconds: number;
  readonly mostBoards: number;
  onRun(phase: 'searching' | 'shrinking' | 'comparing', runs: number): void;
}

export interface Attempt {
  readonly solved: Solved;
  readonly trial: Trial;
}

export interface StressResult {
  /** Boards tried up to the first failure, or in all. */
  readonly tried: number;
  readonly failure?: Attempt & {
    readonly mistake?: Mistake;
    /** The mistake makes every failure that the program does, but others too. */
    readonly isGuess?: boolean;
  };
}

/** Finds a board on which the program fails, shrinks it, and names the known mistake that it has or is nearest to. */
export async function stress(program: Program, options: StressOptions): Promise<StressResult> {
  const { problem, jobs } = options;
  const suspects = new Suspects(problem);
  const attempts = new Map<string, Attempt>();
  let runs = 0;
  const attempt = async (phase: Parameters<StressOptions['onRun']>[0], solved: Solved): Promise<Attempt> => {
    const made = attempts.get(solved.board) ?? { solved, trial: await tryProgram(program, solved) };
    options.onRun(phase, ++runs);
    return made;
  };
  const remember = (made: Attempt): Attempt => {
    attempts.set(made.solved.board, made);
    return made;
  };

  const discriminating = discriminatingBoards(problem, options.seed).map(({ solved }) => solved);
  const boards = hardBoardsAfterSuite(problem, options.seed);
  const deadline = Date.now() + options.budgetSeconds * 1000;
  function* withinBudget(): Generator<Solved> {
    yield* discriminating.slice(0, options.mostBoards);
    for (let count = DISCRIMINATING_COUNT; count < options.mostBoards && Date.now() < deadline; count++)
      yield boards.next().value;
  }

  let tried = 0;
  let failed: Attempt | undefined;
  for await (const made of pMapIterable(withinBudget(), (solved) => attempt('searching', solved), {
    concurrency: jobs,
  })) {
    if (++tried <= DISCRIMINATING_COUNT) remember(made);
    if (made.trial.verdict === 'AC') continue;
    failed = remember(made);
    break;
  }
  if (!failed) return { tried };

  let smallest = failed;
  await shrink(problem, solvedBoardOf(failed.solved).rows, async (rows) => {
    const made = remember(await attempt('shrinking', solveRows(problem, rows)));
    if (made.trial.verdict !== 'AC') smallest = made;
    return made.trial.verdict !== 'AC';
  });

  // A name must fit all of these boards, and every discriminating one.
  const observe = ({ solved, trial }: Attempt): void => suspects.observe(solvedBoardOf(solved), trial.output);
  attempts.forEach(observe);
  if (smallest.trial.verdict !== 'WA' || !suspects.nearest) return { tried, failure: smallest };
  const untried = discriminating.filter(({ board }) => !attempts.has(board));
  for await (const made of pMapIterable(untried, (solved) => attempt('comparing', solved), {
    concurrency: jobs,
  })) {
    observe(made);
    if (!suspects.nearest) break;
  }
  for (let count = 0; count < BOARDS_FOR_A_TIE && suspects.areTied; count++) {
    const solved = boards.next().value;
    if (suspects.areToldApartBy(solvedBoardOf(solved))) observe(await attempt('comparing', solved));
  }
  return { tried, failure: { ...smallest, ...suspects.nearest } };
}
