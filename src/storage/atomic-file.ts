import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export type FileContent = string | AsyncIterable<string | Uint8Array>;

/** Writes `content` to a hidden file beside `target`, and removes that unless `finish` has moved it. */
export async function withDraft<Result>(
  target: string,
  content: FileContent,
  finish: (draft: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.draft-${randomUUID()}`);
  try {
    await writeFile(draft, content);
    return await finish(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(target: string, content: FileContent): Promise<void> {
  return withDraft(target, content, (draft) => rename(draft, target));
}
