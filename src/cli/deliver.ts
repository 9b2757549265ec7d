import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { formatOf } from '../batches/planning/naming.js';
import { type Grading, REPORTERS, type ReportFormat, type ReportOptions } from '../reports/report.js';
import { ignoredInWords, totalsInWords } from '../reports/totals.js';
import { inChunks } from '../text/chunks.js';
import { EXIT, printAll, warn } from './output.js';

export interface Destination {
  readonly format?: ReportFormat;
  readonly out?: string;
}

export function formatFor({ format, out = '' }: Destination): ReportFormat {
  const ending = extname(out).slice(1).toLowerCase().replace('xml', 'junit');
  return format ?? (Object.hasOwn(REPORTERS, ending) ? (ending as ReportFormat) : 'text');
}

export async function writeOut(pieces: AsyncIterable<string>, out: string | undefined): Promise<void> {
  if (out === undefined) return printAll(pieces);
  if (formatOf(out) === 'spreadsheet')
    throw new Error(`${out} cannot be written. A .csv file opens in a spreadsheet.`);
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`${out} is a folder. Give --out the name of a file.`);
  // A device or a pipe is written to, never replaced.
  if (existing && !existing.isFile()) return writeFile(out, inChunks(pieces));
  return (await import('../storage/atomic-file.js')).replaceFile(out, inChunks(pieces));
}

/** Writes the report, and resolves to the exit code. Rejects if the batch could not be graded. */
export async function deliver(
  grading: Grading,
  destination: Destination,
  options: ReportOptions = {},
): Promise<number> {
  const format = formatFor(destination);
  const { out } = destination;
  const colour =
    out === undefined && process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  await writeOut((await REPORTERS[format]())(grading, { ...options, colour }), out);

  const { outcome } = await grading.finish();
  if (outcome.message !== undefined) throw new Error(outcome.message);
  if (format !== 'text' || out !== undefined) {
    for (const warning of outcome.warnings) warn(`warning: ${warning}`);
    if (outcome.ignoredCount > 0) warn(ignoredInWords(outcome, 5));
  }
  if (out !== undefined) warn(`${outcome.status.toUpperCase()}  ${totalsInWords(outcome)}. Wrote ${out}.`);
  return outcome.status === 'passed' ? EXIT.passed : EXIT.failed;
}
