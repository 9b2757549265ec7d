import type { Batch } from '../batches/batch.js';
import { readLocal } from '../batches/local-batch.js';
import { GraderError } from '../errors.js';
import type { Graded, SolvedCase } from '../grading/cases.js';
import type { GradeOptions } from '../grading/options.js';
import { type Checker, gradeBatch, type SolvedChunks } from '../grading/pipeline.js';
import type { ReadRange } from '../storage/store.js';
import { quote } from '../text/characters.js';
import { type Destination, deliver, formatFor } from './deliver.js';
import { counting } from './progress.js';
import { filesOf, protect } from './protect.js';

export interface ReportingOptions extends GradeOptions, Destination {
  readonly case?: string;
  readonly explain?: boolean;
}

interface Subject {
  readonly batch: Batch;
  readonly read?: ReadRange;
  readonly program?: string;
  /** Sees every case, even where `--case` leaves only one to be checked. */
  watch(chunks: SolvedChunks): SolvedChunks;
  readonly check: Checker;
}

/** The way from a batch to a report that `grade` and `judge` share. */
export async function reportOn(
  { batch, read = readLocal, program, watch, check }: Subject,
  options: ReportingOptions,
): Promise<number> {
  const { case: id, explain, out } = options;
  if (explain && !['text', 'html'].includes(formatFor(options)))
    throw new GraderError('--explain goes with the text format.');
  await protect(filesOf(batch), out);
  const chosen: Checker = (chunks) => check(id === undefined ? watch(chunks) : onlyCase(watch(chunks), id));
  const rowsFillTerminal = process.stdout.isTTY && out === undefined && formatFor(options) !== 'text';
  const graded = gradeBatch(batch, read, options, rowsFillTerminal ? chosen : counting(chosen));
  return deliver({ batch: batch.name, program, ...graded }, options, { explain, showsAll: id !== undefined });
}

async function* onlyCase(chunks: SolvedChunks, id: string): SolvedChunks {
  // A Windows shell completes a path with backslashes, and macOS decomposes Hangul.
  const spellings = new Set([id, id.normalize('NFC'), id.normalize('NFD'), id.replaceAll('\\', '/')]);
  const idOf = (item: SolvedCase | Graded): string => ('row' in item ? item.row : item).id;
  let example: string | undefined;
  let isFound = false;
  for await (const chunk of chunks) {
    example ??= chunk.items[0] && idOf(chunk.items[0]);
    const items = chunk.items.filter((item) => spellings.has(idOf(item)));
    isFound ||= items.length > 0;
    yield { folder: chunk.folder, items, ignored: [] };
  }
  if (!isFound && example !== undefined)
    throw new GraderError(`No case has the id ${quote(id)}. Ids look like ${quote(example)}.`);
}
