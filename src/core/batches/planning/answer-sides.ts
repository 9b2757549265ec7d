// Finds the answers that are kept apart from their boards: in a folder of their own, or in a table by id.
import type { ReadRange } from '../../storage/store.js';
import { decode } from '../../text/decode.js';
import { groupBy } from '../../text/group-by.js';
import type { Member } from '../batch.js';
import { type BatchFile, readStart, START_BYTES } from '../batch-file.js';
import { showsBoard } from '../boards-shown.js';
import { FileError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { holdsSecondAnswers } from '../no-board.js';
import { openEach } from '../open-files.js';
import { isOwnReport } from '../own-reports.js';
import {
  foldersAbove,
  formatOf,
  holdsRecords,
  namesAnswers,
  readTextName,
  roleOfFolder,
  splitPath,
} from './naming.js';

/** Answer files, and the folder of the boards that they are for. */
export interface AnswerSide {
  /** By their paths below the answers' own folder. */
  readonly files: readonly { readonly path: string; readonly member: Member }[];
  /** Empty, or with a slash at its end. */
  readonly boardsFolder: string;
  /** One side is a single file that was named outright, so its name need not fit the other's. */
  readonly hasLoneFile?: boolean;
}

const SUBMISSIONS = /^(submissions?|submitted|제출물?)\/$/i;

/** The answers that were given beside the batch. Rows name their files as if they lay in a folder `expected/`. */
export function givenSide(members: readonly Member[], isBatchOneFile: boolean): AnswerSide {
  const files = members.map((member) => ({
    path: member.path.slice(member.path.indexOf('/') + 1),
    member: {
      ...member,
      path: member.path.startsWith('expected/') ? member.path : `expected/${member.path}`,
    },
  }));
  return {
    files,
    boardsFolder: '',
    hasLoneFile: isBatchOneFile || members.some(({ path }) => !path.includes('/')),
  };
}

/**
 * Those within a batch, the innermost first: all of `expected/` beside `submissions/`, and tables such as
 * `expected.jsonl` or `output/a.csv`. Text files such as `output/1.txt` find their boards by name alone.
 */
export async function sidesWithin(members: readonly Member[], read: ReadRange): Promise<AnswerSide[]> {
  const boardFolders = boardFoldersByAnswerFolder(members);
  const found: { boardsFolder: string; path: string; member: Member }[] = [];
  const tables = new Map<Member, (typeof found)[number]>();
  for (const member of members) {
    const answerFolder =
      boardFolders.size > 0 ? foldersAbove(member.path).find((one) => boardFolders.has(one)) : undefined;
    const mayBeTable = RECORDS_ENDING.test(member.path);
    if (!answerFolder && !mayBeTable) continue;
    const [folder] = splitPath(member.path);
    const boardsFolder = boardFolders.get(answerFolder ?? '') ?? folder;
    const file = { boardsFolder, path: member.path.slice((answerFolder ?? folder).length), member };
    if (answerFolder && SUBMISSIONS.test(lastFolderOf(boardsFolder))) found.push(file);
    else if (
      mayBeTable &&
      !member.fault &&
      holdsRecords(formatOf(member.path)) &&
      (answerFolder || namesAnswers(readTextName(file.path)))
    )
      tables.set(member, file);
  }
  for await (const [member, open] of openEach([...tables.keys()], read))
    if (await holdsOnlyAnswers(open(member))) found.push(tables.get(member) as (typeof found)[number]);
  return [...groupBy(found, ({ boardsFolder }) => boardsFolder)]
    .map(([boardsFolder, files]) => ({ boardsFolder, files }))
    .sort((one, other) => other.boardsFolder.length - one.boardsFolder.length);
}

/** A quick look, since a batch may have very many pairs of text files. */
const RECORDS_ENDING = /json|sv|xlsx/i;

function lastFolderOf(folder: string): string {
  return `${splitPath(folder.slice(0, -1))[1]}/`;
}

function boardFoldersByAnswerFolder(members: readonly Member[]): Map<string, string> {
  const folders = new Set([...new Set(members.map(({ path }) => splitPath(path)[0]))].flatMap(foldersAbove));
  // A problem package's submissions are programs.
  const packages = new Set(
    members.filter(({ path }) => path.endsWith('problem.yaml')).map(({ path }) => splitPath(path)[0]),
  );
  const pairs = new Map<string, string>();
  for (const [parent, siblings] of groupBy([...folders], (folder) => splitPath(folder.slice(0, -1))[0])) {
    const withRole = (role: string): string[] =>
      siblings.filter((one) => roleOfFolder(lastFolderOf(one).slice(0, -1)) === role);
    const submissions = packages.has(parent)
      ? undefined
      : siblings.find((one) => SUBMISSIONS.test(lastFolderOf(one)));
    const boards = submissions ?? withRole('board')[0];
    if (boards) for (const answers of withRole('answer')) pairs.set(answers, boards);
  }
  return pairs;
}

/** Whether it begins with ids and their answers, and with no board. Any other file is read as it would be anywhere. */
async function holdsOnlyAnswers(file: BatchFile): Promise<boolean> {
  const format = formatOf(file.path);
  if (format !== 'workbook') {
    const start = decode(await readStart(file, START_BYTES));
    return !showsBoard(start) && holdsSecondAnswers(file.path, format, start) && !(await isOwnReport(file));
  }
  try {
    const { sheets } = await (await import('../readers/workbook.js')).openWorkbook(
      file,
      LIMITS.workbookCells,
    );
    const texts = sheets.map(({ text }) => text);
    return (
      !texts.some(showsBoard) &&
      texts.some((text) => holdsSecondAnswers(file.path, 'table', text.slice(0, START_BYTES)))
    );
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}
