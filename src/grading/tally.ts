import { clip } from '../text/characters.js';
import type { Graded } from './grade-case.js';
import type { Row, Verdict } from './row.js';

export type Counts = { [Name in Verdict]?: number };

export interface FolderTotals {
  readonly folder: string;
  total: number;
  readonly counts: Counts;
}

/** What is kept of any number of rows. Its size is bounded, it is plain JSON, and tallies merge in input order. */
export interface Tally {
  total: number;
  readonly counts: Counts;
  readonly folders: FolderTotals[];
  hasMoreFolders: boolean;
  readonly ignored: string[];
  ignoredCount: number;
  guessed: number;
  warned: number;
  /** The first rows of each verdict, every one with its board. */
  readonly sample: Row[];
  /** Why the batch as a whole could not be graded. */
  error?: string;
}

/** Cases that follow each other in one file. */
export interface Chunk {
  readonly folder?: string;
  readonly cases: readonly Graded[];
  readonly ignored: readonly string[];
}

export const SAMPLE_A_VERDICT = 200;
export const MOST_FOLDERS = 1000;
const MOST_IGNORED = 100;

export function emptyTally(): Tally {
  return {
    total: 0,
    counts: {},
    folders: [],
    hasMoreFolders: false,
    ignored: [],
    ignoredCount: 0,
    guessed: 0,
    warned: 0,
    sample: [],
  };
}

export function addChunk(tally: Tally, { folder, cases, ignored }: Chunk): void {
  const totals = folder !== undefined && cases.length > 0 ? totalsOf(tally, folder) : undefined;
  for (const { row, solved, guessed } of cases) {
    addRow(tally, row, solved?.board);
    if (guessed) tally.guessed++;
    if (totals) totals.counts[row.verdict] = (totals.counts[row.verdict] ?? 0) + 1;
  }
  if (totals) totals.total += cases.length;
  addIgnored(tally, ignored, ignored.length);
}

export function addRow(tally: Tally, row: Row, board = row.board): void {
  const count = (tally.counts[row.verdict] ?? 0) + 1;
  tally.counts[row.verdict] = count;
  tally.total++;
  if (row.warnings) tally.warned++;
  if (count <= SAMPLE_A_VERDICT)
    tally.sample.push({ ...row, id: clip(row.id, 300), board: row.board ?? board });
}

/** Adds `later` to `tally`, with the same result as if one tally had counted both. */
export function mergeTally(tally: Tally, later: Tally): void {
  const sampled = { ...tally.counts };
  for (const row of later.sample) {
    const count = (sampled[row.verdict] ?? 0) + 1;
    sampled[row.verdict] = count;
    if (count <= SAMPLE_A_VERDICT) tally.sample.push(row);
  }
  addTotals(tally, later);
  for (const totals of later.folders) addTotals(totalsOf(tally, totals.folder), totals);
  addIgnored(tally, later.ignored, later.ignoredCount);
  tally.hasMoreFolders ||= later.hasMoreFolders;
  tally.guessed += later.guessed;
  tally.warned += later.warned;
  tally.error ??= later.error;
}

type Totals = Pick<Tally, 'total' | 'counts'>;

function addTotals(into: Totals | undefined, { total, counts }: Totals): void {
  if (!into) return;
  into.total += total;
  for (const verdict of Object.keys(counts) as Verdict[]) {
    into.counts[verdict] = (into.counts[verdict] ?? 0) + (counts[verdict] ?? 0);
  }
}

function totalsOf(tally: Tally, folder: string): FolderTotals | undefined {
  const known = tally.folders.findLast((totals) => totals.folder === folder);
  if (known) return known;
  if (tally.folders.length === MOST_FOLDERS) {
    tally.hasMoreFolders = true;
    return undefined;
  }
  const totals = { folder, total: 0, counts: {} };
  tally.folders.push(totals);
  return totals;
}

function addIgnored(tally: Tally, paths: readonly string[], count: number): void {
  if (count === 0) return;
  tally.ignored.push(...paths.slice(0, MOST_IGNORED - tally.ignored.length));
  tally.ignoredCount += count;
}
