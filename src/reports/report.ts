import type { GradedBatch } from '../grading/pipeline.js';

/** What a report is made from: a batch that is being graded, or a stored run. */
export interface ReportSource extends Pick<GradedBatch, 'rows' | 'outcome' | 'sample'> {
  readonly batch: string;
  /** In place of `rows`, where threads have printed them already in the format's own row format. */
  readonly printed?: AsyncIterable<string>;
  /** The source file or the command that was judged. */
  readonly program?: string;
  /** It is an assignment, whose rows say whose they are. */
  readonly hasStudents?: boolean;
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

export type Reporter = (source: ReportSource, options: ReportOptions) => AsyncIterable<string>;
