import { GraderError } from '../errors.js';
import { inChunks, type Texts } from '../text/chunks.js';
import { visible } from '../text/terminal.js';

export const EXIT = {
  passed: 0,
  failed: 1,
  couldNotGrade: 2,
  /** What a shell reports for a program that SIGPIPE ended. A batch that was cut short has not passed. */
  pipeClosed: 141,
} as const;

export class PipeClosed extends GraderError {
  override readonly name = 'PipeClosed';
}

export function warn(message: string): void {
  process.stderr.write(`${visible(message)}\n`);
}

export function print(text: string | Uint8Array): Promise<void> {
  // The callback gets the error; without a listener the stream would throw it as well.
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else reject(['EPIPE', 'EOF', 'ECONNRESET'].includes(error.code ?? '') ? new PipeClosed() : error);
    });
  });
}

export async function printAll(pieces: Texts): Promise<void> {
  for await (const chunk of inChunks(pieces)) await print(chunk);
}
