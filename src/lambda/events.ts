import { unescape as decodePercent } from 'node:querystring';
import * as z from 'zod/mini';
import { batchOfKey, isBatchName } from '../bucket/layout/keys.js';
import type { Task } from '../bucket/runs/context.js';
import type { Delivery, Notice } from '../bucket/runs/deliveries.js';
import { parseJson } from '../text/json.js';
import { logger } from './telemetry.js';

const batchName = z.string().check(z.refine(isBatchName));

const directEvent = z.object({ batch: z.string() });
const s3Event = z.object({
  Records: z.array(z.object({ s3: z.object({ object: z.object({ key: z.string() }) }) })),
});
const s3TestEvent = z.object({ Event: z.literal('s3:TestEvent') });
const sqsEvent = z.object({
  Records: z.array(
    z.object({
      messageId: z.string(),
      body: z.string(),
      attributes: z.optional(z.object({ ApproximateReceiveCount: z.optional(z.string()) })),
    }),
  ),
});
const task = z.union([
  // Release 0.1 calls it `look`, and its messages may still be on their way.
  z.object({
    kind: z.pipe(
      z.enum(['reconcile', 'look']),
      z.transform(() => 'reconcile' as const),
    ),
    batch: batchName,
    ticket: z.optional(z.string()),
    hops: z.optional(z.int()),
  }),
  z.object({
    kind: z.literal('shard'),
    batch: batchName,
    run: z.string().check(z.regex(/^\w+$/)),
    index: z.int(),
    hops: z.optional(z.int()),
  }),
]);

export function isQueueEvent(event: unknown): boolean {
  return sqsEvent.safeParse(event).success;
}

export function noticesIn(event: unknown): Notice[] {
  const notices = isQueueEvent(event)
    ? readMessages(event, (body, delivery) => plainNotices(body)?.map((notice) => ({ ...notice, delivery })))
    : plainNotices(event);
  if (notices) return notices;
  throw new TypeError(
    'grade takes an S3 notification, SQS records, or {"batch":"NAME"} with the name below batches/.',
  );
}

export function tasksIn(event: unknown): { task: Task; delivery: Delivery }[] {
  if (!isQueueEvent(event)) throw new TypeError('work takes SQS records from the work queue.');
  return readMessages(event, (body, delivery) => {
    const { data } = task.safeParse(body);
    return data && [{ task: data, delivery }];
  });
}

function plainNotices(event: unknown): Notice[] | undefined {
  const batch = directEvent.safeParse(event).data?.batch.replace(/\/$/, '');
  if (batch !== undefined)
    return isBatchName(batch) ? [{ batch, isPartial: false, isTyped: true }] : undefined;
  if (s3TestEvent.safeParse(event).success) return [];
  return s3Event.safeParse(event).data?.Records.flatMap(({ s3 }) => {
    // Keys in notifications are form-encoded.
    const key = decodePercent(s3.object.key.replaceAll('+', ' '));
    const place = batchOfKey(key);
    if (!place) logger.info('The object is part of no batch', { key });
    return place ? [{ batch: place.batch, isPartial: place.isFolder }] : [];
  });
}

/** A message that makes no sense would make none on a retry either, so it is logged and let go. */
function readMessages<Item>(
  event: unknown,
  read: (body: unknown, delivery: Delivery) => Item[] | undefined,
): Item[] {
  return sqsEvent.parse(event).Records.flatMap(({ messageId, body, attributes }) => {
    const items = read(parseJson(body), {
      messageId,
      receiveCount: Number(attributes?.ApproximateReceiveCount ?? 1),
    });
    if (!items)
      logger.warn('Dropped a message that is not understood', { messageId, body: body.slice(0, 1000) });
    return items ?? [];
  });
}
