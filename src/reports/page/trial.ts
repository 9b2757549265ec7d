import type { Solved } from '../../grading/solve.js';
import type { Frame } from '../../puzzles/puzzle.js';
import { framesOf } from '../proofs.js';
import { boardView } from './board-view.js';
import { button, element, onKeys } from './element.js';

/** By the direction of a move, in reading order. */
const LETTER_KEYS = [...'QWEASDZXC'];
const ARROW_KEYS = [undefined, 'Up', undefined, 'Left', undefined, 'Right', undefined, 'Down'];

/** A board on which the reader makes the moves. */
export function trialView(solved: Solved): HTMLElement {
  const { moves: directions } = solved.problem.puzzle;
  const board = boardView(solved, framesOf(solved, []));
  const trail = element('p', { className: 'trail' });
  let moves: readonly string[] = [];

  const play = (tried: readonly string[]): void => {
    const frames = framesOf(solved, tried);
    // Nothing follows a move that has won or lost.
    const ended = frames.findIndex(({ end }) => end);
    moves = ended === -1 ? tried : tried.slice(0, ended);
    board.show(frames[moves.length] as Frame, moves.length);
    trail.textContent = moves.join(' ');
  };
  const undo = (): void => play(moves.slice(0, -1));

  const keys: Record<string, () => void> = { Backspace: undo };
  const pad = Object.entries(directions).map(([move, { row, column }]) => {
    const make = (): void => play([...moves, move]);
    const place = (row + 1) * 3 + column + 1;
    keys[`Key${LETTER_KEYS[place]}`] = keys[`Arrow${ARROW_KEYS[place]}`] = make;
    const view = button(move, make);
    view.style.setProperty('grid-area', `${row + 2} / ${column + 2}`);
    return view;
  });
  const help = `Keys: the arrows${pad.length > 4 ? ', Q E Z C for the diagonals, S to wait' : ''}, and Backspace to undo`;
  const controls = element(
    'div',
    { className: 'controls' },
    element('div', { className: 'pad' }, ...pad),
    element(
      'div',
      {},
      button('Undo', undo),
      button('Start again', () => play([])),
    ),
    board.caption,
    trail,
    element('p', { className: 'note keys' }, help),
  );
  const node = element(
    'figure',
    { className: 'player trial' },
    element('figcaption', {}, 'Your own moves:'),
    element('div', {}, board.node, controls),
  );
  onKeys(node, keys);
  play([]);
  return node;
}
