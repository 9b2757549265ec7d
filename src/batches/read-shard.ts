import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { KeyTable } from '../text/key-table.js';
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
import { LIMITS } from './limits.js';
import { type OpenFile, openFiles } from './open-files.js';
import { type Entries, readCases } from './readers/index.js';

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
  const take = ({ folder, namedProblem }: Unit): EntryChunk => ({
    folder,
    namedProblem,
    items: items.splice(0),
    ignored: ignored.splice(0),
  });
  for (const [index, unit] of units.entries()) {
    const found = await readUnit(unit, open, alone ? 'alone' : 'batch');
    const add = adderFor(items, onEntry);
    if ('kind' in found) ignored.push(found);
    // A small file's entries are at hand, and need no await.
    else if (found.every((entries) => Array.isArray(entries) && entries.length < ENTRIES_A_CHUNK))
      (found as Entry[][]).forEach(add);
    else
      for await (const entries of inPieces(found)) {
        add(entries);
        if (items.length > 0) yield take(unit);
      }
    // Small files that are graded alike share a chunk.
    const next = units[index + 1];
    const isAlike = next && next.folder === unit.folder && next.namedProblem === unit.namedProblem;
    if (items.length >= ENTRIES_A_CHUNK || (!isAlike && items.length + ignored.length > 0)) yield take(unit);
  }
}

async function* inPieces(sections: readonly Entries[]): AsyncGenerator<readonly Entry[]> {
  for (const entries of sections) {
    if (Symbol.asyncIterator in entries) {
      yield* entries;
      continue;
    }
    const piece: Entry[] = [];
    for (const entry of entries) if (piece.push(entry) === ENTRIES_A_CHUNK) yield piece.splice(0);
    yield piece;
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

/** Returns what adds one file's entries to `items`, with its leftovers decided and a warning on each id that repeats. */
function adderFor(
  items: (Case | Flaw)[],
  onEntry?: (entry: Entry) => void,
): (entries: readonly Entry[]) => void {
  const decide = batchDecider();
  let ids: KeyTable | undefined;
  const isRepeat = (id: string): boolean => {
    ids ??= new KeyTable();
    const known = ids.size;
    return known < LIMITS.records && ids.numberOf(id) < known;
  };
  return (entries) => {
    for (const entry of entries) {
      onEntry?.(entry);
      const item = decide(entry);
      // A case that is named after its place cannot repeat an id.
      if (item?.kind === 'case' && item.hasOwnId && isRepeat(item.id))
        items.push(withWarning(item, 'An earlier case in this file has the same id.'));
      else if (item) items.push(item);
    }
  };
}
