import { linePieces } from '../../batches/readers/line-pieces.js';
import { GraderError } from '../../errors.js';
import type { Row } from '../../grading/row.js';
import { readBlocks } from '../../storage/blocks.js';
import type { ByteRange, Store } from '../../storage/store.js';

/** The rows of a run, some at a time. */
export async function* rowsOfParts(store: Store, keys: readonly string[]): AsyncGenerator<Row[]> {
  for (const key of keys) {
    const part = await store.stat(key);
    if (!part) throw new GraderError(`${key} is missing from the bucket.`);
    const file = {
      path: key,
      size: part.size,
      read: (range: ByteRange) => readBlocks(store.read, part, range),
    };
    for await (const { bytes } of linePieces(file, { start: 0, end: part.size }, Infinity)) {
      yield bytes
        .toString()
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
    }
  }
}
