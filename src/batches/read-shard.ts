import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { membersToRead, type Shard, type Unit } from './batch.js';
import { classify, type Setting } from './classify.js';
import { type Chunk, type Entry, type Ignored, unreadable, withWarning } from './entries.js';
import { BatchError, FileError } from './errors.js';
import { type OpenFile, openFiles } from './open-files.js';
import { type Entries, readSection } from './readers/index.js';
import { SeenIds } from './seen-ids.js';

export interface EntryChunk extends Chunk<Entry> {
  readonly namedProblem?: ProblemId;
}

const ENTRIES_A_CHUNK = 512;

export async function* readShard(
  { units, alone, isHandin }: Shard,
  read: ReadRange,
): AsyncGenerator<EntryChunk> {
  const open = await openFiles(units.flatMap(membersToRead), read);
  const setting = alone ? 'alone' : isHandin ? 'tests' : 'batch';
  const items: Entry[] = [];
  const ignored: Ignored[] = [];
  for (const [index, unit] of units.entries()) {
    const { folder, namedProblem } = unit;
    const take = (): EntryChunk => ({
      folder,
      namedProblem,
      items: items.splice(0),
      ignored: ignored.splice(0),
    });
    const found = await readUnit(unit, open, setting);
    if ('kind' in found) ignored.push(found);
    else {
      const markRepeat = repeatMarker();
      for (const entries of found) {
        if (Symbol.asyncIterator in entries) {
          for await (const some of entries) {
            for (const entry of some) if (items.push(markRepeat(entry)) === ENTRIES_A_CHUNK) yield take();
          }
        } else
          for (const entry of entries) if (items.push(markRepeat(entry)) === ENTRIES_A_CHUNK) yield take();
      }
    }
    // Small files that are graded alike share a chunk.
    const next = units[index + 1];
    const isAlike = next && next.folder === folder && next.namedProblem === namedProblem;
    if (!isAlike && items.length + ignored.length > 0) yield take();
  }
}

/** The entries of each of the file's sections. A file that cannot be read costs one row. */
async function readUnit(unit: Unit, open: OpenFile, setting: Setting): Promise<Entries[] | Ignored> {
  try {
    const sections = await classify(unit, open, setting);
    if ('kind' in sections) return sections;
    const found: Entries[] = [];
    for (const section of sections) found.push('kind' in section ? [section] : await readSection(section));
    return found;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (setting === 'alone') throw new BatchError(error.message);
    return [[unreadable({ file: unit.file.path }, error.message)]];
  }
}

/** For one file. A case that is named after its place cannot repeat an id. */
function repeatMarker(): (entry: Entry) => Entry {
  let ids: SeenIds | undefined;
  return (entry) => {
    if (entry.kind !== 'case' || !entry.hasOwnId) return entry;
    ids ??= new SeenIds();
    return ids.add(entry.id) ? withWarning(entry, 'An earlier case in this file has the same id.') : entry;
  };
}
