import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../errors.js';
import type { Store } from '../../storage/store.js';
import { versionOfInput } from '../layout/input.js';
import { batchKey } from '../layout/keys.js';
import { readSummary, type Summary } from '../layout/summary.js';

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;

interface Awaited {
  readonly batch: string;
  readonly input: string;
  readonly seconds: number;
}

/** Waits for a summary of exactly this input. An earlier upload's verdicts never count. */
export async function waitForSummary(
  store: Store,
  { batch, input, seconds }: Awaited,
  onWait: (secondsSoFar: number) => void,
): Promise<Summary> {
  const startedAt = Date.now();
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const { summary } = await readSummary(store, batch);
    const isOurs = summary?.input === input;
    if (isOurs && !summary.retryable) return summary;
    if ((await versionOfInput(store, batch)) !== input) {
      throw new GraderError(
        `${batchKey(batch)} was replaced or removed meanwhile, or a folder has the same name. Upload it under another --name.`,
      );
    }

    const left = startedAt + seconds * 1000 - Date.now();
    if (left <= 0) {
      const why = isOurs
        ? summary.message
        : 'Check that the stack is deployed and grades on upload, or raise --timeout.';
      throw new GraderError(`No verdicts for ${batch} after ${seconds} s. ${why}`);
    }
    onWait(Math.round((Date.now() - startedAt) / 1000));
    await sleep(Math.min(pause, left));
  }
}
