import { isRight } from '../grading/check.js';
import type { Problem } from '../puzzles/problems.js';
import type { Mistake, WrongSolver } from '../puzzles/test-kit.js';
import { testKitFor } from '../puzzles/test-kits.js';
import type { SolvedBoard } from './solved-board.js';

/** Narrows down which known mistakes a program could have, from what it prints. */
export class Suspects {
  #left: readonly { readonly mistake: Mistake; readonly solve: WrongSolver }[];

  constructor(problem: Problem) {
    const { mistakes } = testKitFor(problem);
    // Each mistake's main form comes before any variation, since it is the likelier.
    this.#left = [
      ...mistakes.map((mistake) => ({ mistake, solve: mistake.solve })),
      ...mistakes.flatMap((mistake) => mistake.variations?.map((solve) => ({ mistake, solve })) ?? []),
    ];
  }

  /** Keeps those that print the same. Two right sequences count as the same, and so do two wrong ones of one length. */
  observe({ rows, solved }: SolvedBoard, output: string): void {
    const gist = (answer: string): string =>
      isRight(answer, solved) ? '' : `wrong ${answer.split('\n')[0]}`;
    this.#left = this.#left.filter(({ solve }) => gist(solve(rows, solved.problem.form)) === gist(output));
  }

  get likeliest(): Mistake | undefined {
    return this.#left[0]?.mistake;
  }
}
