import { GraderError } from '../errors.js';
import { explainAwsError } from '../storage/aws-errors.js';
import { isLocalBucket, openFolder } from '../storage/local-bucket.js';
import type { Store } from '../storage/store.js';

/** Opens the bucket for `use`, and turns the SDK's errors into one line that says what to do. */
export async function withBucket(
  bucket: string,
  use: (store: Store, isLocal: boolean) => Promise<number>,
): Promise<number> {
  const name = /^s3:\/\/([^/]+)\/?$/.exec(bucket)?.[1] ?? bucket;
  if (name.includes('://')) throw new GraderError(`Give --bucket a bucket's name alone, not ${bucket}.`);
  const isLocal = isLocalBucket(name);
  try {
    // Work on a folder never loads the AWS SDK.
    const store = isLocal
      ? await openFolder(name)
      : new (await import('../storage/s3-store.js')).S3Store(name);
    return await use(store, isLocal);
  } catch (error) {
    const advice = isLocal ? undefined : explainAwsError(error, name);
    throw advice ? new GraderError(advice) : error;
  }
}
