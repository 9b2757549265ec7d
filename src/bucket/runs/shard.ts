import { gradeShard } from '../../grading/pipeline.js';
import type { Refusal, Tally } from '../../grading/tally.js';
import { jsonLinesReport } from '../../reports/json.js';
import { ObjectChanged, retryingUpload, type Store } from '../../storage/store.js';
import { inChunks } from '../../text/chunks.js';
import { partKey, tallyKey } from '../layout/keys.js';
import { getSealed, sealed } from '../layout/seal.js';
import { FORMAT } from '../layout/summary.js';
import type { ClassShare } from './assignment.js';
import { type Run, type RunContext, type RunShard, SUPERSEDED } from './context.js';

/** What marks a shard finished. */
export interface ShardRecord {
  readonly format: typeof FORMAT;
  readonly tally: Tally | Refusal;
  /** The ETag of its part. */
  readonly part?: string;
  readonly share?: ClassShare;
}

export async function isShardFinished(store: Store, run: Run, index: number): Promise<boolean> {
  const record = await getSealed<ShardRecord>(store, tallyKey(run.id, index));
  return record !== undefined && record.part === (await store.stat(partKey(run.batch, run.id, index)))?.etag;
}

/**
 * Writes a shard's part and then its tally, over whatever is left of earlier ones. Workers that race write
 * the same bytes, so it does not matter which of them wins.
 */
export async function finishShard(
  context: RunContext,
  run: Run,
  index: number,
  shard: RunShard,
): Promise<'finished' | typeof SUPERSEDED> {
  const { store, observer } = context;
  const startedAt = performance.now();
  let record: ShardRecord;
  try {
    record = await retryingUpload(() => writePart(context, partKey(run.batch, run.id, index), shard));
  } catch (error) {
    if (error instanceof ObjectChanged) return SUPERSEDED;
    throw error;
  }
  const [key, text] = [tallyKey(run.id, index), sealed(record)];
  if (!(await store.put(key, text, 'ifAbsent'))) await store.put(key, text);
  else if (!('error' in record.tally))
    observer?.shardGraded(run, index, record.tally, performance.now() - startedAt);
  return 'finished';
}

async function writePart({ store, strict }: RunContext, key: string, shard: RunShard): Promise<ShardRecord> {
  const { graded, share } =
    'handins' in shard
      ? (await import('./assignment.js')).markShard(shard, store.read)
      : { graded: gradeShard(shard, store.read, { strict }), share: undefined };
  const part = await store.putStream(key, inChunks(jsonLinesReport(graded)));
  return { format: FORMAT, tally: await graded.tally(), part, share };
}
