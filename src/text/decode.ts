import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export const SAVE_AS_UTF8 = 'Save the file as UTF-8.';

/** What bytes that are not UTF-8 decode to. */
export const UNDECODED = '\ufffd';

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
