// Writes the gradebook, and keeps the grades that the teacher has typed into an earlier one.
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { localFile } from '../../../core/batches/local-batch.js';
import { writeOut } from '../../../core/cli/deliver.js';
import { warn } from '../../../core/cli/output.js';
import { replaceFile } from '../../../core/storage/atomic-file.js';
import { statOrNothing } from '../../../core/storage/local-files.js';
import { isObject, parseJson } from '../../../core/text/json.js';
import type { Gradebook, GradeRecord } from '../platforms/platform.js';
import { gradebookOf } from '../reports/gradebook.js';
import type { ClassResults } from '../results.js';
import { readTeachersTable } from '../tables.js';

interface PreparedGradebook extends Pick<Gradebook, 'ownGrades'> {
  write(): Promise<void>;
}

/** Rejects if the gradebook cannot be made, or the earlier one not be read. */
export async function prepareGradebook(
  results: ClassResults,
  path: string,
  replacesGrades?: boolean,
): Promise<PreparedGradebook> {
  const stats = statOrNothing(path);
  const earlier =
    stats?.isFile() && stats.size > 0 ? await readTeachersTable(localFile(path), () => false) : undefined;
  // The platform's file has no room to say which grades were computed. Without this record, none counts as such.
  const recordPath = join(dirname(path), `.${basename(path)}.computed`);
  const { text, record, ownGrades, notes } = await gradebookOf(results, {
    earlier,
    record: readRecord(recordPath),
    replacesGrades,
  });
  const write = async (): Promise<void> => {
    await writeOut([text], path);
    if (lstatSync(path).isFile()) await replaceFile(recordPath, JSON.stringify(record));
    warn(`Wrote the gradebook to ${path}. Students without a score keep the grade that they had.`);
    for (const note of notes) warn(note);
  };
  return { ownGrades, write };
}

/** An older record has only the last grade of each student. */
function readRecord(path: string): GradeRecord {
  const stored = existsSync(path) ? parseJson(readFileSync(path, 'utf8')) : undefined;
  return Object.fromEntries(
    Object.entries(isObject(stored) ? stored : {}).map(([key, entry]) => {
      const { written, seen } = isObject(entry) ? entry : { written: entry, seen: undefined };
      const grades = [written].flat().filter((grade) => typeof grade === 'string');
      return [key, { written: grades, seen: typeof seen === 'string' ? seen : undefined }];
    }),
  );
}
