import type { Solved } from '../../grading/solve.js';
import { rowsOf, widthOf } from '../../puzzles/grid.js';
import type { Frame, Piece } from '../../puzzles/puzzle.js';
import { legendOf } from '../proofs.js';
import { element } from './element.js';

export interface BoardView {
  readonly node: HTMLElement;
  readonly caption: HTMLElement;
  /** `count` is the number of moves so far, and `of` their number in all, where that is known. */
  show(frame: Frame, count: number, of?: number): void;
}

/** Each piece is one element for good, so that the style sheet can animate it from frame to frame. */
export function boardView(solved: Solved, frames: readonly Frame[]): BoardView {
  const { puzzle } = solved.problem;
  const rows = rowsOf(puzzle, solved.board);
  const symbolView = (symbol: string): HTMLElement => {
    const view = element('span', { title: puzzle.legend[symbol] }, symbol);
    view.dataset.symbol = symbol;
    return view;
  };
  const place = (view: HTMLElement, { row, column, gone }: Piece): HTMLElement => {
    view.style.setProperty('translate', `${column * 100}% ${row * 100}%`);
    view.classList.toggle('gone', gone === true);
    return view;
  };
  const pieces = frames[0]?.pieces.map(({ symbol }) => symbolView(symbol)) ?? [];
  const marks = element('div', { className: 'marks' });
  const board = element(
    'div',
    { className: 'board', role: 'img', ariaLabel: `The board: ${rows.join(' ')}` },
    marks,
    ...pieces,
  );
  board.style.setProperty('--rows', `${rows.length}`);
  board.style.setProperty('--columns', `${widthOf(rows)}`);
  const legend = legendOf(solved, frames).map(([symbol, name]) =>
    element('li', {}, symbolView(symbol), name),
  );
  const caption = element('p', { className: 'caption', ariaLive: 'polite' });

  const show = (frame: Frame, count: number, of?: number): void => {
    board.classList.toggle('lost', frame.end?.won === false);
    for (const [index, piece] of frame.pieces.entries()) place(pieces[index] as HTMLElement, piece);
    marks.replaceChildren(...(frame.marks ?? []).map((mark) => place(symbolView(mark.symbol), mark)));
    const ending = frame.end ? `, and ${frame.end.reason} ${frame.end.won ? '✓' : '✗'}` : '';
    caption.textContent = frame.move
      ? `${puzzle.moveName} ${count}${of ? ` of ${of}` : ''}: ${frame.move}${ending}`
      : 'the start';
  };
  return {
    node: element('div', {}, board, element('ul', { className: 'legend' }, ...legend)),
    caption,
    show,
  };
}
