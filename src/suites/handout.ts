import type { Problem } from '../puzzles/problems.js';
import { fingerprintOf } from '../text/fingerprint.js';

/** Names a set by its boards, their order and their problems, however it is saved. */
export function setFingerprint(
  boards: readonly { readonly problem: Problem; readonly board: string }[],
): string {
  return fingerprintOf(boards.map(({ problem, board }) => `${problem.id} ${board}`));
}

/** The boards without their answers, numbered as `score` numbers them, for students to fill in. */
export function* handoutOf(
  { id, form }: Problem,
  boards: Iterable<{ readonly board: string }>,
): Generator<string> {
  yield `Problem ${id}\nWrite each answer after the colon below its board. It is ${form.description}.\n\nName:\n`;
  let number = 0;
  for (const { board } of boards) yield `\n#${++number}\n${board}Answer:\n`;
}
