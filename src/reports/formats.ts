import type { Reporter } from './report.js';

interface Format {
  /** Each is loaded only if it is asked for. */
  load(): Promise<Reporter>;
  /** It can say that a batch could not be graded, and so may replace an earlier report even then. */
  readonly statesErrors: boolean;
}

export const FORMATS = {
  text: { statesErrors: false, load: async () => (await import('./text.js')).textReport },
  jsonl: { statesErrors: false, load: async () => (await import('./json.js')).jsonLinesReport },
  json: { statesErrors: true, load: async () => (await import('./json.js')).jsonReport },
  csv: { statesErrors: false, load: async () => (await import('./csv.js')).csvReport },
  junit: { statesErrors: true, load: async () => (await import('./junit.js')).junitReport },
  html: { statesErrors: true, load: async () => (await import('./html.js')).htmlReport },
} as const satisfies Record<string, Format>;

export type ReportFormat = keyof typeof FORMATS;
