import { listBatches } from '../../bucket/client/listing.js';
import { currentSummary, storedRun } from '../../bucket/client/results.js';
import { listingReport } from '../../reports/listing.js';
import { withBucket } from '../bucket.js';
import { type Destination, deliver, formatFor, writeOut } from '../deliver.js';
import { EXIT } from '../output.js';

export function run(
  batch: string | undefined,
  options: Destination & { readonly bucket: string },
): Promise<number> {
  return withBucket(options.bucket, async (store) => {
    if (batch !== undefined) return deliver(storedRun(store, await currentSummary(store, batch)), options);
    await writeOut(listingReport(await listBatches(store), formatFor(options)), options.out);
    return EXIT.passed;
  });
}
