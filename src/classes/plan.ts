// From a download or an assignment to shards of hand-ins. Like a batch's, they are plain data.
import type { Batch, Member } from '../batches/batch.js';
import type { TextFile } from '../batches/batch-file.js';
import { BatchError } from '../batches/errors.js';
import { LIMITS } from '../batches/limits.js';
import { listBatch } from '../batches/planning/members.js';
import { problemInName, problemInPath } from '../batches/planning/named-problem.js';
import {
  inShards,
  isAlone,
  type Listing,
  planBatch,
  planListing,
  SHARD_SIZE,
  type ShardSize,
} from '../batches/planning/plan.js';
import type { ProblemId } from '../puzzles/problems.js';
import type { ReadRange } from '../storage/store.js';
import { quote } from '../text/characters.js';
import { countInWords } from '../text/figures.js';
import {
  asBatchError,
  listingAt,
  mistakeIn,
  plainPath,
  readMember,
  readSettings,
  type Weights,
} from './assignment.js';
import { type PlannedSet, readBoardSet } from './board-set.js';
import { findHandins } from './handins/download.js';
import { enrol, matcherFor } from './handins/enrol.js';
import { withoutToolFolders } from './handins/tool-folders.js';
import type { HandIn } from './platforms/platform.js';
import { readRoster } from './roster.js';
import type { Kind } from './scores.js';
import { SETTINGS_FILE, settingsFileIn } from './settings-file.js';

/** What the command's options say. They come before an assignment's own settings. */
export interface ClassOptions {
  readonly problem?: ProblemId;
  readonly boards?: Batch;
  readonly roster?: Member;
  readonly weights?: Weights;
  readonly layout?: string;
  /** The students hand in programs. This gives the boards for them, where the teacher has none. */
  programs?(problem: ProblemId): Promise<Batch>;
  /** Whether a file among the hand-ins is the teacher's own, such as the roster or an earlier run's output. */
  isTeachers?(member: Member): boolean;
}

/** All that is the same for every student. */
export interface Assignment {
  readonly batch: string;
  readonly kind: Kind;
  readonly problem?: ProblemId;
  readonly set?: PlannedSet;
  readonly weights?: Weights;
  readonly roster?: TextFile;
  readonly platform?: string;
  readonly strays: readonly string[];
  readonly warnings: readonly string[];
}

export interface ClassShard {
  readonly assignment: Assignment;
  readonly handins: readonly HandIn[];
}

const MOST_STRAYS = 1000;

/** Finding which mistakes a student's tests catch takes far longer than reading a file. */
const FILES_A_STUDENT = 16;

/** At least one shard. Rejects with a BatchError where the teacher has something to mend. */
export function planClass(
  batch: Batch,
  read: ReadRange,
  options: ClassOptions = {},
  size: ShardSize = SHARD_SIZE,
): Promise<ClassShard[]> {
  return plan(batch, read, options, size).catch(asBatchError);
}

async function plan(
  batch: Batch,
  read: ReadRange,
  options: ClassOptions,
  size: ShardSize,
): Promise<ClassShard[]> {
  const { download, layout, ...given } = await partsOf(batch, read, options);
  const builtIn = !given.set && given.problem && (await options.programs?.(given.problem));
  const parts = builtIn ? { ...given, set: { shards: await planBatch(builtIn, read) } } : given;
  const roster = parts.roster && (await readRoster(await readMember(parts.roster, read)));
  const match = roster && matcherFor(roster);
  const members = download.members.filter((member) => !options.isTeachers?.(member));
  const found = await findHandins(download.name, members, {
    read,
    layout,
    keepsPaths: options.programs !== undefined,
    isOnRoster: (student) => match?.({ student }) !== undefined,
  });
  const { handins, warnings } = enrol(found.handins, roster);
  if (handins.length === 0) throw new BatchError(`${download.name || batch.name} holds no hand-ins yet.`);
  if (handins.length > LIMITS.students)
    throw new BatchError(
      `The class has more than ${countInWords(LIMITS.students)} students. Score it by section.`,
    );

  const kind = options.programs ? 'programs' : parts.set ? 'answers' : 'tests';
  const platforms = new Set(found.handins.flatMap(({ platform }) => platform ?? []));
  const about = {
    ...parts,
    roster: roster?.file,
    batch: batch.name,
    kind,
    platform: [...platforms].join(', ') || undefined,
    strays: found.strays.slice(0, MOST_STRAYS),
  } as const;
  if (!parts.set && !parts.problem)
    throw new BatchError('Name the problem that the students worked on, with --problem or as "problem".');
  if (!parts.set && parts.weights)
    throw new BatchError('Weights are for the folders of a set of boards, and none is given.');
  const set = parts.set && (await readBoardSet({ ...about, set: parts.set }, read));
  if (set && set.cases.length * handins.length > LIMITS.classAnswers)
    throw new BatchError(
      `Students times boards may be ${countInWords(LIMITS.classAnswers)} at most. Score the class by section.`,
    );
  const assignment = {
    ...about,
    problem: set ? set.problem : parts.problem,
    warnings: [...(set?.warnings ?? []), ...found.warnings, ...warnings],
  };
  return inShards(
    handins.map((handin) => withOwnFiles(handin, kind)),
    size,
    sizeOf,
  ).map((some) => ({ assignment, handins: some }));
}

