import type { SampledRow } from '../../grading/sample.js';
import type { Counts } from '../../grading/tally.js';

/** What the page's script is given. */
export interface PageData {
  readonly rows: readonly SampledRow[];
  /** Of all rows, those that the page leaves out too. */
  readonly counts: Readonly<Counts>;
  readonly folders: readonly string[];
  readonly isClass?: boolean;
}
