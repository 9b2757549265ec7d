// Writes the pages of feedback to a zip or a folder.
import { readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isZip } from '../../../core/batches/planning/naming.js';
import { writeZip } from '../../../core/batches/zip/write.js';
import { warn } from '../../../core/cli/output.js';
import { GraderError } from '../../../core/errors.js';
import { replaceFile } from '../../../core/storage/atomic-file.js';
import { statOrNothing } from '../../../core/storage/local-files.js';
import type { Language } from '../../../core/text/catalogue/languages.js';
import { plural, someNames } from '../../../core/text/figures.js';
import { withPlatformGrade } from '../decisions/settle.js';
import { nameOf } from '../names.js';
import type { Gradebook } from '../platforms/platform.js';
import { feedbackFiles } from '../reports/feedback.js';
import { gradebookOf } from '../reports/gradebook.js';
import type { ClassResults } from '../results.js';
import type { Scores, StudentScore } from '../scores.js';

/** `ownGrades` come from this run's gradebook, if it has one. */
export async function deliverFeedback(
  results: ClassResults,
  target: string,
  language?: Language,
  ownGrades?: Gradebook['ownGrades'],
): Promise<void> {
  const paths: string[] = [];
  async function* pages(): ReturnType<typeof feedbackFiles> {
    for await (const page of feedbackFiles(withOwnGrades(results, ownGrades), language)) {
      paths.push(page.path);
      yield page;
    }
  }
  if (isZip(target)) await replaceFile(target, writeZip(pages()));
  else for await (const { path, text } of pages()) await replaceFile(join(target, path), text);
  warn(`Wrote ${plural(paths.length, 'page')} of feedback to ${target}.`);

  const { platform, students, warningCodes = [] } = results.scores;
  // A run for some students, or on some of the hand-ins, leaves the others' pages as they are.
  const isPartial = results.whole || warningCodes.some(({ code }) => code === 'handins-not-downloaded');
  const removed = isZip(target) || isPartial ? [] : await removeOtherPages(target, paths);
  if (removed.length > 0) warn(`Removed the pages of an earlier run: ${someNames(removed)}.`);
  const unreached = students.filter(
    ({ status, id, group, groupId }) => status !== 'missing' && !(group === undefined ? id : groupId),
  );
  if (platform?.includes('Moodle') && unreached.length > 0)
    warn(
      `Moodle cannot take these students' pages from a zip, so give them out singly: ${someNames(unreached.map(nameOf))}.`,
    );
  const pageless = [...(ownGrades ?? [])].flatMap(([entry, grade]) =>
    Number.isNaN(grade) ? nameOf(entry) : [],
  );
  if (pageless.length > 0) warn(`These get no page, since their grade is no number: ${someNames(pageless)}.`);
  if (!ownGrades) await warnOfOtherGrades(results);
}

/** A student's page shows the grade that they will have on the platform. If that is no number, they get no page. */
function withOwnGrades(results: ClassResults, ownGrades?: Gradebook['ownGrades']): ClassResults {
  const changed = new Map<StudentScore, StudentScore>();
  for (const [entry, grade] of ownGrades ?? [])
    changed.set(
      entry,
      Number.isNaN(grade) ? { ...entry, status: 'missing' } : withPlatformGrade(entry, grade),
    );
  const shown = (entry: StudentScore): StudentScore => changed.get(entry) ?? entry;
  const among = (scores: Scores): Scores => ({ ...scores, students: scores.students.map(shown) });
  return { ...results, scores: among(results.scores), whole: results.whole && among(results.whole) };
}

/** Without a gradebook, nothing tells the teacher's grades from the grader's earlier ones. */
async function warnOfOtherGrades(results: ClassResults): Promise<void> {
  const book = await gradebookOf(results).catch((error: unknown) => {
    if (!(error instanceof GraderError)) throw error;
  });
  const names = [...(book?.ownGrades.keys() ?? [])].map(nameOf);
  if (names.length > 0)
    warn(
      `warning: These have another grade on the platform than on their page: ${someNames(names)}. With --gradebook, a page shows the grade that stays.`,
    );
}

const OWN_PAGE =
  /^<!doctype html>.{0,200}<meta name="generator" content="board-grader">\n<meta name="page" content="feedback">/s;

/** It looks only where a page would be written, and takes only the grader's own. */
async function removeOtherPages(folder: string, kept: readonly string[]): Promise<string[]> {
  if (!statOrNothing(folder)?.isDirectory()) return [];
  // A file system may spell a name otherwise than it was given.
  const current = new Set(kept.map((path) => statOrNothing(join(folder, path))?.ino));
  const old = readdirSync(folder)
    .map((name) => (name.endsWith('_assignsubmission_file') ? join(name, 'feedback.html') : name))
    .filter((path) => {
      const stats = path.endsWith('.html') ? statOrNothing(join(folder, path)) : undefined;
      return (
        stats?.isFile() && !current.has(stats.ino) && OWN_PAGE.test(readFileSync(join(folder, path), 'utf8'))
      );
    });
  for (const path of old) {
    await rm(join(folder, path));
    const own = join(folder, dirname(path));
    if (dirname(path) !== '.' && readdirSync(own).length === 0) rmdirSync(own);
  }
  return old;
}
