// From a download or an assignment to shards of hand-ins. Like a batch's, they are plain data.

import type { Batch } from '../../core/batches/batch.js';
import type { TextFile } from '../../core/batches/batch-file.js';
import { BatchError } from '../../core/batches/errors.js';
import { inShards, SHARD_SIZE, type ShardSize } from '../../core/batches/planning/plan.js';
import type { ReadRange } from '../../core/storage/store.js';
import type { Message } from '../../core/text/catalogue/message.js';
import { countInWords } from '../../core/text/figures.js';
import { asBatchError, openMember } from './assignment.js';
import { type BoardSet, guessingOn, type PlannedSet, planSet, readBoardSet } from './board-set.js';
import { type DecidedHandIn, withDecisions } from './decisions/assign.js';
import { settingsInForce } from './decisions/settings.js';
import { type Decision, decisionsIn, isDecisionsHeading, NO_DECISIONS } from './decisions/table.js';
import { findHandins } from './handins/download.js';
import { enrol } from './handins/enrol.js';
import { matcherFor } from './handins/match.js';
import { withoutToolFolders } from './handins/tool-folders.js';
import { CLASS_LIMITS } from './limits.js';
import { type ClassInputs, type ClassOptions, partsOf } from './parts.js';
import { isRosterHeading } from './platforms/plain-roster.js';
import type { HandIn } from './platforms/platform.js';
import { rosterIn } from './roster.js';
import type { AssignmentFacts, HandInKind, Weights } from './scores.js';
import { readTeachersTable } from './tables.js';

/** All that is the same for every student. */
export interface Assignment extends AssignmentFacts {
  readonly set?: PlannedSet;
  readonly fingerprint?: string;
  readonly weights?: Weights;
  readonly roster?: TextFile;
  readonly warnings: readonly Message[];
}

export interface ClassShard {
  readonly assignment: Assignment;
  readonly handins: readonly DecidedHandIn[];
}

const MOST_STRAYS = 1000;

/** Finding which mistakes a student's tests catch takes far longer than reading a file. */
const FILES_A_STUDENT = 16;

/** At least one shard. Rejects with a BatchError where the teacher has something to mend. */
export async function planClass(
  batch: Batch,
  read: ReadRange,
  options: ClassOptions = {},
  size: ShardSize = SHARD_SIZE,
): Promise<ClassShard[]> {
  const { assignment, handins } = await readClass(batch, read, options).catch(asBatchError);
  return inShards(handins, size, sizeOf).map((some) => ({ assignment, handins: some }));
}

async function readClass(batch: Batch, read: ReadRange, options: ClassOptions): Promise<ClassShard> {
  const stated = await partsOf(batch, read, options);
  const table = stated.decisions
    ? decisionsIn(await readTeachersTable(await openMember(stated.decisions, read), isDecisionsHeading))
    : NO_DECISIONS;
  const inForce = settingsInForce(options, table.settings, stated);
  const given = { ...stated, ...inForce.settings };
  const builtIn = !given.set && given.problem && (await options.programs?.boardsFor(given.problem));
  const parts = builtIn ? { ...given, set: await planSet(builtIn, read) } : given;
  const { handins, warnings, ...found } = await studentsOf(parts, table.decisions, read, options);
  const set = await setOf(parts, handins.length, read);
  const kind: HandInKind = options.programs ? 'programs' : set ? 'answers' : 'tests';
  const { weights, latePenalty, column, language, decisionsPath: decisions } = parts;
  const assignment = {
    ...found,
    batch: batch.name,
    kind,
    problem: set ? set.problem : parts.problem,
    set: parts.set,
    fingerprint: set?.fingerprint,
    ...(set && voidBoardsOf(set)),
    weights,
    latePenalty,
    settings: inForce.cells.length > 0 ? inForce.cells : undefined,
    column,
    language,
    decisions,
    warnings: [
      ...(set?.warnings ?? []),
      ...(set ? guessingOn(set, kind === 'programs') : []),
      ...warnings,
      ...table.warnings,
      ...inForce.warnings,
    ],
  };
  return { assignment, handins: handins.map((handin) => withOwnFiles(handin, kind)) };
}

type Students = Pick<Assignment, 'roster' | 'platform' | 'strays' | 'warnings'> & Pick<ClassShard, 'handins'>;

async function studentsOf(
  parts: ClassInputs,
  decisions: readonly Decision[],
  read: ReadRange,
  options: ClassOptions,
): Promise<Students> {
  const roster =
    parts.roster && rosterIn(await readTeachersTable(await openMember(parts.roster, read), isRosterHeading));
  const match = roster && matcherFor(roster);
  const members = parts.download.members.filter((member) => !options.isTeachers?.(member));
  const found = await findHandins(parts.download.name, members, {
    read,
    roster,
    layout: parts.layout,
    keepsPaths: options.programs !== undefined,
    isOnRoster: (student) => match?.({ student }) !== undefined,
  });
  const { handins, warnings } = enrol(found.handins, roster);
  if (handins.length === 0) throw new BatchError(`${parts.download.name} holds no hand-ins yet.`);
  if (handins.length > CLASS_LIMITS.students)
    throw new BatchError(
      `The class has more than ${countInWords(CLASS_LIMITS.students)} students. Score it by section.`,
    );
  return {
    handins: withDecisions(handins, decisions),
    roster: roster?.file,
    platform: [...new Set(found.handins.flatMap(({ platform }) => platform ?? []))].join(', ') || undefined,
    strays: found.strays.slice(0, MOST_STRAYS),
    warnings: [...found.warnings, ...warnings],
  };
}

/** Undefined where the students write tests. */
async function setOf(parts: ClassInputs, students: number, read: ReadRange): Promise<BoardSet | undefined> {
  if (!parts.set) {
    if (!parts.problem)
      throw new BatchError('Name the problem that the students worked on, with --problem or as "problem".');
    if (parts.weights)
      throw new BatchError('Weights are for the folders of a set of boards, and none is given.');
    if (parts.void?.length) throw new BatchError('Only the boards of a set can be void, and none is given.');
    return undefined;
  }
  const set = await readBoardSet({ ...parts, set: parts.set }, read);
  if (set.cases.length * students <= CLASS_LIMITS.classAnswers) return set;
  throw new BatchError(
    `Students times boards may be ${countInWords(CLASS_LIMITS.classAnswers)} at most. Score the class by section.`,
  );
}

function voidBoardsOf({ cases, voided }: BoardSet): Pick<Assignment, 'void' | 'voidNumbers'> {
  const boards = cases.flatMap(({ id }, place) => (voided.has(place) ? { id, number: place + 1 } : []));
  if (boards.length === 0) return {};
  return { void: boards.map(({ id }) => id), voidNumbers: boards.map(({ number }) => number) };
}

/** One file past the limit is enough for a review, and keeps the shard small. */
function withOwnFiles(handin: DecidedHandIn, kind: HandInKind): DecidedHandIn {
  return {
    ...handin,
    files: withoutToolFolders(handin.files, kind === 'programs').slice(0, CLASS_LIMITS.handinFiles + 1),
  };
}

function sizeOf({ files }: HandIn): ShardSize {
  return {
    bytes: files.reduce((sum, { size }) => sum + size, 0),
    files: Math.max(files.length, FILES_A_STUDENT),
  };
}
