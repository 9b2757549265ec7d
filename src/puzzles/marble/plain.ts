import type { Cell, Moves, Rows } from '../puzzle.js';
import type { WrongSolver } from '../test-kit.js';
import { type Direction, type Marbles, marblesOn, tilt } from './tilt.js';

/** A place in the search: where the marbles are after so many tilts, and how they got there. */
export interface Visit extends Marbles {
  readonly tilts: number;
  readonly direction?: Direction;
  readonly from?: Visit;
}

/** The decisions of a plain breadth-first search, each of which a mistake can replace. */
export interface MarbleRules {
  readonly directions: readonly Direction[];
  limit(stated: number): number;
  tilt(rows: Rows, marbles: Marbles, direction: Direction): Marbles;
  judge(next: Visit, from: Visit): 'win' | 'go on' | 'skip' | 'give up';
  visitKey(marbles: Marbles): number;
  readonly isDepthFirst: boolean;
}

export const cellKey = ({ row, column }: Cell): number => row * 10 + column;

export const RIGHT: MarbleRules = {
  directions: ['U', 'D', 'L', 'R'],
  limit: (stated) => stated,
  tilt,
  judge: ({ red, blue }) => {
    if (blue.gone) return 'skip';
    return red.gone ? 'win' : 'go on';
  },
  visitKey: ({ red, blue }) => cellKey(red) * 100 + cellKey(blue),
  isDepthFirst: false,
};

function searchMarble(rows: Rows, statedLimit: number, rules: MarbleRules): Moves {
  const limit = rules.limit(statedLimit);
  const start = visitAt(marblesOn(rows), 0);
  const seen = new Set([rules.visitKey(start)]);
  const waiting = [start];
  for (let visit = waiting.pop(); visit; visit = rules.isDepthFirst ? waiting.pop() : waiting.shift()) {
    if (visit.tilts >= limit) continue;
    for (const direction of rules.directions) {
      const next = visitAt(rules.tilt(rows, visit, direction), visit.tilts + 1, direction, visit);
      const judgement = rules.judge(next, visit);
      if (judgement === 'win') return tiltsTo(next);
      if (judgement === 'give up') return undefined;
      if (judgement === 'skip' || seen.has(rules.visitKey(next))) continue;
      seen.add(rules.visitKey(next));
      waiting.push(next);
    }
  }
  return undefined;
}

/** A solver that follows the right rules but for `changes`. */
export function except(changes: Partial<MarbleRules>): WrongSolver {
  const rules = { ...RIGHT, ...changes };
  return (rows, form) => form.write(searchMarble(rows, form.limit, rules));
}

function visitAt({ red, blue }: Marbles, tilts: number, direction?: Direction, from?: Visit): Visit {
  return { red, blue, tilts, direction, from };
}

function tiltsTo({ from, direction }: Visit): string {
  return from?.from ? `${tiltsTo(from)} ${direction}` : `${direction}`;
}
