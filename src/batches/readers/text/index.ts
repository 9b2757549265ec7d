import { quote } from '../../../text/characters.js';
import { plural } from '../../../text/figures.js';
import type { TextFile } from '../../batch-file.js';
import { showsBoard } from '../../boards-shown.js';
import { type Entry, type Flaw, type StoredAnswer, unreadable } from '../../entries.js';
import { readTextName } from '../../planning/naming.js';
import { isFirmLabel } from './answer-lines.js';
import { answersIn } from './answers.js';
import { isOneBoard } from './boards.js';
import { type Layout, layoutOf } from './layout.js';
import { fileUntidiness, partsOf } from './parts.js';
import { type PlacedAnswer, placerFor } from './placing.js';

/** The boards of a text file, with their answers from the file itself and from its partners. */
export function entriesInText(file: TextFile, partners: readonly TextFile[] = []): Entry[] {
  const { path } = file;
  const layout = layoutOrWhole(file);
  const { boards } = layout;
  const place = placerFor(boards);
  const answersByBoard = boards.map((): StoredAnswer[] => []);
  let flaws: Flaw[] = [];
  for (const source of [layout, ...partners.map((partner) => answersIn(partner, boards.length))]) {
    let leftOver: PlacedAnswer | undefined;
    for (const answer of source.answers) {
      const answers = answersByBoard[place(answer)];
      if (!answers) leftOver ??= answer;
      else if (answer.text !== '') answers.push(answer);
    }
    flaws = flaws.concat(source.flaws, leftOver ? surplus(leftOver, path, boards.length) : []);
  }

  const { id } = readTextName(path);
  // The lone board of a pair is a program's whole input.
  const hasOtherText = partners.length > 0 && boards.length === 1 && layout.hasHeadings;
  const cases = boards.map(
    ({ text, line, label, unread }, index): Entry => ({
      kind: 'case',
      id: boards.length === 1 ? id : `${id}#${index + 1}`,
      board: text,
      source: 'lines',
      where: { file: path, line },
      untidiness: hasOtherText ? [...fileUntidiness(file, text), 'otherText'] : fileUntidiness(file, text),
      answers: answersByBoard[index] ?? [],
      label,
      unread: answersByBoard[index]?.length ? undefined : unread,
    }),
  );
  return flaws.length === 0 ? cases : inLineOrder([...cases, ...flaws], path);
}

/** A file of one board and nothing else is that board, blank lines around it and all. So is one that shows none. */
function layoutOrWhole(file: TextFile): Layout & { readonly hasHeadings?: boolean } {
  const whole = { boards: [{ text: file.text, line: 1 }], answers: [], flaws: [] };
  if (isOneBoard(file.text) || !showsBoard(file.text)) return whole;
  const found = partsOf(file);
  const { parts, rest } = found;
  const board = parts.find(({ kind }) => kind === 'board');
  const isBare = parts.length === 1 && rest.length === 0 && board?.headings.length === 0 && !file.hasProse;
  if (!board || isBare) return whole;
  return {
    ...layoutOf(file, found),
    hasHeadings: [...board.headings, ...rest].some(({ text }) => !isFirmLabel(text)),
  };
}

function surplus({ text, board, where }: PlacedAnswer, path: string, boardCount: number): Flaw {
  return unreadable(
    where,
    board === undefined
      ? `The answer ${quote(text.trim())} is left over: ${path} holds ${plural(boardCount, 'board')}, and it belongs to none.`
      : `This answer file has a board that ${path} lacks. Keep the boards in one of the two.`,
  );
}

/** What is wrong in an answer file comes last. */
function inLineOrder(entries: Entry[], path: string): Entry[] {
  const lineOf = ({ where }: Entry): number => (where.file === path && where.line) || Number.MAX_SAFE_INTEGER;
  return entries.sort((one, other) => lineOf(one) - lineOf(other));
}
