import { basename, resolve } from 'node:path';
import { platformOfPath } from '../../classes/handins/platforms.js';
import { SETTINGS_FILE } from '../../classes/settings-file.js';
import { GraderError } from '../../errors.js';
import type { Graded, SolvedCase } from '../../grading/cases.js';
import type { GradeOptions } from '../../grading/options.js';
import { type Checker, type SolvedChunks, storedAnswers } from '../../grading/pipeline.js';
import { quote } from '../../text/characters.js';
import { type Destination, formatFor } from '../deliver.js';
import { reportOnPath } from '../local-grading.js';
import { warn } from '../output.js';

interface Options extends GradeOptions, Destination {
  readonly case?: string;
  readonly explain?: boolean;
}

export async function run(path: string, options: Options): Promise<number> {
  const { case: id, explain } = options;
  if (explain && !['text', 'html'].includes(formatFor(options)))
    throw new GraderError('--explain goes with the text format.');
  const check: Checker = (chunks) =>
    storedAnswers(options)(id === undefined ? suggestingScore(chunks, path) : onlyCase(chunks, id));
  return reportOnPath(path, options, check, { explain, showsAll: id !== undefined });
}

/** The first files show whether the batch is a platform's download. */
async function* suggestingScore(chunks: SolvedChunks, path: string): SolvedChunks {
  const paths = new Set<string>();
  for await (const chunk of chunks) {
    if (paths.size < 20) {
      for (const item of chunk.items.slice(0, 20)) paths.add(('row' in item ? item.row : item).file ?? '');
      for (const file of chunk.ignored.slice(0, 20)) paths.add(file.path);
    }
    yield chunk;
  }
  const platforms = [...paths].flatMap((file) => platformOfPath(`${basename(resolve(path))}/${file}`) ?? []);
  if (platforms.length * 2 > paths.size)
    warn(
      `This looks like a download from ${platforms[0]}. To score its students, run: board-grader score ${path}`,
    );
  else if (paths.has(SETTINGS_FILE))
    warn(`This is an assignment. To score its students, run: board-grader score ${path}`);
}

async function* onlyCase(chunks: SolvedChunks, id: string): SolvedChunks {
  // A Windows shell completes a path with backslashes, and macOS decomposes Hangul.
  const spellings = new Set([id, id.normalize('NFC'), id.normalize('NFD'), id.replaceAll('\\', '/')]);
  const idOf = (item: SolvedCase | Graded): string => ('row' in item ? item.row : item).id;
  let example: string | undefined;
  let isFound = false;
  for await (const chunk of chunks) {
    example ??= chunk.items[0] && idOf(chunk.items[0]);
    const items = chunk.items.filter((item) => spellings.has(idOf(item)));
    isFound ||= items.length > 0;
    yield { folder: chunk.folder, items, ignored: [] };
  }
  if (!isFound && example !== undefined)
    throw new GraderError(`No case has the id ${quote(id)}. Ids look like ${quote(example)}.`);
}
