import type { Context, ScheduledEvent } from 'aws-lambda';
import { reportSweep } from '../src/lambda/telemetry.js';
import { graderFor } from '../src/lambda/wiring.js';
import { type SweepDigest, sweep } from '../src/runs/sweep.js';

export async function handler(_event?: ScheduledEvent, context?: Partial<Context>): Promise<SweepDigest> {
  const digest = await sweep(
    await graderFor(context),
    () => context?.getRemainingTimeInMillis?.() ?? Infinity,
  );
  reportSweep(digest);
  return digest;
}
