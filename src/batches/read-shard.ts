import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { batchDecider } from './answers/decide.js';
import { membersToRead, type Shard, type Unit } from './batch.js';
import { classify, type Setting } from './classify.js';
import {
  type Case,
  type Chunk,
  type Entry,
  type Flaw,
  type Ignored,
  unreadable,
  withWarning,
} from './entries.js';
import { BatchError, FileError } from './errors.js';
import { type OpenFile, openFiles } from './open-files.js';
import { type Entries, readCases } from './readers/index.js';
import { SeenIds } from './seen-ids.js';

export interface EntryChunk extends Chunk<Case | Flaw> {
  readonly namedProblem?: ProblemId;
}

const ENTRIES_A_CHUNK = 512;

/** `onEntry` sees the leftovers too, which end in no row. */
export async function* readShard(
  { units, alone }: Shard,
  read: ReadRange,
  onEntry?: (entry: Entry) => void,
): AsyncGenerator<EntryChunk> {
  const open = await openFiles(units.flatMap(membersToRead), read);
  const items: (Case | Flaw)[] = [];
  const ignored: Ignored[] = [];
  for (const [index, unit] of units.entries()) {
    const { folder, namedProblem } = unit;
    const take = (): EntryChunk => ({
      folder,
      namedProblem,
      items: items.splice(0),
      ignored: ignored.splice(0),
    });
    const [decide, markRepeat] = [batchDecider(), repeatMarker()];
    const fillsChunk = (entry: Entry): boolean => {
      onEntry?.(entry);
      const decided = decide(entry);
      return decided !== undefined && items.push(markRepeat(decided)) === ENTRIES_A_CHUNK;
    };
    const found = await readUnit(unit, open, alone ? 'alone' : 'batch');
    if ('kind' in found) ignored.push(found);
    for (const entries of 'kind' in found ? [] : found) {
      if (Symbol.asyncIterator in entries) {
        for await (const some of entries) for (const entry of some) if (fillsChunk(entry)) yield take();
      } else for (const entry of entries) if (fillsChunk(entry)) yield take();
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
    for (const section of sections) found.push('kind' in section ? [section] : await readCases(section));
    return found;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (setting === 'alone') throw new BatchError(error.message);
    return [[unreadable({ file: unit.file.path }, error.message)]];
  }
}

/** For one file. A case that is named after its place cannot repeat an id. */
function repeatMarker(): (entry: Case | Flaw) => Case | Flaw {
  let ids: SeenIds | undefined;
  return (entry) => {
    if (entry.kind !== 'case' || !entry.hasOwnId) return entry;
    ids ??= new SeenIds();
    return ids.add(entry.id) ? withWarning(entry, 'An earlier case in this file has the same id.') : entry;
  };
}
