import { type PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  readonly path: string;
  readonly size: number;
  content(): AsyncIterable<Buffer> | Iterable<Buffer>;
}

/** Deflating a board saves less than its header takes, and costs a compressor each. */
const SMALLEST_DEFLATED_BYTES = 4096;

/** The same entries give the same bytes, whenever and wherever they were saved. */
export function writeZip(entries: Iterable<ZipEntry>): AsyncIterable<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  // Zip times are local times, so this is the same stamp in every time zone.
  const fixed = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, mode: 0o100644 };
  for (const { path, size, content } of entries) {
    zip.addReadStreamLazy(path, { ...fixed, size, compress: size >= SMALLEST_DEFLATED_BYTES }, (provide) =>
      provide(null, Readable.from(content(), { objectMode: false }).on('error', fail)),
    );
  }
  zip.end();
  return output;
}
