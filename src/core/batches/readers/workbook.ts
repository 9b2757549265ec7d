// .xlsx. It is loaded only when a batch has a workbook.

import readSheets from 'read-excel-file/universal';
import { concatBlocks, inMemory } from '../../storage/blocks.js';
import { say } from '../../text/catalogue/say.js';
import { sizeInWords } from '../../text/figures.js';
import { looseFile } from '../batch.js';
import { type BatchFile, readWhole } from '../batch-file.js';
import type { UnreadKind } from '../entries.js';
import { FileError } from '../errors.js';
import { refuseLfsPointer } from '../foreign-files.js';
import { LIMITS, tooMany } from '../limits.js';
import { listZip } from '../zip/directory.js';
import { loadMembers } from '../zip/members.js';
import { writeZip, type ZipEntry } from '../zip/write.js';
import { NO_VALUE, type Sheet } from './rows.js';

/** A row's or a cell's tag: its column, its row, and a slash if it is empty. */
const ADDRESSED = /<(?:\w+:)?(?:row|c)\s[^<>]{0,300}?(?<=\s)r=["']([A-Z]*)(\d+)["'][^<>]{0,300}?(\/?)>/g;
const CELL_WITHOUT_ADDRESS = /<(?:\w+:)?c(?:\s(?![^<>]{0,600}(?<=\s)r=)[^<>]{0,600})?>/;
const FORMULA_WITHOUT_VALUE = /<\/(?:\w+:)?f>\s*(?:<(?:\w+:)?v\s*\/>|<(?:\w+:)?v><\/|<\/)|\st=["']e["']/;
const PERCENTAGE = /numFmtId=["'](9|10)["'][^<>]{0,200}xfId|formatCode="[^"]{0,100}%/;
const PART_WITH_NOTES = /comments?\d*\.xml$|\/drawing\d*\.xml$/i;
const NOTE = /<(?:\w+:)?(?:t|text)(?:\s[^<>]{0,100})?>([^<]+)/g;
const STRUCK_OR_RAISED = /<(?:\w+:)?(?:strike(?: val="(?:1|true)")?|vertAlign val="su\w+") ?\/>/;
/** Cells of one column that are shown as one. Only the first has the value. */
const MERGED_ROWS = /mergeCell ref=["']([A-Z]{1,3})\d{1,7}:\1\d/;

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** What it holds besides the values of its cells. */
  readonly unread?: UnreadKind;
  /** Some cells may show 75% and hold 0.75. */
  readonly hasPercentages?: boolean;
  /** The text of its notes, comments and text boxes. */
  readonly notes?: readonly string[];
  /** Some of its text is struck out or raised, or stands for several rows. */
  readonly isMarkedUp?: boolean;
}

/** With `showsErrors`, a cell such as `#REF!` has that text, as it would in CSV. Otherwise it is empty. */
export async function openWorkbook(
  file: BatchFile,
  mostCells: number,
  { showsErrors = false } = {},
): Promise<Workbook> {
  const { path } = file;
  const saved = await readWhole(file);
  refuseLfsPointer(path, saved);
  try {
    const found = await inspect(path, saved, mostCells);
    const bytes = showsErrors && found.unread === 'formula' ? await withErrorsAsText(path, saved) : saved;
    const sheets = await readSheets(new Blob([bytes as Uint8Array<ArrayBuffer>]), { trim: false });
    // A sheet that is a chart has no data.
    return { sheets: sheets.map(({ sheet, data = [] }) => sheetOf(path, sheet, data)), ...found };
  } catch (error) {
    if (error instanceof FileError) throw error;
    // All is in memory by now, so whatever failed is the file's fault.
    throw new FileError(say('damaged-workbook', { path }));
  }
}

/** Refuses what the library cannot read, or would take too long over, and returns what it would pass over. */
async function inspect(path: string, bytes: Buffer, mostCells: number): Promise<Omit<Workbook, 'sheets'>> {
  const [zip, read] = inMemory(bytes);
  const members = await listZip(looseFile(path, zip), zip, read);
  const parts = members.filter((part) => /\.(xml|rels)$/.test(part.path));
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  if (size > LIMITS.workbookExpandedBytes) {
    const limit = sizeInWords(LIMITS.workbookExpandedBytes);
    throw new FileError(say('workbook-too-large', { path, size: sizeInWords(size), limit }));
  }
  let unread: UnreadKind | undefined = members.some((part) => part.path.includes('/media/'))
    ? 'picture'
    : undefined;
  let [hasPercentages, isMarkedUp] = [false, false];
  const notes: string[] = [];
  const left = { filled: mostCells, spanned: LIMITS.values as number };
  await loadMembers(zip, read, parts, (part, content) => {
    const xml = content.toString('latin1');
    if (PART_WITH_NOTES.test(part.path))
      for (const [, note = ''] of content.toString().matchAll(NOTE))
        notes.push(note.replace(/&#?\w+;/g, ' '));
    else if (/(styles|sharedStrings)\.xml$/.test(part.path)) isMarkedUp ||= STRUCK_OR_RAISED.test(xml);
    hasPercentages ||= xml.includes('cellXfs') && PERCENTAGE.test(xml);
    if (!xml.includes('sheetData')) return;
    isMarkedUp ||= MERGED_ROWS.test(xml);
    countCells(xml, left);
    if (left.filled < 0) throw tooMany(path, mostCells, 'cells');
    if (left.spanned < 0) throw tooMany(path, LIMITS.values, 'spanned-cells');
    if (CELL_WITHOUT_ADDRESS.test(xml)) throw new FileError(say('cells-without-addresses', { path }));
    if (FORMULA_WITHOUT_VALUE.test(xml)) unread = 'formula';
  });
  return { unread, hasPercentages, notes, isMarkedUp };
}

const CELL_WITH_FORMULA_OR_ERROR =
  /<((?:\w+:)?)c\s([^<>]{0,600}[^/<>])>(\s*<(?:\w+:)?[fv][\s>].{0,9000}?)<\/(?:\w+:)?c>/gs;

/** The library takes such cells for empty ones, so it is given a copy of the workbook in which they are text. */
async function withErrorsAsText(path: string, bytes: Buffer): Promise<Buffer> {
  const [zip, read] = inMemory(bytes);
  const parts = (await listZip(looseFile(path, zip), zip, read)).filter((part) =>
    /\.(xml|rels)$/.test(part.path),
  );
  const asText = (cell: string, prefix: string, attributes: string, inside: string): string => {
    const value = /<(?:\w+:)?v>([^<]+)/.exec(inside)?.[1];
    const type = /\st=["'](\w+)["']/.exec(` ${attributes}`)?.[1];
    // A formula of the type `str` may have the empty text as its value.
    const lacksValue = value === undefined && type !== 'str' && /<(?:\w+:)?f[\s>]/.test(inside);
    if (type !== 'e' && !lacksValue) return cell;
    const address = /(?:^|\s)(r=["']\w+["'])/.exec(attributes)?.[1];
    return `<${prefix}c ${address} t="str"><${prefix}v>${value ?? NO_VALUE}</${prefix}v></${prefix}c>`;
  };
  const entries: ZipEntry[] = [];
  await loadMembers(zip, read, parts, (part, saved) => {
    const content = Buffer.from(
      saved.toString('latin1').replace(CELL_WITH_FORMULA_OR_ERROR, asText),
      'latin1',
    );
    entries.push({ path: part.path, size: content.length, content: () => [content] });
  });
  return concatBlocks(writeZip(entries));
}

/** Takes a sheet's cells off what is left. The library fills in every cell above and left of the last. */
function countCells(xml: string, left: { filled: number; spanned: number }): void {
  let [lastRow, lastFilledRow, width] = [0, 0, 0];
  for (const [, column = '', row, isEmpty] of xml.matchAll(ADDRESSED)) {
    lastRow = Math.max(lastRow, Number(row));
    if (isEmpty || column === '') continue;
    if (--left.filled < 0) return;
    lastFilledRow = Math.max(lastFilledRow, Number(row));
    width = Math.max(
      width,
      [...column].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0),
    );
  }
  left.spanned -= lastFilledRow * width + lastRow - lastFilledRow;
}

function sheetOf(path: string, name: string, data: readonly (readonly unknown[])[]): Sheet {
  const rows = data.flatMap((values, index) => {
    const cells = values.map(textOfCell);
    return cells.some(Boolean) ? { cells, where: { file: path, sheet: name, row: index + 1 } } : [];
  });
  return {
    path,
    name,
    rows,
    text: rows.map(({ cells }) => cells.join('\t').replaceAll('\n', ' ')).join('\n'),
  };
}

function textOfCell(value: unknown): string {
  const text = value instanceof Date ? (value.toJSON() ?? '') : String(value ?? '');
  return text.trim() === '' ? '' : text.replace(/\r\n?/g, '\n');
}
