import { readBlocks } from '../storage/blocks.js';
import type { ReadRange } from '../storage/store.js';
import { MB } from '../text/figures.js';
import { type LooseFile, type Member, membersToRead, type Shard, type ZipMember } from './batch.js';
import type { BatchFile } from './batch-file.js';

/** Files up to this size are fetched together before grading starts; larger ones as they are read. */
const SMALL_BYTES = MB;

/** Below the SDK's 50 sockets. */
const CONCURRENT_READS = 32;

export type OpenFile = (member: Member) => BatchFile;

export async function openShardFiles({ archive, units }: Shard, read: ReadRange): Promise<OpenFile> {
  const small = units.flatMap(membersToRead).filter(({ size }) => size <= SMALL_BYTES);
  if (!archive) {
    const contents = new Map<Member, Buffer>();
    // Lanes that share one iterator: p-map's bookkeeping would take as long as reading a local file.
    const waiting = (small as LooseFile[]).values();
    const lane = async (): Promise<void> => {
      for (const file of waiting) contents.set(file, await read(file, { start: 0, end: file.size }));
    };
    // After a failure, using up the iterator stops the other lanes.
    await Promise.all(Array.from({ length: CONCURRENT_READS }, lane)).finally(() => [...waiting]);
    return opener(contents, (file) => (range) => readBlocks(read, file as LooseFile, range));
  }

  const { loadMembers, streamMember } = await import('./zip/members.js');
  const contents = await loadMembers(archive, small as ZipMember[], read);
  // Members are never split, so a range starts at 0. Only a read to the very end meets the checksum.
  return opener(contents, (member) => ({ end }) => {
    const blocks = streamMember(archive, member as ZipMember, read);
    return end < member.size ? firstBytes(blocks, end) : blocks;
  });
}

function opener(
  contents: ReadonlyMap<Member, Buffer>,
  stream: (member: Member) => BatchFile['read'],
): OpenFile {
  return (member) => {
    const content = contents.get(member);
    const read: BatchFile['read'] = content
      ? ({ start, end }) => [end - start === content.length ? content : content.subarray(start, end)]
      : stream(member);
    return { path: member.path, size: member.size, read };
  };
}

async function* firstBytes(blocks: AsyncIterable<Buffer>, count: number): AsyncGenerator<Buffer> {
  let left = count;
  for await (const block of blocks) {
    yield block.subarray(0, left);
    left -= block.length;
    if (left <= 0) return;
  }
}
