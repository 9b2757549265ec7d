import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Batch, LooseFile } from '../../batches/batch.js';
import { LIMITS } from '../../batches/limits.js';
import { localBatch, readLocal } from '../../batches/local-batch.js';
import { listBatch } from '../../batches/planning/members.js';
import { isDocument } from '../../batches/planning/naming.js';
import { isAlone, type Listing, planListing } from '../../batches/planning/plan.js';
import { writeZip } from '../../batches/zip/write.js';
import { SETTINGS_FILE, settingsFileIn } from '../../classes/settings-file.js';
import { GraderError } from '../../errors.js';
import type { ProblemId } from '../../puzzles/problems.js';
import { readBlocks } from '../../storage/blocks.js';
import type { Store } from '../../storage/store.js';
import { sizeInWords } from '../../text/figures.js';
import { inNaturalOrder } from '../../text/natural-order.js';
import { InputVersion } from '../layout/input.js';
import { batchKey } from '../layout/keys.js';
import { type Naming, nameInBucket } from './batch-name.js';

export interface Upload {
  readonly batch: string;
  readonly local: Batch;
}

/** Refuses here, before anything is sent, what the grader would refuse or grade as another problem. */
export async function prepareUpload(path: string, naming: Naming): Promise<Upload> {
  const isAssignment = existsSync(join(path, SETTINGS_FILE));
  const local = localBatch(path, isAssignment);
  const broken = 'files' in local && local.files.find(({ fault }) => fault);
  if (broken) throw new GraderError(`${broken.fault} Remove it.`);
  const batch = nameInBucket(local, naming);
  const size = totalSize(local);
  if ('files' in local && local.files.length === 0) throw new GraderError(`${path} has no files to upload.`);
  if ('files' in local && size > LIMITS.zipExpandedBytes) {
    const limit = sizeInWords(LIMITS.zipExpandedBytes);
    throw new GraderError(
      `${path} holds ${sizeInWords(size)}, and a folder goes up as a zip of ${limit} at most. Upload its large files singly.`,
    );
  }
  await refuseFaults({ ...local, name: batch }, naming.problem);
  return { batch, local };
}

/** Resolves to the version of what was sent, which its summary will name as `input`. */
export async function sendUpload(
  store: Store,
  { batch, local }: Upload,
  onProgress: (done: number, total: number) => void,
): Promise<string> {
  const total = totalSize(local);
  let done = 0;
  async function* contentOf(file: LooseFile): AsyncGenerator<Buffer> {
    for await (const block of readBlocks(readLocal, file)) {
      done += block.length;
      onProgress(done, total);
      yield block;
    }
  }
  const entries = (files: readonly LooseFile[]) =>
    inNaturalOrder(files, ({ path }) => path).map((file) => ({
      // The files of a hidden folder would be hidden in the zip.
      path: local.name.startsWith('.') ? file.path.replace(/^\.+/, '_') : file.path,
      size: file.size,
      content: () => contentOf(file),
    }));

  // A student's empty folder shows that they handed in nothing.
  const folders = (local.folders ?? []).toSorted().map((path) => ({ path, size: 0, content: () => [] }));

  let size = 0;
  async function* measured(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const block of body) {
      size += block.length;
      yield block;
    }
  }
  const key = batchKey(batch);
  const etag = await store.putStream(
    key,
    measured('file' in local ? contentOf(local.file) : writeZip([...entries(local.files), ...folders])),
  );
  if (etag === undefined) throw new GraderError(`The bucket refused ${key}.`);
  return new InputVersion().add({ key, size, etag }).toString();
}

function totalSize(local: Batch): number {
  return 'file' in local ? local.file.size : local.files.reduce((sum, { size }) => sum + size, 0);
}

async function refuseFaults(batch: Batch, problem: ProblemId | undefined): Promise<void> {
  const listing = { name: batch.name, members: await listBatch(batch, readLocal), alone: isAlone(batch) };
  if (listing.alone || !settingsFileIn(listing.members)) return refuseOtherProblems(listing, problem);
  const [shard] = await (await import('../../classes/plan.js')).planClass(batch, readLocal);
  if (problem && shard?.assignment.problem !== problem)
    throw new GraderError(`${SETTINGS_FILE} or its boards name another problem than --problem ${problem}.`);
}

/** In the bucket the problem is only in the batch's name, which a folder inside the batch outranks. */
async function refuseOtherProblems(listing: Listing, problem: ProblemId | undefined): Promise<void> {
  for (const { units } of await planListing(listing, readLocal)) {
    const other =
      problem &&
      units.find(
        ({ format, namedProblem }) => format !== 'other' && !isDocument(format) && namedProblem !== problem,
      );
    if (other) {
      throw new GraderError(
        `A folder above ${other.file.path} names problem ${other.namedProblem}. Rename it, or leave out --problem.`,
      );
    }
  }
}
