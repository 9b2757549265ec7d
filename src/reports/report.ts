import type { Outcome } from '../grading/outcome.js';
import type { Row } from '../grading/row.js';

/** What a report shows without the rows themselves. */
export interface Digest {
  readonly batch: string;
  readonly outcome: Outcome;
  /** The first rows of each verdict, with their boards. */
  readonly sample: readonly Row[];
}

export interface Grading {
  readonly batch: string;
  readonly rows: AsyncIterable<readonly Row[]>;
  /** Reads whatever is left of `rows`. */
  finish(): Promise<Digest>;
  /** The HTML report, where one was written already. */
  page?(): Promise<string | undefined>;
}

export interface ReportOptions {
  readonly colour?: boolean;
  /** Draw the proofs step by step. */
  readonly explain?: boolean;
  /** Show passed cases too. */
  readonly showsAll?: boolean;
}

export type Reporter = (grading: Grading, options: ReportOptions) => AsyncIterable<string>;

/** Each is loaded only if it is asked for. */
export const REPORTERS = {
  text: async () => (await import('./text.js')).textReport,
  jsonl: async () => (await import('./json.js')).jsonLinesReport,
  json: async () => (await import('./json.js')).jsonReport,
  csv: async () => (await import('./csv.js')).csvReport,
  junit: async () => (await import('./junit.js')).junitReport,
  html: async () => (await import('./html.js')).htmlReport,
} as const satisfies Record<string, () => Promise<Reporter>>;

export type ReportFormat = keyof typeof REPORTERS;

export async function drain(rows: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of rows);
}
