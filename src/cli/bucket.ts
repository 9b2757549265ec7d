import { explainAwsError } from '../storage/aws-errors.js';
import { isLocalBucket, openStore } from '../storage/open.js';
import type { Store } from '../storage/store.js';

/** Opens the bucket for `use`, and turns the SDK's errors into one line that says what to do. */
export async function withBucket(
  bucket: string,
  use: (store: Store, isLocal: boolean) => Promise<number>,
): Promise<number> {
  const name = /^s3:\/\/([^/]+)\/?$/.exec(bucket)?.[1] ?? bucket;
  if (name.includes('://')) throw new Error(`Give --bucket a bucket's name alone, not ${bucket}.`);
  try {
    return await use(await openStore(name), isLocalBucket(name));
  } catch (error) {
    const advice = isLocalBucket(name) ? undefined : explainAwsError(error, name);
    throw advice ? new Error(advice) : error;
  }
}
