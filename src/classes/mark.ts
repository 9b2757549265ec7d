// Marks the hand-ins of a shard, one by one, so that no student's files can cost another their score.
import { type LooseFile, type Member, usesContent } from '../batches/batch.js';
import { readStart } from '../batches/batch-file.js';
import { BatchError, FileError } from '../batches/errors.js';
import { LIMITS } from '../batches/limits.js';
import { type OpenFile, openFiles } from '../batches/open-files.js';
import { unpacked } from '../batches/planning/members.js';
import { formatOf, isZip } from '../batches/planning/naming.js';
import type { Row } from '../grading/row.js';
import { countVerdict } from '../grading/tally.js';
import { problemById } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { MB } from '../text/figures.js';
import { inNaturalOrder } from '../text/natural-order.js';
import { readBoardSet } from './board-set.js';
import type { DecidedHandIn } from './decisions/assign.js';
import { handinFingerprint } from './decisions/fingerprint.js';
import { forReview, settled } from './decisions/settle.js';
import { withoutToolFolders } from './handins/tool-folders.js';
import { answersMarker } from './marking/answers.js';
import type { Marked, Marker } from './marking/marker.js';
import { testsMarker } from './marking/tests.js';
import type { Assignment, ClassShard } from './plan.js';
import { platformNamed } from './platforms/index.js';
import type { HandIn } from './platforms/platform.js';
import { NeedsReview, type Review, review, wholeFiles } from './review.js';
import type { StudentScore } from './scores.js';

export interface MarkedStudent {
  readonly entry: StudentScore;
  readonly boards?: Marked['boards'];
  readonly sharedAs?: string;
}

const MOST_FILES_LISTED = 100;
const ALLOWANCE = { bytes: LIMITS.handinBytes, files: LIMITS.handinFiles };

/** For answers and tests. Programs are run by the command alone, which brings its own marker. */
export async function markerFor(assignment: Assignment, read: ReadRange): Promise<Marker> {
  const { set, problem } = assignment;
  if (set) return answersMarker(await readBoardSet({ ...assignment, set }, read));
  if (problem) return testsMarker(problemById(problem));
  throw new RangeError('An assignment has boards or a problem.');
}

/** `shared` keeps the marks of a hand-in that several students have, so that all of them get the same. */
export async function* markHandins(
  { assignment, handins }: ClassShard,
  read: ReadRange,
  marker: Marker,
  shared = new Map<string, Marked>(),
): AsyncGenerator<MarkedStudent & { readonly rows: readonly Row[] }> {
  const open = await openAll(
    handins.filter((handin) => !excessOf(handin, marker)),
    read,
  );
  for (const handin of handins) {
    const { files: members, platform, doubt, sharedAs, decision, ...person } = handin;
    const files = inNaturalOrder(members, ({ path }) => path)
      .slice(0, MOST_FILES_LISTED)
      .map(({ path }) => path);
    const key = JSON.stringify([sharedAs, decision?.file]);
    const marked =
      shared.get(key) ??
      (await markOne(handin, open, marker).catch(
        (error: unknown): Marked => ({ score: 0, rows: [], review: reviewOfError(error, files) }),
      ));
    if (sharedAs !== undefined) shared.set(key, marked);
    const about = { ...person, files, handin: await handinFingerprint(members, open) };
    const entry = settled(entryOf(about, marked, decision?.score), decision, assignment.latePenalty);
    const rows = entry.total === undefined ? [] : marked.rows;
    yield {
      entry,
      boards: entry.status === 'scored' ? marked.boards : undefined,
      sharedAs,
      rows: rows.map(({ id, ...row }) => ({ id, student: person.student, studentId: person.id, ...row })),
    };
  }
}

/** One damaged member of a zip fails all that are fetched with it. Then each is fetched when it is read. */
function openAll(handins: readonly HandIn[], read: ReadRange): Promise<OpenFile> {
  return openFiles(
    handins.flatMap(({ files }) => files.filter(isRead)),
    read,
  ).catch((error: unknown) => {
    if (error instanceof BatchError) return openFiles([], read);
    throw error;
  });
}

