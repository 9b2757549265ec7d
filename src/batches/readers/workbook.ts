// .xlsx. It is loaded only when a batch has a workbook.
import readSheets from 'read-excel-file/universal';
import { inMemory } from '../../storage/blocks.js';
import { sizeInWords } from '../../text/figures.js';
import { looseFile } from '../batch.js';
import { type BatchFile, readWhole } from '../batch-file.js';
import { FileError } from '../errors.js';
import { LIMITS, tooMany } from '../limits.js';
import { listZip } from '../zip/directory.js';
import { loadMembers } from '../zip/members.js';
import type { Sheet } from './cells.js';

/** A row's or a cell's tag: its column, its row, and a slash if it is empty. */
const ADDRESSED = /<(?:\w+:)?(?:row|c)\s[^<>]{0,300}?(?<=\s)r=["']([A-Z]*)(\d+)["'][^<>]{0,300}?(\/?)>/g;

export async function openWorkbook(file: BatchFile): Promise<Sheet[]> {
  const { path } = file;
  const bytes = await readWhole(file);
  try {
    await refuseTooLarge(path, bytes);
    const sheets = await readSheets(new Blob([bytes as Uint8Array<ArrayBuffer>]), { trim: false });
    // A sheet that is a chart has no data.
    return sheets.map(({ sheet, data = [] }) => sheetOf(path, sheet, data));
  } catch (error) {
    if (error instanceof FileError) throw error;
    // All is in memory by now, so whatever failed is the file's fault.
    throw new FileError(
      `${path} is damaged, has a password, or is no workbook. Save it as "CSV UTF-8", or again as .xlsx.`,
    );
  }
}

/** The library checks no checksum, and fills in every cell above and left of the last. */
async function refuseTooLarge(path: string, bytes: Buffer): Promise<void> {
  const [zip, read] = inMemory(bytes);
  const parts = (await listZip(looseFile(path, zip), zip, read)).filter((part) =>
    /\.(xml|rels)$/.test(part.path),
  );
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  if (size > LIMITS.workbookExpandedBytes) {
    const limit = sizeInWords(LIMITS.workbookExpandedBytes);
    throw new FileError(
      `${path} expands to ${sizeInWords(size)}, and the limit for a workbook is ${limit}. Split it.`,
    );
  }
  let cells = 0;
  await loadMembers(zip, read, parts, (_, xml) => {
    cells += cellsSpanned(xml.toString('latin1'));
  });
  if (cells > LIMITS.values)
    throw tooMany(path, LIMITS.values, 'cells, counting the empty ones before the last');
}

function cellsSpanned(xml: string): number {
  let [lastRow, lastFilledRow, width] = [0, 0, 0];
  for (const [, column = '', row, isEmpty] of xml.matchAll(ADDRESSED)) {
    lastRow = Math.max(lastRow, Number(row));
    if (isEmpty || column === '') continue;
    lastFilledRow = Math.max(lastFilledRow, Number(row));
    width = Math.max(
      width,
      [...column].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0),
    );
  }
  return lastFilledRow * width + lastRow - lastFilledRow;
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
