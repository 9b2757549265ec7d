import type { ReadRange } from '../storage/store.js';
import type { Shard, Unit } from './batch.js';
import { type Entry, ignored, unreadable } from './entries.js';
import { BatchError, FileError } from './errors.js';
import { readJson, readJsonLines } from './readers/json.js';
import { readTable } from './readers/table.js';
import { readLoneText, readPair } from './readers/text/index.js';
import { type OpenFile, openShardFiles } from './shard-files.js';

/** Entries come a few hundred at a time: few enough to die young, enough to hide the cost of `await`. */
export interface EntryChunk {
  readonly unit: Pick<Unit, 'namedProblem' | 'folder'>;
  readonly entries: readonly Entry[];
}

const ENTRIES_A_CHUNK = 512;

export async function* readShard(shard: Shard, read: ReadRange): AsyncGenerator<EntryChunk> {
  const open = await openShardFiles(shard, read);
  const entries: Entry[] = [];
  for (const [index, unit] of shard.units.entries()) {
    const found = await readUnit(unit, open, shard.alone).catch((error: unknown) => {
      if (!(error instanceof FileError)) throw error;
      if (shard.alone) throw new BatchError(error.message);
      return [unreadable({ file: unit.file.path }, error.message)];
    });
    if (Symbol.asyncIterator in found) {
      if (entries.length > 0) yield { unit, entries: entries.splice(0) };
      for await (const piece of found) yield { unit, entries: piece };
      continue;
    }
    for (const entry of found) {
      if (entries.push(entry) === ENTRIES_A_CHUNK) yield { unit, entries: entries.splice(0) };
    }
    // Small files that are graded alike share a chunk.
    const next = shard.units[index + 1];
    const isAlike = next && next.folder === unit.folder && next.namedProblem === unit.namedProblem;
    if (!isAlike && entries.length > 0) yield { unit, entries: entries.splice(0) };
  }
}

async function readUnit(
  unit: Unit,
  open: OpenFile,
  alone: boolean,
): Promise<Iterable<Entry> | AsyncIterable<Entry[]>> {
  const file = open(unit.file);
  switch (unit.format) {
    case 'text':
      return unit.answerFiles.length > 0
        ? readPair(file, unit.answerFiles.map(open))
        : readLoneText(file, alone);
    case 'jsonLines':
      return readJsonLines(file, alone, unit.range);
    case 'json':
      return readJson(file, alone);
    case 'table':
      return readTable(file, alone);
    case 'spreadsheet':
      throw new FileError(`${file.path} is a spreadsheet, which is not supported. Save it as "CSV UTF-8".`);
    case 'archive':
      throw new FileError(
        alone
          ? `${file.path} is an archive of a kind that is not supported. Unpack it, or make a zip of its files.`
          : `${file.path} is an archive inside the batch. Unpack it, or grade it as a batch of its own.`,
      );
    case 'other':
      if (alone)
        throw new FileError(`${file.path} is not a supported kind of file. Use text, JSON, CSV or a zip.`);
      return [ignored(file.path)];
  }
}
