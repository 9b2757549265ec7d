import { closeSync, lstatSync, mkdirSync, openSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import { type Batch, looseFile } from '../batches/batch.js';
import { LIMITS } from '../batches/limits.js';
import { problemInName } from '../batches/planning/named-problem.js';
import { formatOf, isZip } from '../batches/planning/naming.js';
import { writeZip, type ZipEntry } from '../batches/zip/write.js';
import { GraderError } from '../errors.js';
import type { Problem } from '../puzzles/problems.js';
import { type FileContent, withDraft, withDraftName } from '../storage/atomic-file.js';
import { concatBlocks, inMemory } from '../storage/blocks.js';
import { heedSignals } from '../storage/local-files.js';
import type { ReadRange } from '../storage/store.js';
import { inChunks } from '../text/chunks.js';
import { countInWords } from '../text/figures.js';
import { DISCRIMINATING_COUNT } from './discriminating.js';
import { generateBoards } from './generate.js';
import { handoutOf } from './handout.js';

export interface Suite {
  readonly problem: Problem;
  readonly count: number;
  readonly seed: string;
}

const RECORDS_A_PIECE = 256;

function* casesOf({
  problem,
  count,
  seed,
}: Suite): Generator<{ id: string; board: string; expected: string }> {
  const boards = generateBoards(problem, seed);
  for (let number = 1; number <= count; number++) {
    const { board, answer } = boards.next().value;
    yield { id: String(number).padStart(2, '0'), board, expected: answer };
  }
}

export async function* suiteAsJsonLines(suite: Suite): AsyncGenerator<string> {
  let lines: string[] = [];
  for (const { id, board, expected } of casesOf(suite)) {
    if (
      lines.push(`${JSON.stringify({ id, problem: suite.problem.id, board, expected })}\n`) < RECORDS_A_PIECE
    )
      continue;
    yield lines.join('');
    lines = [];
  }
  yield lines.join('');
}

/** The suite that `generate` writes by default, as a batch in memory. `read` goes on to serve all other files. */
export async function builtInSuite(
  problem: Problem,
  others: ReadRange,
): Promise<{ batch: Batch; read: ReadRange }> {
  const lines = suiteAsJsonLines({ problem, count: DISCRIMINATING_COUNT, seed: '1' });
  const [object, read] = inMemory(await concatBlocks(inChunks(lines)));
  const file = looseFile('suite.jsonl', object);
  return {
    batch: { name: `built-in suite of ${problem.id}`, file },
    read: (wanted, range) => (wanted.key === file.key ? read : others)(wanted, range),
  };
}

/** Saves by the ending of `out`: JSON Lines, a zip of pairs, or a folder of pairs. Nothing that exists is touched. */
export async function saveSuite(suite: Suite, out: string): Promise<void> {
  const isLines = formatOf(out) === 'jsonLines';
  const isFolder = !isLines && !isZip(out);
  if (isFolder && (formatOf(out) !== 'text' || /\.txt$/i.test(out))) {
    throw new GraderError(
      `${out} is no form that generate writes. Give --out a .jsonl file, a .zip file or a folder.`,
    );
  }
  if (!isLines && suite.count * 2 > LIMITS.files) {
    throw new GraderError(
      `A batch of pairs holds ${countInWords(LIMITS.files / 2)} cases at most. Give --out a .jsonl file.`,
    );
  }
  const existing = lstatSync(out, { throwIfNoEntry: false });
  if (existing && !(isFolder && existing.isDirectory() && readdirSync(out).length === 0)) {
    throw existsAlready(out);
  }

  // Pairs have nowhere but a name to keep their problem.
  const folder = problemInName(basename(resolve(out))) === suite.problem.id ? '' : `${suite.problem.id}/`;
  if (isFolder) return savePairs(pairsOf(suite, folder), out, existing !== undefined);
  const content = isLines ? inChunks(suiteAsJsonLines(suite)) : writeZip(zipEntriesOf(suite, folder));
  await createFile(out, content);
}

/** Before anything is written, so that a refusal leaves no half of the two. */
export function refuseHandout({ count }: Suite, path: string, out: string | undefined): void {
  if (count > LIMITS.handinCases)
    throw new GraderError(`A handout may have ${countInWords(LIMITS.handinCases)} boards at most.`);
  if (formatOf(path) !== 'text')
    throw new GraderError(`A handout is plain text. Name it ${parse(path).name}.txt.`);
  if (out !== undefined && `${resolve(path)}${sep}`.startsWith(resolve(out) + sep))
    throw new GraderError('Keep the handout outside the suite, where it would count as more boards.');
  if (lstatSync(path, { throwIfNoEntry: false })) throw existsAlready(path);
}

export function saveHandout(suite: Suite, path: string): Promise<void> {
  return createFile(path, handoutOf(suite.problem, casesOf(suite)));
}

function existsAlready(path: string): GraderError {
  return new GraderError(`${path} exists already, and generate never overwrites. Choose another name.`);
}

function createFile(out: string, content: FileContent): Promise<void> {
  return withDraft(out, content, (draft) => {
    // Claims the name first, in case something else has taken it meanwhile.
    closeSync(openSync(out, 'wx'));
    renameSync(draft, out);
  });
}

/** The files move to their place only once all are written. An empty folder is kept, since a shell may be in it. */
function savePairs(
  files: Iterable<[path: string, text: string]>,
  out: string,
  exists: boolean,
): Promise<void> {
  return withDraftName(exists ? out : dirname(resolve(out)), async (draft) => {
    for (const [path, text] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), text);
      await heedSignals();
    }
    if (!exists) renameSync(draft, out);
    else for (const name of readdirSync(draft)) renameSync(join(draft, name), join(out, name));
  });
}

function* pairsOf(suite: Suite, folder: string): Generator<[path: string, text: string]> {
  for (const { id, board, expected } of casesOf(suite)) {
    yield [`${folder}${id}.in`, board];
    yield [`${folder}${id}.out`, `${expected}\n`];
  }
}

function* zipEntriesOf(suite: Suite, folder: string): Generator<ZipEntry> {
  for (const [path, text] of pairsOf(suite, folder))
    yield { path, size: text.length, content: () => [Buffer.from(text)] };
}
