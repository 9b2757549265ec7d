import type { Row } from '../grading/row.js';

/** The formats in which a row's text needs nothing of the other rows, so that any thread can print it. */
export const ROW_PRINTERS = {
  jsonl: async () => (await import('./json.js')).jsonLines,
  csv: async () => (await import('./csv.js')).csvRows,
} as const satisfies Record<string, () => Promise<(rows: readonly Row[]) => string>>;

export type RowFormat = keyof typeof ROW_PRINTERS;
