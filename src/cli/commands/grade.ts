import type { Batch } from '../../batches/batch.js';
import { readLocal } from '../../batches/local-batch.js';
import type { GradeOptions } from '../../grading/grade-case.js';
import { gradeBatch } from '../../grading/pipeline.js';
import type { Chunk } from '../../grading/tally.js';
import { quote } from '../../text/characters.js';
import { type Destination, formatFor } from '../deliver.js';
import { reportOnPath } from '../local-grading.js';

interface Options extends GradeOptions, Destination {
  readonly case?: string;
  readonly explain?: boolean;
}

export async function run(path: string, options: Options): Promise<number> {
  const { case: id, explain } = options;
  if (explain && !['text', 'html'].includes(formatFor(options)))
    throw new Error('--explain goes with the text format.');
  const chunksOf = (batch: Batch): AsyncIterable<Chunk> => {
    const all = gradeBatch(batch, readLocal, options);
    return id === undefined ? all : onlyCase(all, id);
  };
  return reportOnPath(path, chunksOf, options, { explain, showsAll: id !== undefined });
}

async function* onlyCase(chunks: AsyncIterable<Chunk>, id: string): AsyncGenerator<Chunk> {
  // A Windows shell completes a path with backslashes, and macOS decomposes Hangul.
  const spellings = new Set([id, id.normalize('NFC'), id.normalize('NFD'), id.replaceAll('\\', '/')]);
  let example: string | undefined;
  let isFound = false;
  for await (const chunk of chunks) {
    example ??= chunk.cases[0]?.row.id;
    const cases = chunk.cases.filter(({ row }) => spellings.has(row.id));
    isFound ||= cases.length > 0;
    yield { folder: chunk.folder, cases, ignored: [] };
  }
  if (!isFound && example !== undefined)
    throw new Error(`No case has the id ${quote(id)}. Ids look like ${quote(example)}.`);
}
