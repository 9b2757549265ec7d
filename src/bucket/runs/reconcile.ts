import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import type { Shard } from '../../batches/batch.js';
import { BatchError } from '../../batches/errors.js';
import { planBatch } from '../../batches/planning/plan.js';
import { ungraded } from '../../grading/outcome.js';
import { emptyTally } from '../../grading/tally.js';
import { ObjectChanged, type Queue } from '../../storage/store.js';
import { batchOf, type Input, listInput } from '../layout/input.js';
import { batchKey, latestLookKey, manifestKey } from '../layout/keys.js';
import { FORMAT, isFinished, readSummary } from '../layout/summary.js';
import { type Grader, type Progress, type Run, runOf, SUPERSEDED, type Task } from './context.js';
import { gather, unfinishedShards, withReport } from './gather.js';
import { publish, type Result } from './publish.js';
import { finishShard } from './shard.js';

/** How long a folder has to be quiet before it is graded. */
const SETTLE_SECONDS = 30;

const MOST_LOOKS_IN_PLACE = 10;

/** What a worker needs to grade one shard. */
export interface Manifest {
  readonly format: typeof FORMAT;
  readonly input: string;
  readonly shardCount: number;
  readonly shard: Shard;
}

/** Brings a batch's summary up to date, or hands the work to the queue. Safe at any time, any number of times. */
export async function look(grader: Grader, batch: string): Promise<Progress> {
  for (let attempt = 0; attempt < MOST_LOOKS_IN_PLACE; attempt++) {
    const input = await listInput(grader.store, batch);
    const run = runOf(grader, batch, input.version);
    const result = await advance(grader, run, input);
    const progress = typeof result === 'string' ? result : await publish(grader, run, result);
    if (progress !== SUPERSEDED) return progress;
    if (grader.queue) return lookLater(grader, batch);
  }
  throw new Error(`${batchKey(batch)} kept changing while it was being graded.`);
}

/**
 * Asks for a look once the batch has been quiet for a while. Each request takes a new ticket, and only
 * the look that holds the latest one goes ahead: a folder that arrives file by file is graded once.
 */
export async function lookLater(grader: Grader, batch: string): Promise<Progress> {
  if (!grader.queue) return look(grader, batch);
  const ticket = randomUUID();
  await grader.store.put(latestLookKey(batch), ticket);
  await grader.queue.send([{ kind: 'look', batch, ticket } satisfies Task], SETTLE_SECONDS);
  return 'queued';
}

export async function isOutdated({ store }: Grader, batch: string, ticket: string): Promise<boolean> {
  const latest = await store.get(latestLookKey(batch));
  return latest !== undefined && latest.body.toString() !== ticket;
}

async function advance(
  grader: Grader,
  run: Run,
  input: Input,
): Promise<Result | 'queued' | typeof SUPERSEDED> {
  const { store, queue } = grader;
  if (input.objects.length === 0)
    return { ...ungraded('deleted', `There is no ${batchKey(run.batch)}.`), parts: [] };
  const { summary } = await readSummary(store, run.batch);
  if (isFinished(summary, run.id)) return summary;

  let shards: Shard[];
  try {
    shards = await planBatch(batchOf(input), store.read, grader.shardSize);
  } catch (error) {
    if (error instanceof ObjectChanged) return SUPERSEDED;
    if (error instanceof BatchError)
      return withReport(store, run, { ...emptyTally(), error: error.message }, []);
    throw error;
  }

  const unfinished = await unfinishedShards(store, run, shards.length);
  if (queue && shards.length > 1 && unfinished.length > 0) {
    // Whoever planned first: that planner may have crashed before it had sent everything.
    await enqueue(grader, queue, run, shards, unfinished);
    return 'queued';
  }
  for (const index of unfinished) {
    if ((await finishShard(grader, run, index, shards[index] as Shard)) === SUPERSEDED) return SUPERSEDED;
  }
  return gather(store, run, shards.length);
}

async function enqueue(
  { store }: Grader,
  queue: Queue,
  run: Run,
  shards: readonly Shard[],
  indexes: readonly number[],
): Promise<void> {
  const writeManifest = (index: number): Promise<unknown> => {
    const manifest: Manifest = {
      format: FORMAT,
      input: run.input,
      shardCount: shards.length,
      shard: shards[index] as Shard,
    };
    return store.put(manifestKey(run.id, index), JSON.stringify(manifest));
  };
  await pMap(indexes, writeManifest, { concurrency: 16 });
  await queue.send(indexes.map((index): Task => ({ kind: 'shard', batch: run.batch, run: run.id, index })));
}
