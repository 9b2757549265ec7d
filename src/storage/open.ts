import type { Queue, Store } from './store.js';

// Each adapter is loaded on first use, so that work on a local folder never loads the AWS SDK.

export function isLocalBucket(bucket: string): boolean {
  return /[/\\]/.test(bucket);
}

export async function openStore(bucket: string): Promise<Store> {
  if (isLocalBucket(bucket)) return new (await import('./folder-store.js')).FolderStore(bucket);
  return new (await import('./s3-store.js')).S3Store(bucket);
}

export function openQueue(url: string): Queue {
  let queue: Promise<Queue> | undefined;
  return {
    async send(messages, delaySeconds) {
      queue ??= import('./sqs-queue.js').then(({ SqsQueue }) => new SqsQueue(url));
      await (await queue).send(messages, delaySeconds);
    },
  };
}
