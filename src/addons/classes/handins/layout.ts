// `--layout`: the teacher says who wrote what, with a glob that has {student} in it.
import type { Member } from '../../../core/batches/batch.js';
import { BatchError } from '../../../core/batches/errors.js';
import { foldersAbove, isReadme, splitPath } from '../../../core/batches/planning/naming.js';
import type { Message } from '../../../core/text/catalogue/message.js';
import { peopleList } from '../../../core/text/catalogue/say.js';
import { quote } from '../../../core/text/characters.js';
import { groupBy } from '../../../core/text/group-by.js';
import type { HandIn } from '../platforms/platform.js';
import { say } from '../say.js';
import type { IsOnRoster } from './folders.js';

const STUDENT = '{student}';
const MOST_WILDCARDS = 6;

export interface Download {
  readonly handins: readonly HandIn[];
  /** The paths of the files that belong to nobody. */
  readonly strays: readonly string[];
  readonly warnings: readonly Message[];
}

interface PlacedMember {
  readonly member: Member;
  /** The folder that the student's files are in. */
  readonly base: string;
  /** `BOJ_*_{student}` finds `min` or `kim_min` in `BOJ_1_kim_min`. */
  readonly shortest: string;
  readonly longest: string;
}

export interface LayoutOptions {
  readonly isOnRoster: IsOnRoster;
  /** A program's path may name its problem above the student's folder. */
  readonly keepsPaths: boolean;
}

/** Undefined if the pattern matches nothing. */
export function byLayout(
  layout: string,
  members: readonly Member[],
  { isOnRoster, keepsPaths }: LayoutOptions,
): Download | undefined {
  const patterns = [patternOf(layout, false), patternOf(layout, true)] as const;
  const placed = members.flatMap((member) => placeOf(member, patterns) ?? []);
  if (placed.length === 0) return undefined;

  const { nameOf, guessed } = namer(placed, isOnRoster);
  const students = groupBy(placed, nameOf);
  const scattered: string[] = [];
  const handins = [...students].map(([student, own]): HandIn => {
    const isScattered = own.some(({ base }) => base !== own[0]?.base);
    if (isScattered && !keepsPaths) scattered.push(student);
    const files = own
      .filter(({ member }) => !member.path.endsWith('/'))
      .map(({ member, base }) =>
        isScattered || keepsPaths ? member : { ...member, path: member.path.slice(base.length) },
      );
    return { student, files };
  });

  const taken = new Set(placed.map(({ member }) => member));
  return {
    handins,
    strays: members
      .filter((member) => !taken.has(member) && !member.path.endsWith('/'))
      .map(({ path }) => path),
    warnings: [
      guessed.size > 0 && say('ambiguous-layout', { names: peopleList([...guessed]) }),
      scattered.length > 0 && say('scattered-files', { names: peopleList(scattered) }),
    ].filter((warning) => warning !== false),
  };
}

function patternOf(layout: string, favoursStudent: boolean): RegExp {
  const glob = layout
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/$/g, '');
  if (glob.split(STUDENT).length !== 2 || (glob.match(/\*+/g) ?? []).length > MOST_WILDCARDS)
    throw new BatchError(
      `The layout ${quote(layout)} must have ${STUDENT} once, and ${MOST_WILDCARDS} wildcards at most, as in "*/${STUDENT}".`,
    );
  const name = favoursStudent ? '[^/]*?' : '[^/]*';
  const parts: Record<string, string> = {
    [STUDENT]: favoursStudent ? '([^/]+)' : '([^/]+?)',
    '**/': '(?:[^/]+/)*',
    '**': '.*',
    '*': name,
    '?': '[^/]',
  };
  const source = glob.replace(
    /\{student\}|\*\*\/?|[*?\\^$.+()[\]{}|]/g,
    (token) => parts[token] ?? `\\${token}`,
  );
  return new RegExp(`^${source}$`, 'iu');
}

/** The highest folder that matches, or else the file without its ending, or else with it. */
function placeOf(member: Member, patterns: readonly [RegExp, RegExp]): PlacedMember | undefined {
  const { path } = member;
  const folders = foldersAbove(path).map((folder) => folder.slice(0, -1));
  const ownNames =
    path.endsWith('/') || isReadme(path) ? [] : [path.replace(/(\.(in|out|ans|csv))?\.\w+$/i, ''), path];
  const matched = [...folders, ...ownNames].find((candidate) => patterns[0].test(candidate));
  if (matched === undefined) return undefined;
  const [shortest = '', longest = ''] = patterns.map((pattern) => pattern.exec(matched)?.[1]);
  return { member, base: folders.includes(matched) ? `${matched}/` : splitPath(path)[0], shortest, longest };
}

/** Of two readings, the one that the roster or another file bears out. Else the shorter, unless that joins neighbours. */
function namer(
  placed: readonly PlacedMember[],
  isOnRoster: IsOnRoster,
): { nameOf(one: PlacedMember): string; guessed: Set<string> } {
  const certain = new Set(placed.flatMap(({ shortest, longest }) => (shortest === longest ? shortest : [])));
  const neighbours = new Map<string, Set<string>>();
  const keyOf = ({ base, shortest }: PlacedMember): string => `${base}/${shortest}`;
  for (const one of placed)
    neighbours.set(keyOf(one), (neighbours.get(keyOf(one)) ?? new Set()).add(one.longest));
  const guessed = new Set<string>();
  const nameOf = (one: PlacedMember): string => {
    const { shortest, longest } = one;
    const isAlone = neighbours.get(keyOf(one))?.size === 1;
    const known =
      [longest, shortest].find(isOnRoster) ??
      [longest, ...(isAlone ? [shortest] : [])].find((name) => certain.has(name));
    if (known === undefined) guessed.add(isAlone ? shortest : longest);
    return known ?? (isAlone ? shortest : longest);
  };
  return { nameOf, guessed };
}
