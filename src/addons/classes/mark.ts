// Marks the hand-ins of a shard, one by one, so that no student's files can cost another their score.
import { BatchError, FileError } from '../../core/batches/errors.js';
import { type OpenFile, openFiles } from '../../core/batches/open-files.js';
import type { Row } from '../../core/grading/row.js';
import { countVerdict } from '../../core/grading/tally.js';
import { problemById } from '../../core/puzzles/problems.js';
import type { ReadRange } from '../../core/storage/store.js';
import { messageIn, storedMessage } from '../../core/text/catalogue/stored.js';
import { inNaturalOrder } from '../../core/text/natural-order.js';
import { readBoardSet } from './board-set.js';
import { handinFingerprint } from './decisions/fingerprint.js';
import { forReview, settled } from './decisions/settle.js';
import type { Decision } from './decisions/table.js';
import { answersMarker } from './marking/answers.js';
import { excessOf, isRead, markHandin } from './marking/mark-handin.js';
import type { Marked, Marker } from './marking/marker.js';
import { testsMarker } from './marking/tests.js';
import type { Assignment, ClassShard } from './plan.js';
import type { HandIn } from './platforms/platform.js';
import { type Preview, previewOf, textsOf } from './preview.js';
import { canAccept, causedBy, NeedsReview, type Review, review, wholeFiles } from './review.js';
import type { StudentScore } from './scores.js';

export interface MarkedStudent {
  readonly entry: StudentScore;
  readonly boards?: Marked['boards'];
  readonly sharedAs?: string;
  readonly preview?: Preview;
}

const MOST_FILES_LISTED = 100;

export async function markerFor(
  assignment: Assignment,
  read: ReadRange,
  markerOfSet = answersMarker,
): Promise<Marker> {
  const { set, problem } = assignment;
  if (set) return markerOfSet(await readBoardSet({ ...assignment, set }, read));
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
    const { files: members, platform, doubt, sharedAs, decision, platformScore, ...person } = handin;
    const files = inNaturalOrder(members, ({ path }) => path)
      .slice(0, MOST_FILES_LISTED)
      .map(({ path }) => path);
    const key = JSON.stringify([sharedAs, decision?.file]);
    const marked =
      shared.get(key) ??
      (await markHandin(handin, open, marker).catch(
        (error: unknown): Marked => ({ score: 0, rows: [], review: reviewOfError(error, files) }),
      ));
    if (sharedAs !== undefined) shared.set(key, marked);
    const about = { ...person, files, handin: await handinFingerprint(members, open) };
    const entry = settled(entryOf(about, marked, decision), handin, assignment.latePenalty);
    const rows = entry.total === undefined ? [] : marked.rows;
    yield {
      entry,
      boards: entry.status === 'scored' ? marked.boards : undefined,
      sharedAs,
      preview: await previewOf(entry, marked.rows, assignment, () => textsOf(handin, open, marker)),
      rows: rows.map((row) => ({ ...row, student: person.student, studentId: person.id })),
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

/** A hand-in for review has no rows, since they may be misread, unless the teacher has accepted the reading or its score. */
function entryOf(about: Omit<StudentScore, 'status'>, marked: Marked, decision?: Decision): StudentScore {
  const { rows, boards, review, isMissing, ...marks } = marked;
  if (isMissing) return { ...about, status: 'missing', ...storedMessage(messageIn(marks)) };
  const totals = { total: 0, counts: {} };
  for (const { verdict } of rows) countVerdict(totals, verdict);
  const { files, handin, ...person } = about;
  const entry = { ...person, status: 'scored', ...marks, ...totals, files, handin } as const;
  if (!review) return entry;
  if (decision?.accept && decision.score === undefined && canAccept(review.reason)) {
    const accepted = {
      ...entry,
      settled: review.reason,
      evidence: review.evidence,
      provisional: marks.score,
    };
    return rows.length > 0 ? accepted : { ...accepted, total: undefined, counts: undefined };
  }
  const isAccepted = decision?.score === marks.score && rows.length > 0;
  return { ...(isAccepted && { ...entry, score: undefined }), ...forReview(entry, review) };
}

/** A failure of the store is no fault of the student's, and is passed on. */
function reviewOfError(error: unknown, files: readonly string[]): Review {
  if (error instanceof NeedsReview) return error.review;
  if (error instanceof FileError || error instanceof BatchError)
    return review('unreadable', wholeFiles(files), causedBy(error.wording));
  throw error;
}
