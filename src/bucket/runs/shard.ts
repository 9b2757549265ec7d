import { gradeShard } from '../../grading/pipeline.js';
import { jsonLinesReport } from '../../reports/json.js';
import { ObjectChanged } from '../../storage/store.js';
import { inChunks } from '../../text/chunks.js';
import { partKey, tallyKey } from '../layout/keys.js';
import { FORMAT } from '../layout/summary.js';
import { type Run, type RunContext, type RunShard, SUPERSEDED } from './context.js';

/**
 * Writes a shard's part and then its tally, which marks it finished. Workers that race write the same
 * bytes, so it does not matter which of them wins.
 */
export async function finishShard(
  context: RunContext,
  run: Run,
  index: number,
  shard: RunShard,
): Promise<'finished' | typeof SUPERSEDED> {
  const { store, strict, observer } = context;
  const startedAt = performance.now();
  const { graded, share } =
    'handins' in shard
      ? (await import('./assignment.js')).markShard(shard, store.read)
      : { graded: gradeShard(shard, store.read, { strict }), share: undefined };
  try {
    await store.putStream(partKey(run.batch, run.id, index), inChunks(jsonLinesReport(graded)), 'ifAbsent');
  } catch (error) {
    if (error instanceof ObjectChanged) return SUPERSEDED;
    throw error;
  }
  const tally = await graded.tally();
  const isFirst = await store.put(
    tallyKey(run.id, index),
    JSON.stringify({ format: FORMAT, ...tally, share }),
    'ifAbsent',
  );
  if (isFirst && !('error' in tally)) observer?.shardGraded(run, index, tally, performance.now() - startedAt);
  return 'finished';
}
