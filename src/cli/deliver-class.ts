// The outputs of a class, for `score` and `results --scores` alike.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../batches/batch-file.js';
import { localFile } from '../batches/local-batch.js';
import { isZip } from '../batches/planning/naming.js';
import { writeZip } from '../batches/zip/write.js';
import type { Roster } from '../classes/platforms/platform.js';
import { type ClassResults, onlyStudent } from '../classes/results.js';
import { readRoster } from '../classes/roster.js';
import { GraderError } from '../errors.js';
import { feedbackFiles } from '../reports/classes/feedback.js';
import { gradebookOf } from '../reports/classes/gradebook.js';
import { classInWords, warningsOf } from '../reports/classes/wording.js';
import { type ClassReporter, FORMATS, type Format } from '../reports/formats.js';
import { replaceFile } from '../storage/atomic-file.js';
import { plural } from '../text/figures.js';
import { type Destination, formatFor, writeOut, wroteInWords } from './deliver.js';
import { EXIT, warn } from './output.js';

export interface ClassDestination extends Destination {
  readonly student?: string;
  readonly feedback?: string;
  readonly gradebook?: string;
}

export function classFormat(destination: Destination): () => Promise<ClassReporter> {
  const { loadForClass }: Format = FORMATS[formatFor(destination)];
  if (loadForClass) return loadForClass;
  const offered = Object.entries(FORMATS).flatMap(([name, format]) => ('loadForClass' in format ? name : []));
  throw new GraderError(`Scores come as ${offered.join(', ')}, not as ${formatFor(destination)}.`);
}

/** Writes all that was asked for, and resolves to the exit code. */
export async function deliverClass(all: ClassResults, destination: ClassDestination): Promise<number> {
  const { student, out, feedback, gradebook } = destination;
  const results = student === undefined ? all : onlyStudent(all, student);
  const { scores } = results;
  // First, since it is the one that can still be refused.
  const grades = gradebook !== undefined && (await gradebookOf(results, await earlierGradebook(gradebook)));
  const report = await classFormat(destination)();
  await writeOut([await report(results, student !== undefined)], out);

  if (formatFor(destination) !== 'text' || out !== undefined)
    for (const warning of warningsOf(scores)) warn(`warning: ${warning}`);
  if (feedback !== undefined) {
    if (isZip(feedback)) await replaceFile(feedback, writeZip(feedbackFiles(results)));
    else
      for await (const { path, text } of feedbackFiles(results))
        await replaceFile(join(feedback, path), text);
    warn(
      `Wrote ${plural(scores.students.filter(({ status }) => status !== 'missing').length, 'page')} of feedback to ${feedback}.`,
    );
  }
  if (grades) {
    await writeOut([grades], gradebook);
    warn(`Wrote the gradebook to ${gradebook}. Students without a score keep the grade that they had.`);
  }
  if (out !== undefined)
    warn(`${scores.status.toUpperCase()}  ${classInWords(scores)}. ${wroteInWords(destination)}`);
  return scores.status === 'scored' ? EXIT.passed : EXIT.failed;
}

/** The teacher may have typed grades into it, so one that cannot be read is not replaced. */
async function earlierGradebook(path: string): Promise<Roster | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size > 0 ? readRoster(await readText(localFile(path))) : undefined;
}
