import { basename, resolve } from 'node:path';
import { localBatch } from '../../batches/local-batch.js';
import { platformOfPath } from '../../classes/handins/platforms.js';
import { SETTINGS_FILE } from '../../classes/settings-file.js';
import type { SolvedChunks } from '../../grading/pipeline.js';
import { type ReportingOptions, reportOn } from '../local-grading.js';
import { warn } from '../output.js';

export function run(path: string, options: ReportingOptions): Promise<number> {
  const watch = (chunks: SolvedChunks): SolvedChunks => suggestingScore(chunks, path);
  return reportOn({ batch: localBatch(path), watch }, options);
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
