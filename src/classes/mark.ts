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
import { countInWords, sizeInWords } from '../text/figures.js';
import { inNaturalOrder } from '../text/natural-order.js';
import { readBoardSet } from './board-set.js';
import type { HandIn } from './handins/platforms.js';
import { answersMarker } from './marking/answers.js';
import { type Marker, NeedsReview } from './marking/marker.js';
import { testsMarker } from './marking/tests.js';
import type { Assignment } from './plan.js';
import type { StudentScore } from './scores.js';

export interface MarkedStudent {
  readonly entry: StudentScore;
  readonly boardKeys?: readonly string[];
}

const MOST_FILES_LISTED = 100;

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
  const wanted = handins.filter((handin) => !excessOf(handin)).flatMap(({ files }) => files.filter(isRead));
  const open = await openFiles(wanted, read);
  for (const handin of handins) {
    const { files, platform, ...person } = handin;
    const listed = inNaturalOrder(files, ({ path }) => path)
      .slice(0, MOST_FILES_LISTED)
      .map(({ path }) => path);
    if (files.length === 0) {
      yield { entry: { ...person, status: 'missing', files: [] }, rows: [] };
      continue;
    }
    try {
      const { rows, boardKeys, ...marks } = await markOne(handin, open, marker);
      const totals = { total: 0, counts: {} };
      for (const { verdict } of rows) countVerdict(totals, verdict);
      const owned = rows.map(({ id, ...row }) => ({
        id,
        student: person.student,
        studentId: person.id,
        ...row,
      }));
      yield {
        entry: { ...person, status: 'scored', ...marks, ...totals, files: listed },
        boardKeys,
        rows: owned,
      };
    } catch (error) {
      if (!(error instanceof NeedsReview || error instanceof FileError || error instanceof BatchError))
        throw error;
      yield { entry: { ...person, status: 'review', message: error.message, files: listed }, rows: [] };
    }
  }
}

/** A hand-in is a small batch of its own, whose files are fetched once. */
async function markOne(handin: HandIn, open: OpenFile, marker: Marker): ReturnType<Marker> {
  const excess = excessOf(handin);
  if (excess) throw new NeedsReview(`The hand-in has more than ${excess}.`);
  const contents = new Map<string, Promise<Buffer>>();
  const read: ReadRange = async ({ key, size }, { start, end }) => {
    const content = contents.get(key) ?? readStart(open(handin.files[Number(key)] as Member), size);
    contents.set(key, content);
    return (await content).subarray(start, end);
  };
  const loose = handin.files.map(
    ({ path, size, fault }, index): LooseFile => ({ path, size, fault, key: `${index}`, etag: '' }),
  );
  const files = await unpacked(loose, read, { bytes: LIMITS.handinBytes, files: LIMITS.handinFiles });
  return marker(
    inNaturalOrder(files, ({ path }) => path),
    read,
  );
}

function isRead({ path }: Member): boolean {
  return usesContent(formatOf(path)) || isZip(path);
}

function excessOf({ files }: HandIn): string | undefined {
  if (files.length > LIMITS.handinFiles) return `${countInWords(LIMITS.handinFiles)} files`;
  const bytes = files.filter(isRead).reduce((sum, { size }) => sum + size, 0);
  return bytes > LIMITS.handinBytes ? `${sizeInWords(LIMITS.handinBytes)} of data` : undefined;
}
