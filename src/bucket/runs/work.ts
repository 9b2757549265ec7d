import { getJson } from '../../storage/store.js';
import { manifestKey, tallyKey } from '../layout/keys.js';
import { type Grader, type Progress, runOf, SUPERSEDED, type Task } from './context.js';
import { gather, unfinishedShards } from './gather.js';
import { publish } from './publish.js';
import { isOutdated, look, lookLater, type Manifest } from './reconcile.js';
import { finishShard } from './shard.js';

export async function work(grader: Grader, task: Task): Promise<Progress> {
  if (task.kind === 'shard') return workOnShard(grader, task);
  if (task.ticket && (await isOutdated(grader, task.batch, task.ticket))) return 'queued';
  return look(grader, task.batch);
}

async function workOnShard(
  grader: Grader,
  { batch, run: id, index }: Task & { kind: 'shard' },
): Promise<Progress> {
  const { store } = grader;
  const manifest = await getJson<Manifest>(store, manifestKey(id, index));
  const run = manifest && runOf(grader, batch, manifest.input);
  // The state was cleared, or the shard was planned under other rules or settings.
  if (!manifest || run?.id !== id) return lookLater(grader, batch);

  const wasFinished = await store.stat(tallyKey(id, index));
  // The change that superseded the run has an event of its own.
  if (!wasFinished && (await finishShard(grader, run, index, manifest.shard)) === SUPERSEDED) return 'queued';

  // Even if it was finished: the worker that finished it may have crashed before it got here.
  if ((await unfinishedShards(store, run, manifest.shardCount)).length > 0) return 'queued';
  const published = await publish(grader, run, await gather(store, run, manifest.shardCount));
  return published === SUPERSEDED ? lookLater(grader, batch) : published;
}
