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
import { withoutToolFolders } from './handins/tool-folders.js';
import { answersMarker } from './marking/answers.js';
import type { Marked, Marker } from './marking/marker.js';
import { testsMarker } from './marking/tests.js';
import type { Assignment } from './plan.js';
import { platformNamed } from './platforms/index.js';
import type { HandIn } from './platforms/platform.js';
import { NeedsReview, type Review, review, sentenceOf, wholeFiles } from './review.js';
import type { StudentScore } from './scores.js';

export interface MarkedStudent {
  readonly entry: StudentScore;
  readonly boardKeys?: readonly string[];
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

export async function* markHandins(
  handins: readonly HandIn[],
  read: ReadRange,
  marker: Marker,
): AsyncGenerator<MarkedStudent & { readonly rows: readonly Row[] }> {
  const wanted = handins
    .filter((handin) => !excessOf(handin, marker))
    .flatMap(({ files }) => files.filter(isRead));
  const open = await openFiles(wanted, read);
  for (const handin of handins) {
    const { files: members, platform, ...person } = handin;
    const files = inNaturalOrder(members, ({ path }) => path)
      .slice(0, MOST_FILES_LISTED)
      .map(({ path }) => path);
    if (files.length === 0) {
      yield { entry: { ...person, status: 'missing', files }, rows: [] };
      continue;
    }
    const { rows, boardKeys, review, isMissing, ...marks } = await markOne(handin, open, marker).catch(
      (error: unknown): Marked => ({ score: 0, rows: [], review: reviewOfError(error, files) }),
    );
    if (isMissing) {
      yield { entry: { ...person, status: 'missing', message: marks.message, files }, rows: [] };
      continue;
    }
    if (review) {
      const message = sentenceOf(review);
      yield {
        entry: { ...person, status: 'review', message, ...review, provisional: marks.score, files },
        rows: [],
      };
      continue;
    }
    const totals = { total: 0, counts: {} };
    for (const { verdict } of rows) countVerdict(totals, verdict);
    yield {
      entry: { ...person, status: 'scored', ...marks, ...totals, files },
      boardKeys,
      rows: rows.map(({ id, ...row }) => ({ id, student: person.student, studentId: person.id, ...row })),
    };
  }
}

/** A failure of the store is no fault of the student's, and is passed on. */
function reviewOfError(error: unknown, files: readonly string[]): Review {
  if (error instanceof NeedsReview) return error.review;
  if (error instanceof FileError || error instanceof BatchError)
    return review('unreadable', wholeFiles(files), { cause: error.message });
  throw error;
}

/** A hand-in is a small batch of its own, whose files are fetched once. */
async function markOne(handin: HandIn, open: OpenFile, marker: Marker): Promise<Marked> {
  const excess = excessOf(handin, marker);
  if (excess) throw new NeedsReview(excess);
  const contents = new Map<string, Promise<Buffer>>();
  const read: ReadRange = async ({ key, size }, { start, end }) => {
    const content = contents.get(key) ?? readStart(open(handin.files[Number(key)] as Member), size);
    contents.set(key, content);
    return (await content).subarray(start, end);
  };
  const loose = handin.files.map(
    ({ path, size, fault }, index): LooseFile => ({ path, size, fault, key: `${index}`, etag: '' }),
  );
  const files = withoutToolFolders(await unpacked(loose, read, marker.allowance ?? ALLOWANCE), false);
  return marker(
    inNaturalOrder(files, ({ path }) => path),
    read,
    {
      hasTemplate: platformNamed(handin.platform)?.hasTemplate === true,
      names: [handin.student, handin.id ?? handin.rosterId ?? ''],
    },
  );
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
