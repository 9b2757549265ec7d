import { rowsOf } from '../../puzzles/grid.js';
import { type ProblemId, problemById } from '../../puzzles/problems.js';
import { boardView } from './board-view.js';
import { element } from './element.js';

const STEP_MS = 800;

/** Replaces a figure's plain picture with a board that steps through the figure's moves. */
export function mountPlayer(figure: HTMLElement): void {
  const { problem, board = '', moves } = figure.dataset;
  const { puzzle } = problemById(problem as ProblemId);
  const rows = rowsOf(puzzle, board);
  const frames = puzzle.replay(rows, moves ? moves.split(' ') : []);
  const last = frames.length - 1;
  if (!frames[0]) return;

  const view = boardView(puzzle, rows, frames[0]);
  const caption = element('p', { className: 'caption', ariaLive: 'polite' });
  let current = 0;
  let timer: number | undefined;

  const show = (index: number): void => {
    current = Math.min(Math.max(index, 0), last);
    const frame = frames[current];
    if (!frame) return;
    view.show(frame);
    const ending = frame.end ? `, and ${frame.end.reason} ${frame.end.won ? '✓' : '✗'}` : '';
    caption.textContent = frame.move
      ? `${puzzle.moveName} ${current} of ${last}: ${frame.move}${ending}`
      : 'the start';
    for (const [at, step] of steps.entries()) step.ariaCurrent = at === current ? 'step' : null;
    if (current === last) pause();
  };
  const pause = (): void => {
    window.clearInterval(timer);
    timer = undefined;
    play.textContent = 'Play';
  };
  const jumpTo = (index: number): void => {
    pause();
    show(index);
  };
  const togglePlay = (): void => {
    if (timer !== undefined) {
      pause();
      return;
    }
    timer = window.setInterval(() => show(current + 1), STEP_MS);
    play.textContent = 'Pause';
    show(current === last ? 0 : current + 1);
  };

  const button = (label: string, onclick: () => void): HTMLButtonElement =>
    element('button', { type: 'button', onclick }, label);
  const play = button('Play', togglePlay);
  const steps = frames.map(({ move }, index) => button(move ?? 'start', () => jumpTo(index)));
  const buttons = [
    button('Back', () => jumpTo(current - 1)),
    play,
    button('Next', () => jumpTo(current + 1)),
  ];
  const controls = element(
    'div',
    { className: 'controls', hidden: last === 0 },
    element('div', {}, ...buttons),
    element('div', { className: 'steps' }, ...steps),
    caption,
    element('p', { className: 'note keys' }, 'Keys: ← → Home End, and Space to play'),
  );

  figure.addEventListener('keydown', (event) => {
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (target !== undefined) jumpTo(target);
    else if (event.key === ' ' && event.target === figure) togglePlay();
    else return;
    event.preventDefault();
  });
  if (last > 0) figure.tabIndex = 0;
  figure.classList.add('player');
  figure.querySelector('div')?.replaceChildren(view.node, controls);
  show(0);
}
