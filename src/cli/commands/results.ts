import { listBatches } from '../../bucket/client/listing.js';
import { currentSummary } from '../../bucket/client/results.js';
import { GraderError } from '../../errors.js';
import { listingReport } from '../../reports/listing.js';
import { withBucket } from '../bucket.js';
import { formatFor, writeOut } from '../deliver.js';
import type { ClassDestination } from '../deliver-class.js';
import { deliverRun } from '../deliver-run.js';
import { EXIT } from '../output.js';

export function run(
  batch: string | undefined,
  options: ClassDestination & { readonly bucket: string; readonly scores?: boolean },
): Promise<number> {
  return withBucket(options.bucket, async (store) => {
    if (batch !== undefined) return deliverRun(store, await currentSummary(store, batch), options);
    if (options.scores) throw new GraderError('--scores shows one assignment. Name it.');
    await writeOut(listingReport(await listBatches(store), formatFor(options)), options.out);
    return EXIT.passed;
  });
}
