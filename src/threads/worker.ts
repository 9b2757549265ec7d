import { Transfer, worker } from 'workerpool';
import { MB } from '../text/figures.js';
import { doJob, type Job, type JobPart } from './job.js';

const MOST_HELD = 96 * MB;

/** Undefined for a shard whose rows are too many to be held at once. */
async function grade(job: Job): Promise<object | undefined> {
  const parts: JobPart[] = [];
  let held = 0;
  for await (const part of doJob(job)) {
    parts.push(part);
    held += part instanceof Uint8Array ? part.length : 0;
    if (held > MOST_HELD) return undefined;
  }
  return new Transfer(
    parts,
    parts.flatMap((part) => (part instanceof Uint8Array ? part.buffer : [])),
  );
}

worker({ grade });
