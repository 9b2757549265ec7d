import type { Reporter } from './report.js';
import type { RowFormat } from './row-printers.js';

interface Format {
  /** Each is loaded only if it is asked for. */
  load(): Promise<Reporter>;
  /** It can say that a batch could not be graded, and so may replace an earlier report even then. */
  readonly statesErrors: boolean;
  /** What it takes from threads: rows in a row format, or the tally alone. Without it, it needs the rows themselves. */
  readonly fromThreads?: RowFormat | 'tally';
}

export const FORMATS = {
  text: {
    fromThreads: 'tally',
    statesErrors: false,
    load: async () => (await import('./text.js')).textReport,
  },
  jsonl: {
    fromThreads: 'jsonl',
    statesErrors: false,
    load: async () => (await import('./json.js')).jsonLinesReport,
  },
  json: {
    fromThreads: 'jsonl',
    statesErrors: true,
    load: async () => (await import('./json.js')).jsonReport,
  },
  csv: { fromThreads: 'csv', statesErrors: false, load: async () => (await import('./csv.js')).csvReport },
  junit: {
    fromThreads: undefined,
    statesErrors: true,
    load: async () => (await import('./junit.js')).junitReport,
  },
  html: {
    fromThreads: 'tally',
    statesErrors: true,
    load: async () => (await import('./html.js')).htmlReport,
  },
} as const satisfies Record<string, Format>;

export type ReportFormat = keyof typeof FORMATS;
