// A text of answers to boards that are elsewhere.
import { quote } from '../../../text/characters.js';
import type { TextFile } from '../../batch-file.js';
import { type Flaw, unreadable } from '../../entries.js';
import { labelIn, likenessOf, splitLead } from './answer-lines.js';
import { layoutOf } from './layout.js';
import type { Line } from './lines.js';
import {
  fileUntidiness,
  labelsOf,
  type Part,
  type Parts,
  partsOf,
  storedAnswer,
  stray,
  straysIn,
} from './parts.js';
import { type PlacedAnswer, placerFor } from './placing.js';

export interface Answers {
  readonly answers: readonly PlacedAnswer[];
  readonly flaws: readonly Flaw[];
}

export function answersIn(file: TextFile, boardCount: number): Answers {
  if (boardCount === 1 && /^-?\d+\s*$/.test(file.text)) return wholeAnswer(file, 1);
  const found = partsOf(file);
  const { parts, rest } = found;
  if (parts.some(({ kind }) => kind === 'board')) return answersBelowBoards(file, found);
  const first = parts[0]?.headings[0] ?? parts[0]?.line ?? rest[0];
  if (!first) return { answers: [], flaws: [] };

  const labels = labelsOf(parts);
  const shapes = parts.map((part, index) => (labels[index] === undefined ? (part.lead ?? BARE) : LABELLED));
  if (boardCount === 1 && !shapes.includes(LABELLED)) return loneAnswer(file, found, first);
  const main = mainShape(shapes);
  const isMain = (_: unknown, index: number): boolean => main === undefined || shapes[index] === main;
  const listed = parts.filter(isMain);
  const odd = parts.filter((part, index) => !isMain(part, index));
  if (main !== LABELLED) return inOrder(file, found, listed, odd, boardCount);

  const answers = parts
    .map((part, index) => ({ ...storedAnswer(file, part), label: labels[index] }))
    .filter(isMain);
  const illegible = illegibleAnswers(file, found, new Set(labels), boardCount);
  const taken = new Set(illegible.map(({ where }) => where.line));
  const flaws = [
    ...oddOnes(file, odd, listed),
    ...straysIn(file, found).filter(({ where }) => !taken.has(where.line)),
  ];
  return { answers: [...answers, ...illegible], flaws };
}

/** Neither can be a lead. */
const [BARE, LABELLED] = ['', ' '];

/** The shape that most answers have. Undefined where each has a name of its own. */
function mainShape(shapes: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  if (counts.size === shapes.length && !counts.has(BARE) && !counts.has(LABELLED)) return undefined;
  const weight = (shape: string): number =>
    (counts.get(shape) ?? 0) + (shape === LABELLED ? 0.6 : shape === BARE ? 0.3 : 0);
  return [...counts.keys()].reduce((best, shape) => (weight(shape) > weight(best) ? shape : best));
}

/** One row for the first that could be an answer, and one for the first remark, such as `Class: 2` above them all. */
function oddOnes(file: TextFile, odd: readonly Part[], main: readonly Part[]): Flaw[] {
  const [top = 0, bottom = 0] = [main[0]?.line.number, main.at(-1)?.line.number];
  const isRemark = ({ lead = '', line }: Part): boolean =>
    /^\D{2}/.test(lead) && (line.number < top || line.number > bottom);
  return [false, true].flatMap((wanted) => {
    const part = odd.find((one) => isRemark(one) === wanted);
    return part ? stray(file, part.line, wanted) : [];
  });
}

