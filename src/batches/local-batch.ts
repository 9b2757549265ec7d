import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { readFileRange, walkFiles } from '../storage/local-files.js';
import type { ReadRange } from '../storage/store.js';
import { type Batch, type LooseFile, looseFile } from './batch.js';
import { LIMITS } from './limits.js';

/** A local file's key is its location, and it has no ETag. */
export const readLocal: ReadRange = async ({ key }, range) => readFileRange(key, range);

export function localBatch(path: string): Batch {
  const location = resolve(path);
  const name = basename(location).normalize('NFC');
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file or folder ${path}.`);
  if (stats.isFile()) return { name, file: looseFile(name, { key: location, size: stats.size, etag: '' }) };
  if (!stats.isDirectory())
    throw new Error(`${path} is a pipe or a device. Save its content to a file first.`);

  const files: LooseFile[] = [];
  for (const file of walkFiles(location)) {
    // One past the limit is enough for the plan to refuse the batch.
    if (files.push(looseFile(file.path, { key: file.location, size: file.size, etag: '' })) > LIMITS.files)
      break;
  }
  return { name, files };
}
