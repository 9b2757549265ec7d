import { GB, MB } from '../text/figures.js';

/** docs/limits.md states these; a test keeps the two alike. */
export const LIMITS = {
  batchBytes: 50 * GB,
  files: 250_000,
  jsonLineBytes: MB,
  /** Any file other than JSON Lines is read whole. */
  wholeFileBytes: 32 * MB,
  textLines: 2_000_000,
  zipExpandedBytes: 2 * GB,
} as const;

/**
 * JSON Lines rows name a line up to here, and a byte offset beyond, where a shard could not know the
 * line. A file no longer than this is read whole, and may therefore be UTF-16.
 */
export const NUMBERED_BYTES = 8 * MB;
