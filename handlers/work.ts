import type { Context, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { handleTasks } from '../src/bucket/runs/deliveries.js';
import { tasksIn } from '../src/lambda/events.js';
import { queueReply } from '../src/lambda/replies.js';
import { timedContextFor } from '../src/lambda/time-left.js';

export async function handler(event: SQSEvent, context?: Context): Promise<SQSBatchResponse> {
  return queueReply(await handleTasks(await timedContextFor(context), tasksIn(event)));
}
