import { getJson } from '../../storage/store.js';
import { manifestKey, tallyKey } from '../layout/keys.js';
import { type Progress, type RunContext, runOf, SUPERSEDED, type Task } from './context.js';
import { gather, unfinishedShards } from './gather.js';
import { publish } from './publish.js';
import { isOutdated, type Manifest, reconcile, reconcileLater } from './reconcile.js';
import { finishShard } from './shard.js';

export async function work(context: RunContext, task: Task): Promise<Progress> {
  if (task.kind === 'shard') return workOnShard(context, task);
  if (task.ticket && (await isOutdated(context, task.batch, task.ticket))) return 'queued';
  return reconcile(context, task.batch);
}

async function workOnShard(
  context: RunContext,
  { batch, run: id, index }: Task & { kind: 'shard' },
): Promise<Progress> {
  const { store } = context;
  const manifest = await getJson<Manifest>(store, manifestKey(id, index));
  const run = manifest && runOf(context, batch, manifest.input);
  // The state was cleared, or the shard was planned under other rules or settings.
  if (!manifest || run?.id !== id) return reconcileLater(context, batch);

  const wasFinished = await store.stat(tallyKey(id, index));
  // The change that superseded the run has an event of its own.
  if (!wasFinished && (await finishShard(context, run, index, manifest.shard)) === SUPERSEDED)
    return 'queued';

  // Even if it was finished: the worker that finished it may have crashed before it got here.
  if ((await unfinishedShards(store, run, manifest.shardCount)).length > 0) return 'queued';
  const published = await publish(context, run, await gather(store, run, manifest.shardCount));
  return published === SUPERSEDED ? reconcileLater(context, batch) : published;
}
