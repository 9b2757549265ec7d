import type { Solved } from '../../grading/solve.js';
import type { Frame } from '../../puzzles/puzzle.js';
import type { Proof } from '../proofs.js';
import { boardView } from './board-view.js';
import { button, element, onKeys } from './element.js';

const STEP_MS = 800;

/** A board that steps through a proof. */
export function playerView(solved: Solved, { title, frames, notes }: Proof): HTMLElement {
  const board = boardView(solved, frames);
  const last = frames.length - 1;
  let current = 0;
  let timer: number | undefined;

  const pause = (): void => {
    window.clearInterval(timer);
    timer = undefined;
    play.textContent = 'Play';
  };
  const show = (index: number): void => {
    current = Math.min(Math.max(index, 0), last);
    board.show(frames[current] as Frame, current, last);
    for (const [at, step] of steps.entries()) step.ariaCurrent = at === current ? 'step' : null;
    if (current === last) pause();
  };
  const jumpTo = (index: number): void => {
    pause();
    show(index);
  };
  const togglePlay = (): void => {
    const wasPlaying = timer !== undefined;
    pause();
    if (wasPlaying) return;
    timer = window.setInterval(() => (node.isConnected ? show(current + 1) : pause()), STEP_MS);
    play.textContent = 'Pause';
    show(current === last ? 0 : current + 1);
  };
  const [back, next] = [(): void => jumpTo(current - 1), (): void => jumpTo(current + 1)];

  const play = button('Play', togglePlay);
  const steps = frames.map(({ move, end }, index) =>
    Object.assign(
      button(move ?? 'start', () => jumpTo(index)),
      { className: end?.won === false ? 'bad' : '' },
    ),
  );
  const controls = element(
    'div',
    { className: 'controls' },
    ...(last === 0
      ? []
      : [
          element('div', {}, button('Back', back), play, button('Next', next)),
          board.caption,
          element('div', { className: 'steps' }, ...steps),
          element('p', { className: 'note keys' }, 'Keys: ← → Home End, and Space to play'),
        ]),
    ...notes.map((note) => element('p', { className: 'finding' }, note)),
  );
  const node = element(
    'figure',
    { className: 'player' },
    element('figcaption', {}, title),
    element('div', {}, board.node, controls),
  );
  if (last > 0)
    onKeys(node, {
      ArrowLeft: back,
      ArrowRight: next,
      Home: () => jumpTo(0),
      End: () => jumpTo(last),
      Space: togglePlay,
    });
  show(0);
  return node;
}
