import { CreateTopicCommand, SNSClient, SubscribeCommand } from '@aws-sdk/client-sns';
import { GetQueueAttributesCommand } from '@aws-sdk/client-sqs';
import { onTestFinished } from 'vitest';
import { deliver, newQueue, sqsClient } from './aws.js';

let created = 0;

/** A new topic, on which the handlers announce until the test ends. See `listenTo` for the result. */
export async function newTopic() {
  const { TopicArn } = await new SNSClient({}).send(new CreateTopicCommand({ Name: `topic-${created++}` }));
  return listenTo(TopicArn);
}

/** Resolves to a function that takes what the handlers have sent to the topic since its last call. */
async function listenTo(TopicArn) {
  const QueueUrl = await newQueue();
  const { Attributes } = await sqsClient().send(
    new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['All'] }),
  );
  await new SNSClient({}).send(
    new SubscribeCommand({ TopicArn, Protocol: 'sqs', Endpoint: Attributes.QueueArn }),
  );
  process.env.RESULTS_TOPIC_ARN = TopicArn;
  onTestFinished(() => {
    delete process.env.RESULTS_TOPIC_ARN;
  });
  return async () => {
    const messages = [];
    await deliver(QueueUrl, ({ Records }) => {
      messages.push(...Records.map(({ body }) => JSON.parse(body)));
      return { batchItemFailures: [] };
    });
    return messages;
  };
}
