import { marble } from './marble/index.js';
import { marbleWorkshop } from './marble/test-kit.js';
import { maze } from './maze/index.js';
import { mazeWorkshop } from './maze/test-kit.js';
import type { Problem } from './problems.js';
import type { Puzzle } from './puzzle.js';
import type { Workshop } from './test-kit.js';

/** Apart from the table of problems, so that the handlers and the report's script do not carry them. */
const WORKSHOPS = new Map<Puzzle, Workshop>([
  [maze, mazeWorkshop],
  [marble, marbleWorkshop],
]);

/** With only the mistakes that can show in this problem's answers. */
export function workshopFor({ id, puzzle, form }: Problem): Workshop {
  const workshop = WORKSHOPS.get(puzzle);
  if (!workshop) throw new RangeError(`The puzzle of problem ${id} has no workshop.`);
  return { ...workshop, mistakes: workshop.mistakes.filter(({ showsIn }) => showsIn?.(form) ?? true) };
}
