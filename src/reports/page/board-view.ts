import { widthOf } from '../../puzzles/grid.js';
import type { Frame, Puzzle, Rows } from '../../puzzles/puzzle.js';
import { element } from './element.js';

export interface BoardView {
  readonly node: HTMLElement;
  show(frame: Frame): void;
}

/** Each piece is one element for good, so that the style sheet can animate it from frame to frame. */
export function boardView(puzzle: Puzzle, rows: Rows, start: Frame): BoardView {
  const pieces = start.pieces.map(({ symbol }) => {
    const piece = element('span', { title: puzzle.legend[symbol] }, symbol);
    piece.dataset.symbol = symbol;
    return piece;
  });
  const node = element(
    'div',
    { className: 'board', role: 'img', ariaLabel: `The board: ${rows.join(' ')}` },
    ...pieces,
  );
  node.style.setProperty('--rows', `${rows.length}`);
  node.style.setProperty('--columns', `${widthOf(rows)}`);

  const show = (frame: Frame): void => {
    node.classList.toggle('lost', frame.end?.won === false);
    frame.pieces.forEach(({ row, column, gone }, index) => {
      pieces[index]?.style.setProperty('translate', `${column * 100}% ${row * 100}%`);
      pieces[index]?.classList.toggle('gone', gone === true);
    });
  };
  return { node, show };
}
