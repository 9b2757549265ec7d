import type { Member } from '../../batches/batch.js';
import { GraderError } from '../../errors.js';
import type { Row } from '../../grading/row.js';
import type { ReadRange } from '../../storage/store.js';
import { namesInWords } from '../../text/figures.js';
import type { Marks } from '../scores.js';

export interface Marked extends Marks {
  readonly rows: readonly Row[];
  /** For finding copies: a key for each board that the student made. */
  readonly boardKeys?: readonly string[];
}

/** Marks one student's files, among which the zips are unpacked. */
export type Marker = (files: readonly Member[], read: ReadRange) => Promise<Marked>;

/** A score would be a guess, so a person has to look. */
export class NeedsReview extends GraderError {
  override readonly name = 'NeedsReview';
}

export function nothingFound(what: string, files: readonly Member[]): NeedsReview {
  const paths = files.map(({ path }) => path);
  return new NeedsReview(
    `No ${what} could be read in ${namesInWords(paths, paths.length, 5) || 'an empty zip'}.`,
  );
}