/** Answers that only their order ties to boards, so one line too many or too few would shift them. */
function inOrder(
  file: TextFile,
  found: Parts,
  listed: readonly Part[],
  odd: readonly Part[],
  boardCount: number,
): Answers {
  const placed = (parts: readonly Pick<Part, 'line' | 'text'>[]): PlacedAnswer[] =>
    parts.map((part, index) => ({ ...storedAnswer(file, part), position: index + 1 }));
  const flaws = straysIn(file, found);
  // A lone word between two answers, such as `no`, `?` or `3회`, may be an attempt at one.
  const isWord = ({ text }: Line): boolean => /^(\p{L}{1,30}|[?-]{1,2}|-?\d+[^\d\s:)]{0,9})$/u.test(text);
  if (listed.length === boardCount) {
    // It is a heading, such as `large`, if the first answer has one too.
    const word = listed[0]?.headings.some(isWord)
      ? undefined
      : listed.flatMap(({ headings }) => headings).find(isWord);
    return {
      answers: placed(listed),
      flaws: [...oddOnes(file, odd, listed), ...(word ? [unclear(file, word)] : []), ...flaws],
    };
  }
  if (odd[0]) return { answers: [], flaws: [unclear(file, odd[0].line)] };

  const withWords = listed.flatMap((part, index) => [
    ...(index > 0 && part.headings.length === 1 ? part.headings : [])
      .filter(isWord)
      .map((line) => ({ line, text: `${line.text}\n` })),
    part,
  ]);
  if (withWords.length === boardCount) return { answers: placed(withWords), flaws };
  const doubtful =
    listed.length < boardCount
      ? listed.find(({ headings }) => headings.length > 0)?.headings.at(-1)
      : undefined;
  return { answers: placed(listed), flaws: doubtful ? [unclear(file, doubtful), ...flaws] : flaws };
}

function unclear({ path }: TextFile, { text, number }: Line): Flaw {
  const message = `${quote(text)} could be a heading or an answer. Remove it, or number the answers: "1. 10".`;
  return unreadable({ file: path, line: number }, message);
}

/** `3. no idea` among numbered answers. */
function illegibleAnswers(
  file: TextFile,
  { parts, rest }: Parts,
  answered: Set<number | undefined>,
  boardCount: number,
): PlacedAnswer[] {
  const leads = new Set(parts.map(({ lead }) => likenessOf(lead)));
  return [...parts.flatMap(({ headings }) => headings), ...rest].flatMap((line) => {
    const led = splitLead(line.text);
    const label = labelIn(led?.lead);
    if (!led || label === undefined) return [];
    const isOpen = label >= 1 && label <= boardCount && !answered.has(label);
    return isOpen || leads.has(likenessOf(led.lead))
      ? { ...storedAnswer(file, { line, text: `${led.value}\n` }), label }
      : [];
  });
}

/** For one board, anything but one answer below its headings is an answer that cannot be. */
function loneAnswer(file: TextFile, found: Parts, first: Line): Answers {
  const [only, ...others] = found.parts;
  const hasWords = only && (only.lead !== undefined || only.headings.length > 0);
  if (!hasWords || others.length > 0) return wholeAnswer(file, first.number);
  const answer = storedAnswer(file, only);
  return {
    answers: [{ ...answer, position: 1, untidiness: [...(answer.untidiness ?? []), 'otherText'] }],
    flaws: straysIn(file, found),
  };
}

function wholeAnswer(file: TextFile, line: number): Answers {
  const { path, text } = file;
  return {
    answers: [{ position: 1, text, where: { file: path, line }, untidiness: fileUntidiness(file, text) }],
    flaws: [],
  };
}

/** A handout that was filled in. An unanswered board has an empty answer, so that it is placed too. */
function answersBelowBoards(file: TextFile, found: Parts): Answers {
  const { boards, answers, flaws } = layoutOf(file, found);
  const place = placerFor(boards);
  const withBoard = (answer: PlacedAnswer): PlacedAnswer => {
    const board = boards[place(answer)];
    return board ? { ...answer, board: board.text, label: board.label, position: place(answer) + 1 } : answer;
  };
  const answered = new Set(answers.map(place));
  const blanks = boards.flatMap(({ line, unread = '' }, index) =>
    answered.has(index) ? [] : { text: unread, where: { file: file.path, line }, position: index + 1 },
  );
  return { answers: [...answers, ...blanks].map(withBoard), flaws };
}
