import type { Batch } from '../../batches/batch.js';
import { readLocal } from '../../batches/local-batch.js';
import type { GradeOptions } from '../../grading/grade-case.js';
import { gradeBatch } from '../../grading/pipeline.js';
import type { Stretch } from '../../grading/tally.js';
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
  const stretchesOf = (batch: Batch): AsyncIterable<Stretch> => {
    const all = gradeBatch(batch, readLocal, options);
    return id === undefined ? all : onlyCase(all, id);
  };
  return reportOnPath(path, stretchesOf, options, { explain, showsAll: id !== undefined });
}

async function* onlyCase(stretches: AsyncIterable<Stretch>, id: string): AsyncGenerator<Stretch> {
  // A Windows shell completes a path with backslashes, and macOS decomposes Hangul.
  const spellings = new Set([id, id.normalize('NFC'), id.normalize('NFD'), id.replaceAll('\\', '/')]);
  let example: string | undefined;
  let isFound = false;
  for await (const stretch of stretches) {
    example ??= stretch.cases[0]?.row.id;
    const cases = stretch.cases.filter(({ row }) => spellings.has(row.id));
    isFound ||= cases.length > 0;
    yield { folder: stretch.folder, cases, ignored: [] };
  }
  if (!isFound && example !== undefined)
    throw new Error(`No case has the id ${quote(id)}. Ids look like ${quote(example)}.`);
}
