import { isRight } from '../grading/check.js';
import type { Problem } from '../puzzles/problems.js';
import type { Mistake, WrongSolver } from '../puzzles/test-kit.js';
import { testKitFor } from '../puzzles/test-kits.js';
import type { SolvedBoard } from './solved-board.js';

interface Suspect {
  readonly mistake: Mistake;
  readonly solve: WrongSolver;
  /** Boards that it fails and the program passes. */
  readonly extraFailures: number;
}

const RIGHT = 'right';

/** Narrows down which known mistakes a program could have, from what it prints. */
export class Suspects {
  #left: readonly Suspect[];

  constructor(problem: Problem) {
    const { mistakes } = testKitFor(problem);
    // Each mistake's main form comes before any variation, since it is the likelier.
    this.#left = [
      ...mistakes.map((mistake) => ({ mistake, solve: mistake.solve })),
      ...mistakes.flatMap((mistake) => mistake.variations?.map((solve) => ({ mistake, solve })) ?? []),
    ].map((form) => ({ ...form, extraFailures: 0 }));
  }

  /** Where the program is wrong, keeps those that print the same. Two wrong sequences of one length count as the same. */
  observe({ rows, solved }: SolvedBoard, output: string): void {
    const gist = (answer: string): string =>
      isRight(answer, solved) ? RIGHT : `wrong ${answer.split('\n')[0]}`;
    const printed = gist(output);
    this.#left = this.#left.flatMap((suspect) => {
      if (gist(suspect.solve(rows, solved.problem.form)) === printed) return suspect;
      return printed === RIGHT ? { ...suspect, extraFailures: suspect.extraFailures + 1 } : [];
    });
  }

  /** Of those that make every failure of the program, the one that makes the fewest others. It is a guess if it makes any. */
  get nearest(): { readonly mistake: Mistake; readonly isGuess: boolean } | undefined {
    const [first] = this.#left.toSorted((one, other) => one.extraFailures - other.extraFailures);
    return first && { mistake: first.mistake, isGuess: first.extraFailures > 0 };
  }
}
