// What differs between a plain batch and another kind, which an add-on brings.

import type { Batch, Shard } from '../batches/batch.js';
import type { ShardSize } from '../batches/planning/plan.js';
import type { Claimant } from '../batches/planning/settings.js';
import type { GradedBatch } from '../grading/pipeline.js';
import type { Tally } from '../grading/tally.js';
import type { ProblemId } from '../puzzles/problems.js';
import type { ScoreChange } from '../reports/history.js';
import type { Destination } from '../reports/report.js';
import type { ListingRules } from '../storage/hidden.js';
import type { ReadRange, Store } from '../storage/store.js';
import type { Templates } from '../text/catalogue/message.js';
import type { Parcel } from './client/parcel.js';
import type { BucketInputs } from './layout/input.js';
import type { RunFolder } from './layout/seal.js';
import type { Run, Summary, SummaryBody } from './layout/summary.js';

export interface BatchKind extends Claimant {
  readonly name: string;
  readonly listing: ListingRules;
  steps(): Promise<RunSteps>;
  client(): Promise<KindClient>;
  /** What to tell somebody who runs `grade` on the batch at `path`, if it seems to be of this kind. */
  advise(path: string, firstShard: Shard, isClaimed: boolean): Promise<string | undefined>;
}

/** What the run protocol asks of a kind. `Work` and `Result` are plain data, since they are stored between its steps. */
export interface RunSteps<Work = unknown, Result = unknown> {
  /** The work of each shard. */
  plan(batch: Batch, read: ReadRange, shardSize?: ShardSize): Promise<Work[]>;
  /** `result` is whatever `gather` needs besides the rows and their tally. It is complete once the rows have gone by. */
  grade(work: Work, read: ReadRange, run: Run): { readonly graded: GradedBatch; readonly result?: Result };
  /** Writes the run's report, and whatever else it has. */
  gather(folder: RunFolder, run: Run, shards: FinishedShards<Result>): Promise<SummaryBody>;
}

export interface FinishedShards<Result> {
  readonly tally: Tally;
  readonly results: readonly Result[];
  /** The keys of their rows. */
  readonly parts: readonly string[];
}

/** What the commands ask of a kind. */
export interface KindClient {
  /** What `upload` sends of a batch. It rejects if the batch would be refused. */
  parcel(batch: Batch, problem: ProblemId | undefined): Promise<Parcel>;
  /** Prints a stored run, and resolves to the exit code. Undefined leaves that to the plain report. */
  present(store: Store, summary: Summary, destination: Destination): Promise<number | undefined>;
  /** What differs between two runs, besides their rows. */
  compare(store: Store, before: Summary, after: Summary): Promise<ScoreChange[]>;
  /** The Korean of its messages, for a page of the core that shows its summaries. */
  koreanMessages(): Promise<Templates>;
}

/** A store, with how its owner has set it up. */
export interface Bucket extends BucketInputs {
  /** Besides the plain one. */
  readonly kinds: readonly BatchKind[];
  /** Takes the place of the guess. Without it, each batch keeps the one that its summary records. */
  readonly problem?: ProblemId | 'none';
}
