// What a class is scored from. The command's options come first, and then an assignment's own settings.
import type { Batch, Member } from '../../core/batches/batch.js';
import { listBatch, listZipMember } from '../../core/batches/planning/members.js';
import { problemInName, problemInPath } from '../../core/batches/planning/named-problem.js';
import { isZip, splitPath } from '../../core/batches/planning/naming.js';
import { isAlone, type Listing, planListing } from '../../core/batches/planning/plan.js';
import { matcherOf, SETTINGS_FILE, settingsFileIn } from '../../core/batches/planning/settings.js';
import type { ProblemId } from '../../core/puzzles/problems.js';
import { isHidden } from '../../core/storage/hidden.js';
import type { ReadRange } from '../../core/storage/store.js';
import { quote } from '../../core/text/characters.js';
import { type AssignmentSettings, mistakeIn, PATH_RULE, readSettings } from './assignment.js';
import { type BoardSet, type PlannedSet, planSet } from './board-set.js';
import { ASSIGNMENT_KEYS, CLASS_LISTING } from './listing.js';
import type { Marker } from './marking/marker.js';

const PATHS = ['boards', 'roster', 'decisions'] as const;

/** Keys and passwords beside the settings are the teacher's, even where the hand-ins lie there too. */
const SECRETS = /^([^/]*\.(pem|key|env|p12|pfx|ppk|jks)|(id_rsa|id_ed25519|secrets?|credentials)(\.\w+)?)$/i;

/** The settings, with the files that they name in place of their paths. */
interface Given extends Omit<AssignmentSettings, 'handins' | (typeof PATHS)[number]> {
  readonly roster?: Member;
  readonly decisions?: Member;
}

export interface ClassOptions extends Given {
  readonly boards?: Batch;
  /** The students hand in programs. Only the command can run those, so it brings the marker and the built-in boards. */
  readonly programs?: { boardsFor(problem: ProblemId): Promise<Batch>; markerFor(set: BoardSet): Marker };
  /** Whether a file among the hand-ins is the teacher's own, such as the roster or an earlier run's output. */
  isTeachers?(member: Member): boolean;
}

export interface ClassInputs extends Given {
  readonly set?: PlannedSet;
  readonly download: Listing;
  /** Where the settings say that the decisions are. */
  readonly decisionsPath?: string;
}

export async function partsOf(batch: Batch, read: ReadRange, options: ClassOptions): Promise<ClassInputs> {
  const members = await listBatch(batch, read, CLASS_LISTING);
  const { boards, programs, isTeachers, ...given } = options;
  const set = boards && (await planSet(boards, read));
  const whole = { name: batch.name, members, alone: false };
  const file = isAlone(batch) ? undefined : settingsFileIn(members);
  const stated = Object.fromEntries(
    Object.entries({ ...given, set }).filter(([, value]) => value !== undefined),
  );
  return { ...(file ? await ownParts(whole, file, read, options) : { download: whole }), ...stated };
}

/** A file that an option replaces need not exist. */
async function ownParts(
  batch: Listing,
  file: Member,
  read: ReadRange,
  options: ClassOptions,
): Promise<ClassInputs> {
  const { ignore, ...settings } = await readSettings(file, read);
  const isIgnored = ignore ? await matcherOf(ignore) : () => false;
  const top = file.path.slice(0, -SETTINGS_FILE.length);
  const members = membersIn(top, batch.members).filter(({ path }) => !isIgnored(path));
  const at = async (field: 'handins' | (typeof PATHS)[number]): Promise<Listing | undefined> => {
    const typed = settings[field];
    if (typed === undefined || (field !== 'handins' && options[field])) return undefined;
    const isTable = field === 'roster' || field === 'decisions';
    const listing = await listingAt(plainPath(field, typed), members, read);
    if (listing && (!isTable || listing.alone)) return listing;
    throw mistakeIn(
      field,
      `names ${quote(typed)}, and the batch has no such ${isTable ? 'file' : 'file or folder'}`,
    );
  };
  const boards = await at('boards');
  const files = boards?.members.filter(({ path }) => !path.endsWith('/') && !isHidden(path)) ?? [];
  // Without `handins`, they are all that the settings do not name.
  const taken = [
    SETTINGS_FILE,
    ...PATHS.flatMap((field) => (settings[field] ? plainPath(field, settings[field]) : [])),
  ];
  const isStudents = (path: string): boolean =>
    path !== '' && !SECRETS.test(path) && !taken.some((own) => path === own || path.startsWith(`${own}/`));
  const folder = plainPath('handins', settings.handins ?? '');
  const download = (folder !== '' && (await at('handins'))) || { ...batch, members };
  const prefix = folder === '' ? '' : `${folder}/`;
  const { handins, boards: path = '', ...rest } = settings;
  return {
    ...rest,
    problem: settings.problem ?? problemInName(batch.name),
    set: boards && {
      shards: await planListing({ ...boards, members: files, claimedKeys: ASSIGNMENT_KEYS }, read),
      pathProblem: problemInPath(path),
    },
    roster: (await at('roster'))?.members[0],
    decisions: (await at('decisions'))?.members[0],
    decisionsPath: settings.decisions && plainPath('decisions', settings.decisions),
    download: { ...download, members: download.members.filter((member) => isStudents(prefix + member.path)) },
  };
}

function plainPath(field: string, typed: string): string {
  const names = typed
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((name) => name !== '' && name !== '.');
  if (/^([/\\]|[a-z]:)/i.test(typed) || names.includes('..'))
    throw mistakeIn(field, `must be ${PATH_RULE}, not ${quote(typed)}`);
  return names.join('/');
}

/** With their paths from `folder`, which is empty or ends with a slash. */
function membersIn(folder: string, members: readonly Member[]): Member[] {
  return members
    .filter(({ path }) => path.startsWith(folder))
    .map((member) => ({ ...member, path: member.path.slice(folder.length) }));
}

/** What `path` names among `members`: a folder's or a zip's files, with paths from there, or one file. */
async function listingAt(
  path: string,
  members: readonly Member[],
  read: ReadRange,
): Promise<Listing | undefined> {
  const [, name] = splitPath(path);
  const inside = membersIn(path === '' ? '' : `${path}/`, members);
  if (inside.length > 0)
    return { name, members: inside.filter((member) => member.path !== ''), alone: false };
  const file = members.find((member) => path === member.path || path.startsWith(`${member.path}/`));
  if (!file || !isZip(file.path))
    return file?.path === path ? { name, members: [{ ...file, path: name }], alone: true } : undefined;
  const listing = await listingAt(
    path.slice(file.path.length + 1),
    await listZipMember(file, read, CLASS_LISTING),
    read,
  );
  return listing && { ...listing, name };
}
