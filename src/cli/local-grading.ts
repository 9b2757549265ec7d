import type { Batch } from '../batches/batch.js';
import { readLocal } from '../batches/local-batch.js';
import { planBatch } from '../batches/planning/plan.js';
import { GraderError } from '../errors.js';
import type { Graded, SolvedCase } from '../grading/cases.js';
import type { GradeOptions } from '../grading/options.js';
import type { Outcome } from '../grading/outcome.js';
import { type Checker, gradePlan, type SolvedChunks, storedAnswers } from '../grading/pipeline.js';
import { FORMATS } from '../reports/formats.js';
import type { ReadRange } from '../storage/store.js';
import { quote } from '../text/characters.js';
import { countInWords } from '../text/figures.js';
import { threadedBatch, threadsFor } from '../threads/large-batch.js';
import { type Destination, deliver, formatFor } from './deliver.js';
import { counting, ProgressLine } from './progress.js';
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
  /** Without one, the stored answers are checked, which any thread can do. */
  readonly check?: Checker;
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
  const checker = check ?? storedAnswers(options);
  const chosen: Checker = (chunks) => checker(id === undefined ? watch(chunks) : onlyCase(watch(chunks), id));
  const rowsFillTerminal = process.stdout.isTTY && out === undefined && formatFor(options) !== 'text';
  const plan = planBatch(batch, read);
  const graded = gradePlan(
    plan,
    read,
    options,
    batch.pathProblem,
    rowsFillTerminal ? chosen : counting(chosen),
  );

  const { fromThreads } = FORMATS[formatFor(options)];
  const shards = !check && id === undefined && fromThreads ? await plan.catch(() => []) : [];
  const format = fromThreads === 'tally' ? undefined : fromThreads;
  const job = {
    options: { problem: options.problem, strict: options.strict },
    pathProblem: batch.pathProblem,
    format,
  };
  const progress = new ProgressLine();
  const onCount = (count: number): void => progress.update(() => `${countInWords(count)} cases so far`);
  const threaded =
    threadsFor(shards) > 1 ? threadedBatch(shards, job, rowsFillTerminal ? undefined : onCount) : undefined;
  const outcome = (): Promise<Outcome> => (threaded ?? graded).outcome().finally(() => progress.clear());
  return deliver({ batch: batch.name, program, ...graded, ...threaded, outcome }, options, {
    explain,
    showsAll: id !== undefined,
  });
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
