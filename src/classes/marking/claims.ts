// One section of a student's file to answers, each with the board of the set that it is for.
import { type Entry, placeName, type StoredAnswer, type Where } from '../../batches/entries.js';
import { splitPath } from '../../batches/planning/naming.js';
import { type AnswerLine, answerLinesOf } from '../../batches/readers/handed-in.js';
import { readSection, type Section } from '../../batches/readers/index.js';
import { isValue, labelIn } from '../../batches/readers/text/answer-lines.js';
import { answersIn } from '../../batches/readers/text/answers.js';
import type { PlacedAnswer } from '../../batches/readers/text/placing.js';
import type { Row } from '../../grading/row.js';
import { quote } from '../../text/characters.js';
import { plural } from '../../text/figures.js';
import type { BoardNames, Scope } from './board-names.js';
import { NeedsReview } from './marker.js';

export interface Claim extends StoredAnswer {
  /** Its place in the set. */
  readonly board: number;
}

export interface Context {
  readonly names: BoardNames;
  /** The place in the set of an answer that stands with its board, or -1. */
  placeOf(answer: PlacedAnswer): number;
  /** The hand-in has several files with numbers in their names, so such a number may be a board's. */
  readonly hasFileABoard: boolean;
}

const UNIT = /(?<=[:=.)] ?-?\d{1,3}) ?(번|회|tilts?|moves?|times?)\.?\s*$/i;

export async function claimsIn(section: Section, context: Context): Promise<Claim[]> {
  const isText = section.reader === 'text' || section.reader === 'markdown' || section.reader === 'html';
  if (isText || section.lacksBoard) return claimsInLines(await answerLinesOf(section), context);
  const entries: Entry[] = [];
  for await (const some of await readSection(section)) entries.push(...[some].flat());
  return entries.flatMap((entry, index) => {
    if (entry.kind === 'flaw') throw unclear(entry.where, entry.message);
    return besideBoards(
      entry.answers.map((answer) => ({ ...answer, board: entry.board, position: index + 1 })),
      context,
    );
  });
}

function claimsInLines(lines: readonly AnswerLine[], context: Context): Claim[] {
  const { names } = context;
  const path = lines[0]?.where.file;
  if (path === undefined) return [];
  const file = {
    path,
    text: `${lines.map(({ text }) => withIdAsLabel(text.replace(UNIT, ''), names)).join('\n')}\n`,
    untidiness: [],
    hasProse: true,
  };
  const inFile = ({ line = 1 }: Where): Where => lines[line - 1]?.where ?? { file: path };
  const readFor = (scope: Scope): PlacedAnswer[] | NeedsReview => {
    const { answers, flaws } = answersIn(file, scope.length);
    const flaw = flaws.find(({ isRemark }) => !isRemark);
    return flaw
      ? unclear(inFile(flaw.where), flaw.message)
      : answers.map((answer) => ({ ...answer, untidiness: undefined, where: inFile(answer.where) }));
  };
  const placed = (scope: Scope, answers: PlacedAnswer[] | NeedsReview): Claim[] | NeedsReview => {
    if (answers instanceof NeedsReview) return answers;
    if (answers.some(({ board }) => board !== undefined)) return besideBoards(answers, context);
    const labels = answers.flatMap(({ label }) => label ?? []);
    const boards = labels.length > 0 ? names.byLabels(labels, scope) : scope;
    if (boards?.length === answers.length)
      return answers.map((answer, index) => ({ ...answer, board: boards[index] as number }));
    return new NeedsReview(
      labels.length > 0
        ? `${path} has an answer for number ${labels.find((label) => scope[label - 1] === undefined)}, and the set has ${plural(scope.length, 'board')}.`
        : `${path} has ${plural(answers.length, 'answer')} without numbers, for ${plural(scope.length, 'board')}.`,
    );
  };

  // The file may be for the whole set, or only for the board or the folder that it is named after.
  const own = names.scopeOf(path) ?? scopeByNumber(path, context);
  const answers = readFor(names.all);
  const isEmpty = Array.isArray(answers) && answers.length === 0;
  const isOneBoards =
    own?.length === 1 &&
    (isEmpty || (Array.isArray(answers) && answers.length === 1 && answers[0]?.label === undefined));
  if (isEmpty && !isOneBoards) return [];
  const asOwn = own && (own.length > 1 || isOneBoards) ? placed(own, readFor(own)) : undefined;
  const claims = Array.isArray(asOwn) ? asOwn : isEmpty ? [] : placed(names.all, answers);
  if (claims instanceof NeedsReview) throw claims;
  return claims;
}

/** `answer_3.txt`, beside others of its kind. */
function scopeByNumber(path: string, { names, hasFileABoard }: Context): Scope | undefined {
  const label = hasFileABoard ? labelIn(splitPath(path)[1]) : undefined;
  return label === undefined ? undefined : names.byLabels([label], names.all);
}

/** `easy: 5` becomes `#3: 5`, and `easy` alone `#3`, if that is the id of the third board. */
function withIdAsLabel(line: string, names: BoardNames): string {
  if (line.length > 200 || !/[\p{L}/]/u.test(line)) return line;
  const [, name = '', value] = /^\s*(.*?[^\s:=,])[\s:=,]*(?:(?<=[\s:=,])(-?\d[^:=]*))?$/.exec(line) ?? [];
  const board = /^[\d\s.#)]*$/.test(name) ? undefined : names.boardOf(name);
  // `output 3` is a heading, though it comes to the same name as the file of board 3.
  if (board === undefined || (value === undefined && /\s/.test(name))) return line;
  return value === undefined ? `#${board + 1}` : `#${board + 1}: ${value}`;
}

function besideBoards(answers: readonly PlacedAnswer[], { placeOf }: Context): Claim[] {
  return answers.flatMap((answer) => {
    const board = answer.text === '' ? undefined : placeOf(answer);
    if (board !== -1) return board === undefined ? [] : { ...answer, board };
    throw unclear(
      answer.where,
      `The answer ${quote(answer.text.trim())} is for a board that is not in the set, or that was changed.`,
    );
  });
}

export function unclear(where: Where, message: string): NeedsReview {
  return new NeedsReview(message.includes(where.file) ? message : `${placeName(where)}: ${message}`);
}

/** `3 or so` may well be right, where `11` or `no idea` is plainly not. */
export function refuseIfMoreThanPlain({ id, verdict, expected = '', where }: Row): void {
  if (
    verdict === 'BAD_EXPECTED' &&
    where &&
    /\d/.test(expected) &&
    !isValue(expected) &&
    !/^\d+\n[A-Z]+$/.test(expected)
  )
    throw unclear(where, `The answer to ${id}, ${quote(expected)}, is more than a plain answer.`);
}
