// Gives each answer to a board: by the board that it stands with, by its label, or by order.
// Whatever does not fit is a leftover. Whether that matters is for the caller to decide.
import { cellsOf } from '../boards-shown.js';
import type { Leftover } from '../entries.js';
import { bindByOrder } from './bind-by-order.js';
import { styleOf } from './grammar.js';
import {
  type Answer,
  type Answers,
  attemptsIn,
  type Binding,
  type BoardInFile,
  type BoardText,
  type Bound,
  leftoverOf,
  type Parsed,
  type Unparsed,
} from './parsed.js';

export interface Boards {
  /** `number` is the one in a board's id or in the name of its file. */
  readonly list: readonly (BoardText & { readonly number?: number })[];
  /** The place of the board that has this id. */
  placeOfName?(name: string): number | undefined;
}

/** The answers of a file with boards of its own go to those first, and with them to the same among `boards`. */
export function bind(parsed: Parsed, boards: Boards): Binding {
  if (parsed.boards.length === 0) {
    const named = withHeadingsAsNames(parsed, boards);
    const saysWhose = ({ label, prefix }: Answer): boolean =>
      label !== undefined || (prefix !== undefined && boards.placeOfName?.(prefix) !== undefined);
    const candidates = named.answers.length > 0 ? named.answers : attemptsIn(named.leftovers);
    return candidates.some(saysWhose) ? bindByLabel(named, boards) : bindByOrder(named, boards.list.length);
  }
  const own = bindByLabel(parsed, { list: parsed.boards });
  if (boards.list === parsed.boards) return own;
  const placeOf = placeOfSameBoard(boards);
  const moved = (some: readonly Bound[]): Bound[] =>
    some.map(({ place, answer }) => ({ place: placeOf(parsed.boards[place] as BoardInFile), answer }));
  const answers = moved(own.answers);
  return {
    answers: answers.filter(({ place }) => place !== -1),
    attempts: moved(own.attempts).filter(({ place }) => place !== -1),
    leftovers: [
      ...own.leftovers,
      ...answers.flatMap(({ place, answer }) => (place === -1 ? leftoverOf('otherBoard', answer) : [])),
    ],
  };
}

/** Returns what finds the place of a board from another file, or -1. */
export function placeOfSameBoard({ list }: Boards): (board: BoardInFile) => number {
  const cells = list.map(({ text }) => cellsOf(text));
  const places = new Map(cells.map((key, place) => [key, place]));
  // A set may have one board twice, so the same place comes first.
  return ({ text, index }) => (cells[index] === cellsOf(text) ? index : (places.get(cellsOf(text)) ?? -1));
}

/** The place of the one board that a number could mean. */
export function placesOfLabel(label: number, boards: Boards): number[] | undefined {
  const places = new Set(numberingsFor([label], boards).flatMap((numbering) => numbering.get(label) ?? []));
  return places.size === 1 ? [...places] : undefined;
}

/** Headings name the boards if every answer stands below the id of one. */
function withHeadingsAsNames(parsed: Parsed, { placeOfName }: Boards): Answers {
  const areNames =
    placeOfName && parsed.answers.every(({ heading }) => heading && placeOfName(heading) !== undefined);
  if (!areNames || parsed.answers.length === 0) return parsed;
  const headings = new Set(parsed.answers.map(({ heading }) => heading));
  return {
    answers: parsed.answers.map((answer) => ({ ...answer, prefix: answer.heading })),
    leftovers: parsed.leftovers.filter(({ text }) => !headings.has(text)),
  };
}

function bindByLabel({ answers, leftovers }: Answers, boards: Boards): Binding {
  const byName = ({ prefix }: Answer): number | undefined =>
    prefix === undefined ? undefined : boards.placeOfName?.(prefix);
  const numbered = (answers.length > 0 ? answers : attemptsIn(leftovers)).filter(
    (answer) => answer.label !== undefined && byName(answer) === undefined,
  );
  const hasLabels = [answers, attemptsIn(leftovers)].some((some) =>
    some.some(({ label }) => label !== undefined),
  );
  const labels = numbered.map(({ label }) => label as number);
  // Numbering a large file's boards takes long, and is of no use without a label.
  const [byLabel, otherWay] = hasLabels ? numberingsFor(labels, boards) : [];
  const placeOf = (answer: Answer): number | undefined =>
    byName(answer) ?? (answer.label === undefined ? answer.board?.index : byLabel?.get(answer.label));

  const bound: Bound[] = [];
  const unbound: Leftover[] = [];
  for (const answer of answers) {
    const { label, board } = answer;
    const place = placeOf(answer);
    if (place === undefined) unbound.push(leftoverOf(label === undefined ? 'stray' : 'surplus', answer));
    else bound.push({ place, answer });
    const otherPlace =
      board?.index ?? (byName(answer) === undefined ? otherWay?.get(label ?? -1) : undefined);
    if (place !== undefined && (otherPlace ?? place) !== place) unbound.push(leftoverOf('twoWays', answer));
  }
  const taken = withAttempts(bound, leftovers, placeOf);
  return { ...taken, leftovers: [...taken.leftovers, ...unbound] };
}

/** An attempt with a label is an answer if its board has none, or if it is written like the answers. */
function withAttempts(
  bound: readonly Bound[],
  unparsed: readonly Unparsed[],
  placeOf: (answer: Answer) => number | undefined,
): Binding {
  const answered = new Set(bound.map(({ place }) => place));
  const styles = new Set(unparsed.length > 0 ? bound.map(({ answer }) => styleOf(answer.prefix)) : []);
  const [answers, attempts, leftovers]: [Bound[], Bound[], Leftover[]] = [[...bound], [], []];
  for (const one of unparsed) {
    const { attempt: answer } = one;
    const place = answer && placeOf(answer);
    if (!answer || place === undefined) leftovers.push(one);
    else if (answer.isLikely && !answered.has(place)) {
      answers.push({ place, answer });
      answered.add(place);
    } else if (answer.board) {
      attempts.push({ place, answer });
      leftovers.push(one);
    } else if (answer.text === '') {
      if (answered.has(place)) leftovers.push(one);
    } else if (!answered.has(place) || (answer.prefix && styles.has(styleOf(answer.prefix))))
      answers.push({ place, answer });
    else leftovers.push(one);
  }
  return { answers, attempts, leftovers };
}

/**
 * The ways to number the boards that give every one of `labels` a board, the likelier first. If there is none,
 * the likeliest all the same. Boards with labels of their own have no other numbers.
 */
function numberingsFor(labels: readonly number[], { list }: Boards): Map<number, number>[] {
  const numbering = (numberOf: (place: number) => number | undefined): Map<number, number> => {
    const places = new Map<number, number>();
    for (const place of list.keys()) {
      const number = numberOf(place);
      if (number !== undefined) places.set(number, place);
    }
    return places;
  };
  const own = numbering((place) => list[place]?.label);
  if (own.size > 0) return [own];
  const fromOne = numbering((place) => place + 1);
  const byName = numbering((place) => list[place]?.number);
  const fitsAll = (numbers: Map<number, number>): boolean => labels.every((label) => numbers.has(label));
  const fitting = [fromOne, ...(byName.size === list.length ? [byName] : [])].filter(fitsAll);
  if (fitting.length > 0) return fitting;
  const countsFromZero = labels.length === list.length && labels.every((label, place) => label === place);
  return [countsFromZero ? numbering((place) => place) : fromOne];
}
