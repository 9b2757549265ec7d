// The table of readers, and the check that none of them has passed over a board.
import type { ByteRange } from '../../storage/store.js';
import type { BatchFile, TextFile } from '../batch-file.js';
import { type Entry, unreadable, type Where } from '../entries.js';
import { accountedFor } from './accounting.js';
import { entriesInSheet, type Sheet } from './cells.js';
import { entriesInDocument, markdownLines } from './document.js';
import { entriesInJson } from './json.js';
import { entriesInLines, streamLines } from './json-lines.js';
import { entriesInTable } from './table.js';
import { entriesInText } from './text/index.js';

/** What each reader is given. */
interface Inputs {
  text: TextFile & { readonly partners?: readonly TextFile[] };
  json: TextFile;
  jsonLines: TextFile;
  jsonStream: { readonly file: BatchFile; readonly range: ByteRange };
  table: TextFile;
  sheet: Sheet;
  markdown: TextFile;
  html: TextFile;
}

/** A file, or a sheet of one, that the classifier has handed to a reader. */
export type Section<Name extends keyof Inputs = keyof Inputs> = {
  [Each in Name]: Inputs[Each] & { readonly reader: Each; readonly lacksBoard?: boolean };
}[Name];

export type Entries = Iterable<Entry> | AsyncIterable<readonly Entry[]>;

/** A reader throws a FileError before its first entry, or never. JSON Lines are checked line by line. */
const READERS: { readonly [Name in keyof Inputs]: (input: Inputs[Name]) => Entries | Promise<Entries> } = {
  text: (file) => checked(file, entriesInText(file, file.partners)),
  json: (file) => checked(file, entriesInJson(file)),
  jsonLines: entriesInLines,
  jsonStream: ({ file, range }) => streamLines(file, range),
  table: async (file) => checked(file, await entriesInTable(file)),
  sheet: (sheet) =>
    accountedFor(entriesInSheet(sheet), sheet.text, (line) => sheet.rows[line - 1]?.where as Where),
  markdown: (file) => checked(file, entriesInDocument(file.path, markdownLines(file))),
  html: async (file) =>
    checked(file, entriesInDocument(file.path, (await import('./html.js')).htmlLines(file))),
};

export async function readSection<Name extends keyof Inputs>(section: Section<Name>): Promise<Entries> {
  const entries = await READERS[section.reader](section);
  return section.lacksBoard ? asOneRow(entries) : entries;
}

function checked({ path, text }: TextFile, entries: Iterable<Entry>): Iterable<Entry> {
  return accountedFor(entries, text, (line) => ({ file: path, line }));
}

/** Whatever is wrong with a file that shows no board, saying it once is enough. */
async function asOneRow(entries: Entries): Promise<Entry[]> {
  const found: Entry[] = [];
  for await (const some of entries) if (found.push(...[some].flat()) > 1) break;
  const [first, second] = found;
  if (!first || !second) return found;
  const { file, sheet } = first.where;
  const example =
    first.kind === 'flaw' ? first.message : 'A board is rows of cells such as "#R..#", a row a line.';
  return [unreadable({ file, sheet }, `${file} shows no board anywhere. ${example}`)];
}