/** A hand-in for review has no rows, since they may be misread, unless the teacher has accepted its score as read. */
function entryOf(about: Omit<StudentScore, 'status'>, marked: Marked, decided?: number): StudentScore {
  const { rows, boards, review, isMissing, ...marks } = marked;
  if (isMissing) return { ...about, status: 'missing', message: marks.message };
  const totals = { total: 0, counts: {} };
  for (const { verdict } of rows) countVerdict(totals, verdict);
  const { files, handin, ...person } = about;
  const entry = { ...person, status: 'scored', ...marks, ...totals, files, handin } as const;
  if (!review) return entry;
  const isAccepted = decided === marks.score && rows.length > 0;
  return { ...(isAccepted && { ...entry, score: undefined }), ...forReview(entry, review) };
}

/** A failure of the store is no fault of the student's, and is passed on. */
function reviewOfError(error: unknown, files: readonly string[]): Review {
  if (error instanceof NeedsReview) return error.review;
  if (error instanceof FileError || error instanceof BatchError)
    return review('unreadable', wholeFiles(files), { cause: error.message });
  throw error;
}

/** A hand-in is a small batch of its own, whose files are fetched once. */
async function markOne(handin: DecidedHandIn, open: OpenFile, marker: Marker): Promise<Marked> {
  if (handin.files.length === 0) return { score: 0, rows: [], isMissing: true };
  const typed = handin.decision?.file;
  const obstacle = excessOf(handin, marker) ?? (typed === undefined ? handin.doubt : undefined);
  if (obstacle) throw new NeedsReview(obstacle);
  const contents = new Map<string, Promise<Buffer>>();
  const read: ReadRange = async ({ key, size }, { start, end }) => {
    const content = contents.get(key) ?? readStart(open(handin.files[Number(key)] as Member), size);
    contents.set(key, content);
    return (await content).subarray(start, end);
  };
  const loose = handin.files.map(
    ({ path, size, fault }, index): LooseFile => ({ path, size, fault, key: `${index}`, etag: '' }),
  );
  const all = withoutToolFolders(await unpacked(loose, read, marker.allowance ?? ALLOWANCE), false);
  const { files, chosen } = typed === undefined ? { files: all } : choiceAmong(all, typed);
  return marker(
    inNaturalOrder(files, ({ path }) => path),
    read,
    {
      hasTemplate: platformNamed(handin.platform)?.hasTemplate === true,
      names: [handin.student, handin.id ?? handin.rosterId ?? ''],
      chosen,
    },
  );
}

/** The teacher may name a file, a folder or a zip, by its whole path or by the end of it. */
function choiceAmong(files: readonly Member[], typed: string): { files: readonly Member[]; chosen?: string } {
  const plain = (path: string): string =>
    `/${path
      .toLowerCase()
      .replaceAll('\\', '/')
      .replace(/^\/|\/$/g, '')}/`;
  const whole = files.filter(({ path }) => path === typed);
  const named = whole.length > 0 ? whole : files.filter(({ path }) => plain(path).endsWith(plain(typed)));
  if (named.length === 1) return { files, chosen: named[0]?.path };
  const inside = files.filter(({ path }) => plain(path).startsWith(plain(typed)));
  if (inside.length > 0) return { files: inside };
  throw new NeedsReview(review('no-such-file', wholeFiles(files.map(({ path }) => path)), { file: typed }));
}

function isRead({ path }: Member): boolean {
  return usesContent(formatOf(path)) || isZip(path);
}

function excessOf({ files }: HandIn, { allowance = ALLOWANCE }: Marker): Review | undefined {
  const first = wholeFiles(files.slice(0, 1).map(({ path }) => path));
  if (files.length > LIMITS.handinFiles)
    return review('over-limit', first, { limit: LIMITS.handinFiles, of: 'files' });
  const bytes = files.filter(isRead).reduce((sum, { size }) => sum + size, 0);
  return bytes > allowance.bytes
    ? review('over-limit', first, { limit: allowance.bytes / MB, of: 'megabytes' })
    : undefined;
}
