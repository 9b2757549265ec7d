import { quote } from '../../../text/characters.js';
import { SAVE_AS_UTF8, UNDECODED } from '../../../text/decode.js';
import { plural } from '../../../text/figures.js';
import { type BatchFile, readText, type TextFile } from '../../batch-file.js';
import { glimpse, setAside, showsBoards } from '../../classify.js';
import { type Entry, type Flaw, type StoredAnswer, unreadable } from '../../entries.js';
import { emptyFile } from '../../errors.js';
import { namesTestData, readTextName } from '../../planning/naming.js';
import { entriesInJson } from '../json.js';
import { entriesInTable, findHeader } from '../table.js';
import { answersIn, fileUntidiness, type PlacedAnswer } from './answers.js';
import { layoutOf } from './layout.js';

const ANSWER_LINE = /^\s*(#?-?\d+\s*$|#\d+ )/m;

/** A compiler's `a.out` on Linux, macOS or Windows. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' magic numbers
const EXECUTABLE = /^(\x7fELF|\ufffd{2,4}[\x01-\x0c]|MZ)/;

export async function readPair(file: BatchFile, answerFiles: readonly BatchFile[]): Promise<Entry[]> {
  const boards = await readText(file);
  const answers: TextFile[] = [];
  for (const answerFile of answerFiles) answers.push(await readText(answerFile));
  return entriesInText(boards, answers);
}

/** A text file without a partner: boards with or without answers, answers alone, or no test data at all. */
export async function readLoneText(file: BatchFile, alone: boolean): Promise<Iterable<Entry>> {
  const name = readTextName(file.path);
  const start = await glimpse(file);
  const hasBoards = showsBoards(start);
  const isAnswers =
    name.role === 'answer' && !hasBoards && (namesTestData(name) || ANSWER_LINE.test(start.slice(0, 200)));
  const aside = setAside(
    file,
    start,
    alone,
    !EXECUTABLE.test(start) && (hasBoards || isAnswers || namesTestData(name)),
  );
  if (aside) return aside;
  if (isAnswers) {
    const message = 'This answer file has no board. Add the input file of the same name, or remove it.';
    return [{ kind: 'flaw', id: name.id, verdict: 'NO_BOARD', message, where: { file: file.path } }];
  }

  const content = await readText(file);
  if (alone && content.text.trim() === '') throw emptyFile(file.path);
  // Excel saves "Unicode Text" as .txt, and so does Notepad with anything.
  if (/^\s*(\[\s*)?\{/.test(start)) return entriesInJson(content, 'lines');
  if ((findHeader(start)?.fields ?? 0) > 1) return entriesInTable(content);
  return entriesInText(content, []);
}

function entriesInText(file: TextFile, answerFiles: readonly TextFile[]): Entry[] {
  const { count, boards, answers, strays } = layoutOf(file);
  const { path } = file;
  const flaws: Flaw[] = [];
  if (count && Number(count.text) !== boards.length) {
    const message = `The count says ${quote(count.text)}, but the file holds ${plural(boards.length, 'board')}.`;
    flaws.push(unreadable({ file: path, line: count.number }, message));
  }
  for (const { text, number } of strays) {
    const advice = text.includes(UNDECODED)
      ? SAVE_AS_UTF8
      : 'Remove it, or mend the case that it belongs to.';
    flaws.push(
      unreadable({ file: path, line: number }, `${quote(text)} is neither a board nor its answer. ${advice}`),
    );
  }

  // Where boards have labels of their own, a label is a name and not a position.
  const byLabel = new Map(
    boards.flatMap(({ label }, index) => (label === undefined ? [] : [[label, index] as const])),
  );
  const indexOf = ({ board, isLabelled }: PlacedAnswer): number =>
    isLabelled && byLabel.size > 0 ? (byLabel.get(board) ?? -1) : board - 1;
  const answersByBoard = boards.map((): StoredAnswer[] => []);
  for (const source of [answers, ...answerFiles.map((answerFile) => answersIn(answerFile, boards.length))]) {
    let leftOver: PlacedAnswer | undefined;
    for (const answer of source) {
      if (!answersByBoard[indexOf(answer)]?.push(answer)) leftOver ??= answer;
    }
    if (leftOver) {
      const message = `The answer ${quote(leftOver.text.trim())} is left over: ${path} holds ${plural(boards.length, 'board')}, and it belongs to none.`;
      flaws.push(unreadable(leftOver.where, message));
    }
  }

  const { id } = readTextName(path);
  const cases = boards.map(
    ({ text, line }, index): Entry => ({
      kind: 'case',
      id: boards.length === 1 ? id : `${id}#${index + 1}`,
      board: text,
      source: 'lines',
      where: { file: path, line },
      untidiness: fileUntidiness(file, text),
      answers: answersByBoard[index] ?? [],
    }),
  );
  return flaws.length === 0 ? cases : inLineOrder([...cases, ...flaws], path);
}

/** What is left over in an answer file comes last. */
function inLineOrder(entries: Entry[], path: string): Entry[] {
  const lineOf = (entry: Entry): number =>
    ('where' in entry && entry.where.file === path && entry.where.line) || Number.MAX_SAFE_INTEGER;
  return entries.sort((one, other) => lineOf(one) - lineOf(other));
}
