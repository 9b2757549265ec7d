import type { Problem } from '../puzzles/problems.js';
import { workshopFor } from '../puzzles/test-kits.js';
import { seededRandom } from './random.js';
import { type Aim, type Specimen, solveRows, specimenOf } from './solved-board.js';

/** Far beyond what any mistake or bound needs; it only keeps a search for the impossible finite. */
const MOST_BOARDS = 50_000;

/** An endless, seeded series of different hard boards. Searches share it, so that each board is made once. */
export class HardBoards {
  readonly #made: Specimen[] = [];
  readonly #seen = new Set<string>();
  readonly #make: () => Specimen;

  constructor(problem: Problem, seed: string) {
    const random = seededRandom(`hard ${seed}`);
    const { hardBoard } = workshopFor(problem);
    this.#make = () => specimenOf(solveRows(problem, hardBoard(random)));
  }

  at(index: number): Specimen {
    while (this.#made.length <= index) {
      const specimen = this.#make();
      if (!this.#seen.has(specimen.solved.board)) this.#made.push(specimen);
      this.#seen.add(specimen.solved.board);
    }
    return this.#made[index] as Specimen;
  }

  /** The first board from `start` on, and before `end`, that meets the aim. */
  find(aim: Aim, start = 0, end = MOST_BOARDS): Specimen | undefined {
    for (let index = start; index < end; index++) {
      if (aim(this.at(index))) return this.at(index);
    }
    return undefined;
  }
}
