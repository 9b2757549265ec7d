// Finds out who handed in what, through the folders and zips that wrap a download.
import type { Member } from '../../batches/batch.js';
import { BatchError } from '../../batches/errors.js';
import { LIMITS } from '../../batches/limits.js';
import { listZipMember } from '../../batches/planning/members.js';
import { formatOf, isReadme, isZip, readTextName } from '../../batches/planning/naming.js';
import type { ReadRange } from '../../storage/store.js';
import { quote } from '../../text/characters.js';
import { byPlatform } from '../platforms/index.js';
import type { HandIn } from '../platforms/platform.js';
import { byLayout, type Download } from './layout.js';

/** What stands directly in a folder: a file, or a folder with the members in it. */
interface Item {
  readonly name: string;
  readonly file?: Member;
  readonly inside: Member[];
}

interface Search {
  readonly read: ReadRange;
  readonly layout?: string;
  readonly keepsPaths: boolean;
  isOnRoster(name: string): boolean;
}

/** With more zips than this side by side, they are students' and not sections'. */
const MOST_DOWNLOADS = 20;
const MOST_WRAPPERS = 2 * LIMITS.zipDepth;

const LITTER = /^(thumbs\.db|desktop\.ini|~\$.*)$/i;

/** `members` may include empty folders, whose paths end with a slash. */
export async function findHandins(
  name: string,
  members: readonly Member[],
  search: Search,
  above: readonly string[] = [],
): Promise<Download> {
  if (search.layout !== undefined) return laidOut(search.layout, members, search);
  const recognised = byPlatform(name, members);
  let handins = recognised?.handins ?? [];
  let strays: string[] = [];
  const pathsOf = (item: Item): string[] =>
    (item.file ? [item.name] : item.inside.map(({ path }) => `${item.name}/${path}`))
      .filter((path) => !path.endsWith('/'))
      .map((path) => [...above, path].join('/'));

  const all = itemsOf(recognised?.others ?? members);
  const items = all.filter((item) => !item.file || !(isReadme(item.name) || LITTER.test(item.name)));
  const areFewZips = items.filter(({ file }) => file && isZip(file.path)).length <= MOST_DOWNLOADS;
  const plain: Item[] = [];
  for (const item of items) {
    const inside = above.length < MOST_WRAPPERS ? await contentOf(item, areFewZips, search.read) : undefined;
    const isSole = items.length === 1 && !recognised;
    const isWrapper = inside && (isSole ? !isOneHandin(item, inside, search) : isDownload(item.name, inside));
    const found = isWrapper ? await findHandins(item.name, inside, search, [...above, item.name]) : undefined;
    if (found) [handins, strays] = [handins.concat(found.handins), strays.concat(found.strays)];
    else if (recognised) strays = strays.concat(pathsOf(item));
    else plain.push(item);
  }
  strays = strays.concat(all.filter(({ file, name }) => file && isReadme(name)).flatMap(pathsOf));
  return { handins: handins.concat(plain.map(plainHandin)), strays, warnings: [] };
}

/** A pattern that matches nothing is tried inside the folder or the zip that wraps all else. */
async function laidOut(layout: string, members: readonly Member[], search: Search): Promise<Download> {
  let inside: readonly Member[] | undefined = members;
  for (let depth = 0; inside && depth < MOST_WRAPPERS; depth++) {
    const found = byLayout(layout, inside, search);
    if (found) return found;
    const [only, ...others] = itemsOf(inside);
    inside = only && others.length === 0 ? await contentOf(only, true, search.read) : undefined;
  }
  const example = members.at(-1)?.path ?? '';
  throw new BatchError(`The layout ${quote(layout)} matches no file. Paths look like ${quote(example)}.`);
}

function itemsOf(members: readonly Member[]): Item[] {
  const folders = new Map<string, Item>();
  const files: Item[] = [];
  for (const member of members) {
    const slash = member.path.indexOf('/');
    const name = slash === -1 ? member.path : member.path.slice(0, slash);
    const path = member.path.slice(slash + 1);
    if (slash === -1) files.push({ name, file: member, inside: [] });
    else if (!folders.has(name)) folders.set(name, { name, inside: [] });
    if (slash !== -1 && path !== '') folders.get(name)?.inside.push({ ...member, path });
  }
  return [...files, ...folders.values()];
}

/** Undefined for a plain file, and for a zip that does not open: its student will hear of that. */
async function contentOf(
  { file, inside }: Item,
  opensZips: boolean,
  read: ReadRange,
): Promise<readonly Member[] | undefined> {
  if (!file) return inside;
  if (!opensZips || !isZip(file.path) || file.fault) return undefined;
  return listZipMember(file, read, true).catch((error: unknown) => {
    if (error instanceof BatchError) return undefined;
    throw error;
  });
}

/** Whether a folder is a platform's download. Canvas's names may be met by chance, so they must show two students. */
function isDownload(name: string, members: readonly Member[]): boolean {
  const { handins = [] } = byPlatform(name, members) ?? {};
  if (handins.length > 0) return handins.length > 1 || handins[0]?.platform !== 'Canvas';
  const [only, ...others] = itemsOf(members);
  return (
    only !== undefined &&
    others.length === 0 &&
    members.length > 1 &&
    only.inside.length < LIMITS.files &&
    isDownload(only.name, only.inside)
  );
}

/** Whether the only folder is one student's, and no wrapper. Its files then have names such as `1.in`, which name nobody. */
function isOneHandin(item: Item, inside: readonly Member[], { isOnRoster }: Search): boolean {
  if (byPlatform(item.name, inside)) return false;
  const items = itemsOf(inside);
  const namesNobody = ({ name, file }: Item): boolean =>
    /^([^\p{L}(]{0,4}|main|solution|tests?\d*|src|(in|out)puts?)$/iu.test(
      file ? readTextName(name).stem.replace(/\.\w+$/, '') : name.replace(/^\d+$/, 'seat'),
    );
  const isLoneFile = items.length === 1 && items[0]?.file !== undefined && !isZip(items[0].name);
  return (
    isOnRoster(studentOf(item)) ||
    isLoneFile ||
    items.filter(namesNobody).length * 2 > items.length ||
    items.length === 0
  );
}

/** The name without its ending. A dot that starts no known ending stays, as in `min.park`. */
function studentOf({ name, file }: Item): string {
  if (!file || (formatOf(name) === 'text' && !/\.(txt|text|dat|rtf|inp?|out|ans|input|output)$/i.test(name)))
    return name;
  return name.replace(/(\.(in|out|ans|jsonl?|[ct]sv)\.txt|\.tar\.\w+|\.\w+)$/i, '') || name;
}

function plainHandin(item: Item): HandIn {
  return {
    student: studentOf(item),
    files: item.file ? [item.file] : item.inside.filter(({ path }) => !path.endsWith('/')),
  };
}
