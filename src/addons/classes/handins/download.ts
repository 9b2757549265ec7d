// Finds out who handed in what, through the folders and zips that wrap a download.

import type { Member } from '../../../core/batches/batch.js';
import { readStart } from '../../../core/batches/batch-file.js';
import { BatchError } from '../../../core/batches/errors.js';
import { LIMITS } from '../../../core/batches/limits.js';
import { listZipMember } from '../../../core/batches/planning/members.js';
import { isReadme, isZip } from '../../../core/batches/planning/naming.js';
import { HEADER_BYTES } from '../../../core/batches/zip/format.js';
import type { ReadRange } from '../../../core/storage/store.js';
import type { Message } from '../../../core/text/catalogue/message.js';
import { quote } from '../../../core/text/characters.js';
import { openMember } from '../assignment.js';
import { CLASS_LISTING } from '../listing.js';
import { byPlatform, platformOfPath } from '../platforms/index.js';
import type { Roster } from '../platforms/platform.js';
import {
  doubtOfOneStudent,
  type FolderItem,
  holdsEnrolled,
  isOneHandin,
  itemsOf,
  mayBeWork,
  plainHandins,
  studentOf,
} from './folders.js';
import { byLayout, type Download, type LayoutOptions } from './layout.js';

interface DownloadSearch extends LayoutOptions {
  readonly read: ReadRange;
  readonly layout?: string;
  readonly roster?: Roster;
}

/** With more zips than this side by side, they are students' and not sections'. */
const MOST_DOWNLOADS = 20;
const MOST_WRAPPERS = 2 * LIMITS.zipDepth;

/** `members` may include empty folders, whose paths end with a slash. */
export async function findHandins(
  name: string,
  members: readonly Member[],
  search: DownloadSearch,
  above: readonly string[] = [],
): Promise<Download> {
  if (search.layout !== undefined) return laidOut(search.layout, members, search);
  const { read, roster, isOnRoster } = search;
  const recognised = byPlatform(name, members, roster);
  let handins = recognised?.handins ?? [];
  let strays: string[] = [];
  const warnings: Message[] = [];
  const pathsOf = (item: FolderItem): string[] =>
    (item.file ? [item.name] : item.inside.map(({ path }) => `${item.name}/${path}`))
      .filter((path) => !path.endsWith('/'))
      .map((path) => [...above, path].join('/'));

  const all = itemsOf(recognised?.others ?? members);
  const items = all.filter(mayBeWork);
  const areFewZips = items.filter(({ file }) => file && isZip(file.path)).length <= MOST_DOWNLOADS;
  const plain: FolderItem[] = [];
  for (const item of items) {
    const isSole = items.length === 1 && !recognised;
    const opens = above.length < MOST_WRAPPERS && (areFewZips || !item.file);
    const inside = opens ? await contentOf(item, read, isSole && !isOnRoster(studentOf(item))) : undefined;
    const isWrapper =
      inside &&
      (isSole
        ? !isOneHandin(item, inside, isOnRoster)
        : isDownload(item.name, inside, roster) || holdsEnrolled(item, inside, isOnRoster));
    if (isSole && inside && !isWrapper) warnings.push(...doubtOfOneStudent(item, inside, isOnRoster));
    const found = isWrapper ? await findHandins(item.name, inside, search, [...above, item.name]) : undefined;
    warnings.push(...(found?.warnings ?? []));
    if (found) [handins, strays] = [handins.concat(found.handins), strays.concat(found.strays)];
    else if (recognised) strays = strays.concat(pathsOf(item));
    else plain.push(item);
  }
  strays = strays.concat(all.filter(({ file, name }) => file && isReadme(name)).flatMap(pathsOf));
  const rest = plainHandins(plain, above, isOnRoster);
  return { handins: handins.concat(rest.handins), strays, warnings: [...warnings, ...rest.warnings] };
}

/** A pattern that matches nothing is tried inside the folder or the zip that wraps all else. */
async function laidOut(
  layout: string,
  members: readonly Member[],
  search: DownloadSearch,
): Promise<Download> {
  let inside: readonly Member[] | undefined = members;
  for (let depth = 0; inside && depth < MOST_WRAPPERS; depth++) {
    const found = byLayout(layout, inside, search);
    if (found) return found;
    const [only, ...others] = itemsOf(inside);
    inside = only && others.length === 0 ? await contentOf(only, search.read, true) : undefined;
  }
  const example = members.at(-1)?.path ?? '';
  throw new BatchError(`The layout ${quote(layout)} matches no file. Paths look like ${quote(example)}.`);
}

/** Undefined for a plain file, and for a student's zip that does not open. A download that does not open is refused. */
async function contentOf(
  { file, inside }: FolderItem,
  read: ReadRange,
  isSole: boolean,
): Promise<readonly Member[] | undefined> {
  if (!file) return inside;
  if (!isZip(file.path) || file.fault) return undefined;
  return listZipMember(file, read, CLASS_LISTING).catch(async (error: unknown) => {
    if (!(error instanceof BatchError)) throw error;
    if (isSole || (await beginsAsDownload(file, read)))
      throw new BatchError(`${file.path}: ${error.message}`);
    return undefined;
  });
}

/** A zip that is cut off still begins with the name of its first file. */
async function beginsAsDownload(zip: Member, read: ReadRange): Promise<boolean> {
  try {
    const start = await readStart(await openMember(zip, read), 1024);
    const end = start.length > HEADER_BYTES ? HEADER_BYTES + start.readUInt16LE(26) : 0;
    return platformOfPath(`${zip.path}/${start.toString('utf8', HEADER_BYTES, end)}`) !== undefined;
  } catch (error) {
    if (error instanceof BatchError) return false;
    throw error;
  }
}

/** Whether a folder is a platform's download. Canvas's names may be met by chance, so they must show two students. */
function isDownload(name: string, members: readonly Member[], roster?: Roster): boolean {
  const { handins = [] } = byPlatform(name, members, roster) ?? {};
  if (handins.length > 0) return handins.length > 1 || handins[0]?.platform !== 'Canvas';
  const [only, ...others] = itemsOf(members);
  return (
    only !== undefined &&
    others.length === 0 &&
    members.length > 1 &&
    only.inside.length < LIMITS.files &&
    isDownload(only.name, only.inside, roster)
  );
}
