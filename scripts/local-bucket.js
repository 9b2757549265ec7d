import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

export const LOCAL_BUCKET = join(root, '.local-bucket');

/** Copies the example batches into a folder that serves as a bucket, once. After that its files are the user's. */
export function fillWithExamples(bucket) {
  const batches = join(bucket, 'batches');
  if (!existsSync(batches)) cpSync(join(root, 'examples'), batches, { recursive: true });
}
