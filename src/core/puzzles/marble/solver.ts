// It imports no code and starts with its numbers, so that esbuild writes those out.
import type { Moves } from '../puzzle.js';
import type { MarbleBoard } from './board.js';

// Two tilts in a row along one axis end like the second alone, so a shortest sequence alternates axes.
// A state therefore holds the axis of its next tilt, and each marble as lane * 8 + place along that
// axis: the same few lines then serve all four directions.
//   bit 12: the axis (0: along rows, 1: along columns); bits 6 to 11: red; bits 0 to 5: blue
const STATES = 1 << 13;
const ALONG_COLUMNS = 1 << 12;

const LOST = -1;
const WON = -2;
const ROOTS = 2;

/** By axis * 2, plus 1 for a tilt toward the higher places. */
const TILTS = ['L', 'R', 'U', 'D'];
const SPACED_TILTS = TILTS.map((name) => ` ${name}`);

const queue = new Uint16Array(STATES);
/** For each entry of the queue: the entry that it came from * 4 + the tilt that led from there. */
const origins = new Uint16Array(STATES);
/** A state is seen if its mark is the current search's, so nothing has to be cleared between boards. */
const marks = new Uint16Array(STATES);
let lastMark = 0;

export function solveMarble({ lanes, red, blue, hole }: MarbleBoard, limit: number): Moves {
  const mark = nextMark();
  const turnedHole = turn(hole);
  queue[0] = (red << 6) | blue;
  queue[1] = ALONG_COLUMNS | (turn(red) << 6) | turn(blue);
  marks[queue[0]] = mark;
  marks[queue[1]] = mark;

  let head = 0;
  let tail = ROOTS;
  for (let tilts = 1; tilts <= limit && head < tail; tilts++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const state = queue[head]!;
      const axis = state >> 12;
      for (let forward = 0; forward < 2; forward++) {
        const next = tilt(lanes, state, axis ? turnedHole : hole, forward);
        const origin = head * 4 + axis * 2 + forward;
        if (next === WON) return tiltsTo(origin);
        if (next === LOST || marks[next] === mark) continue;
        marks[next] = mark;
        origins[tail] = origin;
        queue[tail++] = next;
      }
    }
  }
  return undefined;
}

/** Rolls each marble as if it were alone. If both stop in one cell, the one that started behind yields. */
function tilt(lanes: readonly number[], state: number, hole: number, forward: number): number {
  const firstLane = (state >> 12) * 8;
  const red = (state >> 6) & 63;
  const blue = state & 63;
  let blueStop = roll(lanes[firstLane + (blue >> 3)]!, blue, forward);
  if (isBetween(hole, blue, blueStop)) return LOST;
  let redStop = roll(lanes[firstLane + (red >> 3)]!, red, forward);
  if (isBetween(hole, red, redStop)) return WON;
  if (redStop === blueStop) {
    const back = forward ? -1 : 1;
    if ((red - blue) * back > 0) redStop += back;
    else blueStop += back;
  }
  return (~state & ALONG_COLUMNS) | (turn(redStop) << 6) | turn(blueStop);
}

/** The last free cell before the nearest wall. */
function roll(walls: number, cell: number, forward: number): number {
  const place = cell & 7;
  if (!forward) return cell - place + 32 - Math.clz32(walls & ((1 << place) - 1));
  const ahead = walls >> place;
  return cell + 30 - Math.clz32(ahead & -ahead);
}

function isBetween(hole: number, from: number, to: number): boolean {
  return Math.imul(hole - from, hole - to) <= 0;
}

/** The same cell as seen along the other axis. */
function turn(cell: number): number {
  return ((cell & 7) << 3) | (cell >> 3);
}

function tiltsTo(lastOrigin: number): string {
  let tilts = '';
  let origin = lastOrigin;
  for (; origin >> 2 >= ROOTS; origin = origins[origin >> 2]!) tilts = SPACED_TILTS[origin & 3]! + tilts;
  return TILTS[origin & 3]! + tilts;
}

function nextMark(): number {
  if (lastMark === 0xffff) {
    marks.fill(0);
    lastMark = 0;
  }
  return ++lastMark;
}
