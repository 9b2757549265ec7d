import type { Message } from '../text/catalogue/message.js';
import { BoardFault, type Cell, type Puzzle, type Rows } from './puzzle.js';
import { say } from './say.js';

export const WALL = '#';
export const EMPTY = '.';

/** The rows of a valid board's text. */
export function rowsOf(puzzle: Puzzle, text: string): string[] {
  return text
    .trimEnd()
    .split('\n')
    .slice(puzzle.fixedHeight ? 0 : 1);
}

/** The input text of a board, as a judge would give it to a program. */
export function textOf(puzzle: Puzzle, rows: Rows): string {
  const sizeLine = puzzle.fixedHeight ? '' : `${rows.length} ${widthOf(rows)}\n`;
  return `${sizeLine}${rows.join('\n')}\n`;
}

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

/** The symbols as they must be written between the brackets of a pattern. */
export function inCharacterClass(symbols: string): string {
  return [...new Set(symbols)].join('').replace(/[\\\]^-]/g, '\\$&');
}

export function cellsWith(rows: Rows, symbol: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((line, row) => {
    for (let column = line.indexOf(symbol); column !== -1; column = line.indexOf(symbol, column + 1)) {
      cells.push({ row, column });
    }
  });
  return cells;
}

export function withCell(rows: Rows, { row, column }: Cell, symbol: string): string[] {
  return rows.map((line, index) =>
    index === row ? line.slice(0, column) + symbol + line.slice(column + 1) : line,
  );
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

interface RowShape {
  readonly height: number;
  readonly width: number;
  readonly symbols: string;
  /** The line of the text on which the first row stands. */
  readonly firstLine: number;
}

/** Names what is wrong at `row` and `column`, where a parser met something other than a cell or a row's end. */
export function shapeFault(text: string, shape: RowShape, row: number, column: number): BoardFault {
  const { height, width, symbols, firstLine } = shape;
  const rows = text
    .replace(/\n$/, '')
    .split('\n')
    .slice(firstLine - 1);
  const cells = [...(rows[row]?.slice(0, 1000) ?? '')];
  const found = cells[column];
  const at = (rule: Message): BoardFault => new BoardFault(firstLine + row, column + 1, rule);
  if (row >= Math.min(height, rows.length)) return at(say('wrong-height', { height, count: rows.length }));
  if (found === undefined || symbols.includes(found)) {
    return at(say('wrong-width', { width, count: rows[row]?.length ?? 0 }));
  }
  return at(say('wrong-symbol', { symbols: [...symbols].join(' '), found: nameCharacter(found) }));
}

function nameCharacter(character: string): Message {
  if (character === ' ') return say('space');
  if (character === '0') return say('digit-zero');
  if (/[!-~]/.test(character)) return say('quoted-character', { character });
  return say('unicode-character', {
    code: (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0'),
  });
}

/** The rows mirrored and turned in all eight ways, themselves included. */
export function mirrorsAndTurns(rows: Rows): Rows[] {
  const columns = columnsOf(rows);
  const withFlips = (board: Rows, mirrored: Rows): Rows[] => [
    board,
    mirrored,
    board.toReversed(),
    mirrored.toReversed(),
  ];
  return [
    ...withFlips(rows, columnsOf(columns.toReversed())),
    ...withFlips(columns, columnsOf(rows.toReversed())),
  ];
}

function columnsOf(rows: Rows): Rows {
  const columns: string[] = [];
  for (let column = 0; column < widthOf(rows); column++) {
    let cells = '';
    for (const row of rows) cells += row[column];
    columns.push(cells);
  }
  return columns;
}
