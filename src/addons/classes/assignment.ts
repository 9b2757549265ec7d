// An assignment's own settings in board-grader.json.

import * as z from 'zod/mini';
import type { Member } from '../../core/batches/batch.js';
import type { BatchFile } from '../../core/batches/batch-file.js';
import { BatchError, FileError } from '../../core/batches/errors.js';
import { openFiles } from '../../core/batches/open-files.js';
import { readSettingsFile, SETTINGS_FILE } from '../../core/batches/planning/settings.js';
import type { ProblemId } from '../../core/puzzles/problems.js';
import type { ReadRange } from '../../core/storage/store.js';
import { LANGUAGES, type Language } from '../../core/text/catalogue/languages.js';
import { ASSIGNMENT_KEYS } from './listing.js';
import type { ScoreOptions } from './scores.js';

export interface AssignmentSettings extends ScoreOptions {
  readonly ignore?: readonly string[];
  readonly handins?: string;
  readonly column?: string;
  readonly language?: Language;
}

const path = z.optional(z.string());
const schema = z.strictObject({
  format: z.optional(z.unknown()),
  problem: z.optional(z.custom<ProblemId>()),
  ignore: z.optional(z.array(z.string())),
  handins: path,
  boards: path,
  roster: path,
  layout: path,
  decisions: path,
  void: z.optional(z.array(z.union([z.string(), z.number()]))),
  latePenalty: z.optional(z.number().check(z.gte(0), z.lte(100))),
  column: z.optional(z.string()),
  language: z.optional(z.enum(LANGUAGES)),
  weights: z.optional(z.record(z.string(), z.number().check(z.gte(0)))),
});

export const PATH_RULE = 'a path inside the batch';
const RULES: Readonly<Record<string, string>> = {
  handins: PATH_RULE,
  boards: PATH_RULE,
  roster: PATH_RULE,
  layout: 'a pattern such as "*/{student}"',
  decisions: PATH_RULE,
  void: 'a list of ids of boards, such as ["07"]',
  latePenalty: 'a number of points from 0 to 100',
  column: 'the name of an assignment in Canvas, as text',
  language: LANGUAGES.join(' or '),
  weights: 'an object of numbers from 0 up, such as {"small":30,"large":70}',
};

export function mistakeIn(field: string, what: string): BatchError {
  return new BatchError(`In ${SETTINGS_FILE}, "${field}" ${what}.`);
}

export async function readSettings(file: Member, read: ReadRange): Promise<AssignmentSettings> {
  const { data, error } = schema.safeParse(await readSettingsFile(file, read, ASSIGNMENT_KEYS));
  if (data) return data;
  const [issue] = error.issues;
  if (issue?.code === 'unrecognized_keys')
    throw mistakeIn(String(issue.keys[0]), 'is a setting for a batch, and not for a class');
  const field = String(issue?.path[0]);
  throw mistakeIn(field, `must be ${RULES[field]}`);
}

export async function openMember(member: Member, read: ReadRange): Promise<BatchFile> {
  return (await openFiles([member], read))(member);
}

/** A fault of the teacher's own files is one of the whole assignment. */
export function asBatchError(error: unknown): never {
  throw error instanceof FileError ? new BatchError(error.wording) : error;
}
