// The outputs of a class, for `score` and `results --scores` alike.
import { statSync } from 'node:fs';
import { localFile } from '../batches/local-batch.js';
import { type ClassResults, onlyStudent } from '../classes/results.js';
import { readTeachersTable } from '../classes/tables.js';
import { GraderError } from '../errors.js';
import { type GradebookOptions, gradebookOf } from '../reports/classes/gradebook.js';
import { classInWords, warningsOf } from '../reports/classes/wording.js';
import { type ClassReporter, FORMATS, type Format } from '../reports/formats.js';
import { type Destination, formatFor, writeOut, wroteInWords } from './deliver.js';
import { deliverFeedback } from './deliver-feedback.js';
import { EXIT, warn } from './output.js';

export interface ClassDestination extends Destination {
  readonly student?: string;
  readonly feedback?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

export function classFormat(destination: Destination): () => Promise<ClassReporter> {
  const { loadForClass }: Format = FORMATS[formatFor(destination)];
  if (loadForClass) return loadForClass;
  const offered = Object.entries(FORMATS).flatMap(([name, format]) => ('loadForClass' in format ? name : []));
  throw new GraderError(`Scores come as ${offered.join(', ')}, not as ${formatFor(destination)}.`);
}

/** Writes all that was asked for, and resolves to the exit code. */
export async function deliverClass(all: ClassResults, destination: ClassDestination): Promise<number> {
  const { student, out, feedback, gradebook, column } = destination;
  const results = student === undefined ? all : onlyStudent(all, student);
  const { scores } = results;
  // First, since it is the one that can still be refused.
  const grades =
    gradebook !== undefined && (await gradebookOf(results, await gradebookOptions(gradebook, all, column)));
  const report = await classFormat(destination)();
  await writeOut([await report(results, student !== undefined)], out);

  if (formatFor(destination) !== 'text' || out !== undefined)
    for (const warning of warningsOf(scores)) warn(`warning: ${warning}`);
  if (feedback !== undefined) await deliverFeedback(results, feedback);
  if (grades) {
    await writeOut([grades.text], gradebook);
    warn(`Wrote the gradebook to ${gradebook}. Students without a score keep the grade that they had.`);
    for (const note of grades.notes) warn(note);
  }
  if (out !== undefined)
    warn(`${scores.status.toUpperCase()}  ${classInWords(scores)}. ${wroteInWords(destination)}`);
  return scores.status === 'scored' ? EXIT.passed : EXIT.failed;
}

/** The teacher may have typed grades into the file, so one that cannot be read is not replaced. */
async function gradebookOptions(
  path: string,
  { roster }: ClassResults,
  column?: string,
): Promise<GradebookOptions> {
  const stats = statSync(path, { throwIfNoEntry: false });
  const earlier =
    stats?.isFile() && stats.size > 0 ? await readTeachersTable(localFile(path), () => false) : undefined;
  return { earlier, column, replacesRoster: earlier !== undefined && earlier.file.text === roster?.text };
}
