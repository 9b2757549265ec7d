// Cell-by-cell simulations of the rules, sharing no code with src/. The benchmark uses them as its baseline.

const WALKS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
  WAIT: [0, 0],
};
const TILTS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] };

const fallen = (rows) => ['........', ...rows.slice(0, 7)];

function walk(rows, [row, column], move) {
  const [r, c] = [row + WALKS[move][0], column + WALKS[move][1]];
  return rows[r]?.[c] === '.' && rows[r - 1]?.[c] !== '#' ? [r, c] : undefined;
}

/** The fewest seconds to the goal, or -1. */
export function plainMaze(start) {
  let rows = start;
  let places = [[7, 0]];
  for (let second = 1; second <= 20 && places.length > 0; second++) {
    const next = new Map();
    for (const place of places) {
      for (const move in WALKS) {
        const to = walk(rows, place, move);
        if (to) next.set(to[0] * 8 + to[1], to);
      }
    }
    if (next.has(7)) return second;
    places = [...next.values()];
    rows = fallen(rows);
  }
  return -1;
}

export function mazeMovesWin(start, moves) {
  let rows = start;
  let place = [7, 0];
  for (const move of moves) {
    place = place && walk(rows, place, move);
    rows = fallen(rows);
  }
  return String(place) === '0,7';
}

function find(rows, symbol) {
  const row = rows.findIndex((line) => line.includes(symbol));
  return [row, rows[row].indexOf(symbol)];
}

/** Nudges either marble by one cell until neither moves. A fallen marble is null. */
function tilt(rows, before, move) {
  const marbles = [...before];
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const index of [0, 1]) {
      const [own, other] = [marbles[index], marbles[1 - index]];
      if (!own) continue;
      const [r, c] = [own[0] + TILTS[move][0], own[1] + TILTS[move][1]];
      if (rows[r][c] === '#' || (other?.[0] === r && other[1] === c)) continue;
      marbles[index] = rows[r][c] === 'O' ? null : [r, c];
      hasMoved = true;
    }
  }
  return marbles;
}

/** The fewest tilts, or -1. */
export function plainMarble(rows, limit = Infinity) {
  let states = [[find(rows, 'R'), find(rows, 'B')]];
  const seen = new Set();
  for (let tilts = 1; tilts <= limit && states.length > 0; tilts++) {
    const next = [];
    for (const state of states) {
      for (const move in TILTS) {
        const [red, blue] = tilt(rows, state, move);
        if (!blue) continue;
        if (!red) return tilts;
        const key = red[0] * 1000 + red[1] * 100 + blue[0] * 10 + blue[1];
        if (!seen.has(key)) next.push([red, blue]);
        seen.add(key);
      }
    }
    states = next;
  }
  return -1;
}

export function marbleMovesWin(rows, moves) {
  let marbles = [find(rows, 'R'), find(rows, 'B')];
  for (const move of moves) {
    if (marbles.includes(null)) return false;
    marbles = tilt(rows, marbles, move);
  }
  return marbles[0] === null && marbles[1] !== null;
}
