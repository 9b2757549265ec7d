// Plain folders and files: which are students, which only hold students, and where that is in doubt.
import type { Member } from '../../../core/batches/batch.js';
import { formatOf, isReadme, isZip, readTextName } from '../../../core/batches/planning/naming.js';
import { isHidden } from '../../../core/storage/hidden.js';
import type { Message } from '../../../core/text/catalogue/message.js';
import { nameList } from '../../../core/text/catalogue/say.js';
import { byPlatform } from '../platforms/index.js';
import type { HandIn } from '../platforms/platform.js';
import { review, wholeFiles } from '../review.js';
import { say } from '../say.js';

/** What stands directly in a folder: a file, or a folder with the members in it. */
export interface FolderItem {
  readonly name: string;
  readonly file?: Member;
  readonly inside: Member[];
}

export type IsOnRoster = (name: string) => boolean;

const LITTER = /^(thumbs\.db|desktop\.ini|~\$.*)$/i;
const SECTION =
  /^((sec(tion)?|class|lab|tutorial|period|kurs|klasse|분반)[\W_]*(\d+|[a-z])|(mon|tues?|wednes|wed|thurs?|thu|fri)(day)?([\W_\d].*)?|.{1,6}(분반|교시)|(\d+|[a-z]|[월화수목금]|오[전후])[ _-]?반)$/i;
const MOST_SECTIONS = 30;

/** A file with one board's answer is smaller than this, and a list of answers is not. */
const ONE_ANSWER_BYTES = 16;

export function itemsOf(members: readonly Member[]): FolderItem[] {
  const folders = new Map<string, FolderItem>();
  const files: FolderItem[] = [];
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

export function mayBeWork({ name, file, inside }: FolderItem): boolean {
  if (file) return !isReadme(name) && !LITTER.test(name);
  return !isHidden(name) || inside.some(({ path }) => !path.endsWith('/'));
}

/** The name without its ending. A dot that starts no known ending stays, as in `min.park`. */
export function studentOf({ name, file }: FolderItem): string {
  if (!file || (formatOf(name) === 'text' && !/\.(txt|text|dat|rtf|inp?|out|ans|input|output)$/i.test(name)))
    return name;
  return name.replace(/(\.(in|out|ans|jsonl?|[ct]sv)\.txt|\.tar\.\w+|\.\w+)$/i, '') || name;
}

/** Whether it is named as a piece of work is, such as `1.in` or `src`. A number alone may be a student's, as in `101.txt`. */
function namesNobody({ name, file }: FolderItem): boolean {
  if (!file) return /^(main|solution|tests?\d*|src|(in|out)puts?)$/i.test(name) || isHidden(name);
  const { role, stem } = readTextName(name);
  const bare = stem.replace(/\.\w+$/, '');
  if (/^\d+$/.test(bare) && !role)
    return bare.length < 3 || (Number(bare) < 100 && file.size < ONE_ANSWER_BYTES);
  return /^([^\p{L}(]{0,4}|main|solution|tests?\d*)$/iu.test(bare);
}

/** Whether the only folder is one student's, and no wrapper. */
export function isOneHandin(item: FolderItem, inside: readonly Member[], isOnRoster: IsOnRoster): boolean {
  if (byPlatform(item.name, inside)) return false;
  if (isOnRoster(studentOf(item))) return true;
  const items = itemsOf(inside);
  if (holdsEnrolled(item, inside, isOnRoster)) return false;
  const isLoneFile = items.length === 1 && items[0]?.file !== undefined && !isZip(items[0].name);
  return isLoneFile || items.length === 0 || items.filter(namesNobody).length * 2 > items.length;
}

/** Whether a folder that is not on the roster holds as many who are as others, as a section's does. */
export function holdsEnrolled(item: FolderItem, inside: readonly Member[], isOnRoster: IsOnRoster): boolean {
  if (isOnRoster(studentOf(item))) return false;
  // A file such as `1.out` does not mean the student in the roster's first row.
  const items = itemsOf(inside).filter(
    (one) => mayBeWork(one) && !(one.file && readTextName(one.name).role && namesNobody(one)),
  );
  const enrolled = items.filter(
    (one) => isOnRoster(studentOf(one)) && !(namesNobody(one) && (one.file?.size ?? 0) < ONE_ANSWER_BYTES),
  );
  return enrolled.length > 0 && enrolled.length * 2 >= items.length;
}

/** Files such as `1.txt` and `2.txt` may be boards' or seats'. */
export function doubtOfOneStudent(
  item: FolderItem,
  inside: readonly Member[],
  isOnRoster: IsOnRoster,
): Message[] {
  const numbered = itemsOf(inside).filter(({ name }) => /^\d+\.\w+$/.test(name) && !readTextName(name).role);
  if (numbered.length < 2 || isOnRoster(studentOf(item))) return [];
  return [say('taken-for-one-student', { name: item.name, layout: '*/{student}' })];
}

/**
 * A student for each item. Students' own files have much the same names from one to the next, and those in
 * sections' folders all differ. Such a folder gets a warning or, if it is also named like a section, a review.
 */
export function plainHandins(
  items: readonly FolderItem[],
  above: readonly string[],
  isOnRoster: IsOnRoster,
): { handins: HandIn[]; warnings: Message[] } {
  const layout = [...above.map(() => '*'), '*', '{student}'].join('/');
  const contents = new Map(
    (items.length > MOST_SECTIONS ? [] : items)
      .filter((item) => !item.file && !isOnRoster(item.name))
      .map((item) => [
        item,
        new Set(
          itemsOf(item.inside)
            .filter((one) => mayBeWork(one) && !namesNobody(one))
            .map(studentOf),
        ),
      ]),
  );
  const names = [...contents.values()].flatMap((own) => [...own]);
  const allDiffer = new Set(names).size === names.length && names.length >= 2 * Math.max(items.length, 2);
  const isSection = (item: FolderItem): boolean =>
    SECTION.test(item.name) && (contents.get(item)?.size ?? 0) > (allDiffer ? 0 : 1);
  const hasSections = items.some(isSection);
  const handins = items.map((item): HandIn => {
    const files = item.file ? [item.file] : item.inside.filter(({ path }) => !path.endsWith('/'));
    const inside = [...(contents.get(item) ?? [])];
    const isDoubtful = hasSections && SECTION.test(item.name) && inside.length > 0;
    return {
      student: studentOf(item),
      files,
      doubt: isDoubtful ? review('several-students', wholeFiles(inside), { layout }) : undefined,
    };
  });
  const folders = nameList([...contents.keys()].map(({ name }) => name));
  const warning = say('folders-may-be-sections', { names: folders, layout });
  return { handins, warnings: allDiffer || hasSections ? [warning] : [] };
}
