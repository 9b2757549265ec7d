import type { Member } from '../../batches/batch.js';
import type { Row } from '../../grading/row.js';
import type { ReadRange } from '../../storage/store.js';
import type { Review } from '../review.js';
import type { Marks } from '../scores.js';

export interface Marked extends Marks {
  readonly rows: readonly Row[];
  /** For finding copies: a key for each board that the student made. */
  readonly boardKeys?: readonly string[];
  /** Why the score is only provisional. */
  readonly review?: Review;
}

export interface About {
  /** The student started from the teacher's files, a README among them. */
  readonly hasTemplate: boolean;
}

/** Marks one student's files, among which the zips are unpacked. */
export type Marker = (files: readonly Member[], read: ReadRange, about: About) => Promise<Marked>;
