import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

export const LOCAL_BUCKET = join(root, '.local-bucket');

/** Copies the example batches into a folder that serves as a bucket. What else is in it stays. */
export function fillWithExamples(bucket) {
  mkdirSync(join(bucket, 'batches'), { recursive: true });
  cpSync(join(root, 'examples'), join(bucket, 'batches'), { recursive: true });
}
