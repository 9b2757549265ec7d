// What the class's page shows of a hand-in for review, besides the evidence: right answers, and what the files say.

import { readStart } from '../../core/batches/batch-file.js';
import { BatchError, FileError } from '../../core/batches/errors.js';
import { type OpenFile, openFiles } from '../../core/batches/open-files.js';
import type { Row } from '../../core/grading/row.js';
import { clip } from '../../core/text/characters.js';
import { decode } from '../../core/text/decode.js';
import { excessOf, unpackHandin } from './marking/mark-handin.js';
import type { Marker } from './marking/marker.js';
import { labelsIn } from './marking/meaning.js';
import type { Assignment } from './plan.js';
import type { HandIn } from './platforms/platform.js';
import { type Evidence, NeedsReview } from './review.js';
import type { StudentScore } from './scores.js';

const MOST = { boards: 100, files: 8, fileBytes: 256 * 1024, characters: 2000 };

export type PreviewBoard = Pick<Row, 'id' | 'answer' | 'expected'>;

export interface Preview {
  /** For each line of the evidence, the board that it is about. */
  readonly beside: readonly (PreviewBoard | null)[];
  /** The other boards that are lost as the hand-in was read. */
  readonly lost: readonly PreviewBoard[];
  readonly texts: readonly { readonly path: string; readonly text: string }[];
}

export async function previewOf(
  { status, reason, details, decision, evidence = [] }: StudentScore,
  rows: readonly Row[],
  { kind, voidNumbers = [] }: Assignment,
  texts: () => Promise<Preview['texts']>,
): Promise<Preview | undefined> {
  if (status !== 'review' && !decision?.file) return undefined;
  const solved = status === 'review' && kind !== 'programs' ? rows.filter(({ answer }) => answer) : [];
  const rowOf = ({ file, sheet, line, text }: Evidence): Row | undefined => {
    if (reason === 'answers-differ')
      return solved.find(({ id }) => id === (details as { board?: string }).board);
    const bound = solved.filter(
      ({ expected, where }) =>
        expected && where?.file === file && where.sheet === sheet && (where.line ?? where.row) === line,
    );
    if (bound.length > 0 || kind !== 'answers') return bound.length === 1 ? bound[0] : undefined;
    const [number, ...others] = labelsIn(text, solved.length + voidNumbers.length);
    if (number === undefined || others.length > 0 || voidNumbers.includes(number)) return undefined;
    return solved[number - 1 - voidNumbers.filter((one) => one < number).length];
  };
  const beside = evidence.map(rowOf);
  const lost = solved.filter((row) => row.verdict !== 'AC' && !beside.includes(row));
  const shorten = ({ id, answer, expected }: Row): PreviewBoard => ({ id, answer, expected });
  return {
    beside: beside.map((row) => (row ? shorten(row) : null)),
    lost: lost.slice(0, MOST.boards).map(shorten),
    texts: await texts(),
  };
}

/** The start of each file that is plain text. A hand-in that cannot be opened has none, and its review says why. */
export async function textsOf(handin: HandIn, open: OpenFile, marker: Marker): Promise<Preview['texts']> {
  if (excessOf(handin, marker)) return [];
  try {
    const { all, read } = await unpackHandin(handin, open, marker);
    const small = all.filter(({ size, fault }) => size <= MOST.fileBytes && !fault).slice(0, MOST.files);
    const openSmall = await openFiles(small, read);
    const texts = await Promise.all(
      small.map(async (file) => ({
        path: file.path,
        text: decode(await readStart(openSmall(file), file.size)),
      })),
    );
    return texts
      .filter(({ text }) => !/^%PDF|\0/.test(text))
      .map(({ path, text }) => ({ path, text: clip(text.trimEnd(), MOST.characters) }));
  } catch (error) {
    if (error instanceof FileError || error instanceof BatchError || error instanceof NeedsReview) return [];
    throw error;
  }
}
