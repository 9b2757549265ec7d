import {
  DeleteObjectCommand,
  ListBucketsCommand,
  PutBucketNotificationConfigurationCommand,
} from '@aws-sdk/client-s3';
import { GetQueueAttributesCommand, ListQueuesCommand } from '@aws-sdk/client-sqs';
import { beforeAll, expect, test, vi } from 'vitest';
import { startMoto } from '../../scripts/services.js';
import {
  bundledHandler,
  deliver,
  newBucket,
  newQueue,
  s3Client,
  sqsClient,
  summaryOf,
} from '../support/aws.js';
import { OPEN_MAZE } from '../support/boards.js';
import { cli, serverless } from '../support/command.js';
import { jsonLines, save } from '../support/files.js';
import { copyOfService } from './service-copy.js';

beforeAll(() => startMoto());

async function attributesOf(QueueUrl) {
  return (await sqsClient().send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['All'] })))
    .Attributes;
}

test('uploads and removals reach the bundled handlers through the queues, and end in summaries', async () => {
  const [grade, work] = await Promise.all(['grade', 'work'].map(bundledHandler));
  const store = await newBucket();
  const uploads = await newQueue();
  process.env.WORK_QUEUE_URL = await newQueue();
  const notification = {
    QueueArn: (await attributesOf(uploads)).QueueArn,
    Events: ['s3:ObjectCreated:*', 's3:ObjectRemoved:*'],
    Filter: { Key: { FilterRules: [{ Name: 'prefix', Value: 'batches/' }] } },
  };
  const Bucket = store.bucket;
  await s3Client().send(
    new PutBucketNotificationConfigurationCommand({
      Bucket,
      NotificationConfiguration: { QueueConfigurations: [notification] },
    }),
  );
  const summaryWith = (batch, status) => {
    const deliverAndLook = async () => {
      await deliver(uploads, grade);
      await deliver(process.env.WORK_QUEUE_URL, work);
      const summary = await summaryOf(store, batch);
      return summary?.status === status && summary;
    };
    return vi.waitUntil(deliverAndLook, { timeout: 100_000, interval: 200 });
  };

  // The folder first, so that its delay passes while the rest is graded.
  await store.put('batches/folder/1.out', '1\n');
  await store.put('batches/folder/1.in', OPEN_MAZE);

  const large = save(
    '3주차 a+b 100%.jsonl',
    jsonLines([{ board: OPEN_MAZE, expected: 1, note: 'x'.repeat(1000) }]).repeat(35_000),
  );
  const [uploaded, summary] = await Promise.all([
    cli(['upload', large, '--wait']),
    summaryWith('3주차 a+b 100%.jsonl', 'passed'),
  ]);
  expect([uploaded.status, summary.total, summary.parts.length]).toEqual([0, 35_000, 2]);

  await s3Client().send(new DeleteObjectCommand({ Bucket, Key: `batches/${summary.batch}` }));
  expect(await summaryWith(summary.batch, 'deleted')).toMatchObject({ parts: [] });
  expect(await summaryWith('folder', 'passed')).toMatchObject({ total: 1, generation: 1 });
});

test('serverless deploy makes the stack', async () => {
  const deployed = await serverless(['deploy', '--param', 'alarmEmail=alarms@example.com'], {
    cwd: copyOfService(),
  });
  expect(deployed.status, deployed.stdout + deployed.stderr).toBe(0);

  const { Buckets } = await s3Client().send(new ListBucketsCommand({}));
  expect(Buckets.map(({ Name }) => Name)).toContain('board-grader-dev-123456789012-us-east-1');
  const { QueueUrls } = await sqsClient().send(new ListQueuesCommand({ QueueNamePrefix: 'board-grader' }));
  const queues = await Promise.all(QueueUrls.map(attributesOf));
  expect([queues.length, queues.filter(({ RedrivePolicy }) => RedrivePolicy).length]).toEqual([4, 2]);
});