type Parts = Pick<Assignment, 'problem' | 'set' | 'weights'> & {
  readonly roster?: Member;
  readonly layout?: string;
  readonly download: Listing;
};

async function partsOf(batch: Batch, read: ReadRange, options: ClassOptions): Promise<Parts> {
  const folders = (batch.folders ?? []).map((path) => ({ path, key: '', etag: '', size: 0 }));
  const listed = [...(await listBatch(batch, read, true)), ...folders];
  const set = options.boards && {
    shards: await planBatch(options.boards, read),
    pathProblem: options.boards.pathProblem,
  };
  const { problem, weights, roster, layout } = options;
  const file = isAlone(batch) ? undefined : settingsFileIn(listed);
  if (!file)
    return {
      problem,
      set,
      weights,
      roster,
      layout,
      download: { name: batch.name, members: listed, alone: false },
    };

  const settings = await readSettings(file, read);
  const top = file.path.slice(0, -SETTINGS_FILE.length);
  const members = listed.map((member) => ({ ...member, path: member.path.slice(top.length) }));
  const at = async (field: 'handins' | 'boards' | 'roster', typed: string): Promise<Listing> => {
    const listing = await listingAt(plainPath(field, typed), members, read);
    if (listing && (field !== 'roster' || listing.alone)) return listing;
    throw mistakeIn(
      field,
      `names ${quote(typed)}, and the batch has no such ${field === 'roster' ? 'file' : 'file or folder'}`,
    );
  };
  const ownSet = async (typed: string): Promise<Assignment['set']> => {
    const listing = await at('boards', typed);
    const files = listing.members.filter(({ path }) => !path.endsWith('/'));
    return {
      shards: await planListing({ ...listing, members: files }, read),
      pathProblem: problemInPath(typed),
    };
  };
  // Without `handins`, they are all that the settings do not name.
  const taken = [
    SETTINGS_FILE,
    ...(['boards', 'roster'] as const).flatMap((field) =>
      settings[field] === undefined ? [] : plainPath(field, settings[field]),
    ),
  ];
  const rest = members.filter(
    ({ path }) => path !== '' && !taken.some((own) => path === own || path.startsWith(`${own}/`)),
  );
  const isAll = plainPath('handins', settings.handins ?? '') === '';
  return {
    problem: problem ?? settings.problem ?? problemInName(batch.name),
    set: set ?? (settings.boards === undefined ? undefined : await ownSet(settings.boards)),
    weights: weights ?? settings.weights,
    layout: layout ?? settings.layout,
    roster:
      roster ??
      (settings.roster === undefined ? undefined : (await at('roster', settings.roster)).members[0]),
    download: isAll
      ? { name: batch.name, members: rest, alone: false }
      : await at('handins', settings.handins ?? ''),
  };
}

/** One file past the limit is enough for a review, and keeps the shard small. */
function withOwnFiles(handin: HandIn, kind: Kind): HandIn {
  return {
    ...handin,
    files: withoutToolFolders(handin.files, kind === 'programs').slice(0, LIMITS.handinFiles + 1),
  };
}

function sizeOf({ files }: HandIn): ShardSize {
  return {
    bytes: files.reduce((sum, { size }) => sum + size, 0),
    files: Math.max(files.length, FILES_A_STUDENT),
  };
}
