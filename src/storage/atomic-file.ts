import { randomUUID } from 'node:crypto';
import { closeSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { heedSignals } from './local-files.js';

export type FileContent = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Lends `use` a new hidden name in `folder`. Whatever has that name afterwards is removed, even after Ctrl-C. */
export async function withDraftName<Result>(
  folder: string,
  use: (draft: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(folder, { recursive: true });
  const draft = join(folder, `.draft-${randomUUID()}`);
  const remove = (): void => rmSync(draft, { recursive: true, force: true });
  const cancel = onExit(remove);
  try {
    return await use(draft);
  } finally {
    remove();
    cancel();
  }
}

/** Writes `content` to a hidden file beside `target`, and removes that unless `finish` has moved it. */
export function withDraft<Result>(
  target: string,
  content: FileContent,
  finish: (draft: string) => Promise<Result> | Result,
): Promise<Result> {
  return withDraftName(dirname(target), async (draft) => {
    // Opened in step with the guard above: a file that was still being created could outlive its removal.
    const descriptor = openSync(draft, 'wx');
    try {
      for await (const piece of typeof content === 'string' ? [content] : content) {
        writeFileSync(descriptor, piece);
        await heedSignals();
      }
    } finally {
      closeSync(descriptor);
    }
    return finish(draft);
  });
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(target: string, content: FileContent): Promise<void> {
  return withDraft(target, content, (draft) => renameSync(draft, target));
}
