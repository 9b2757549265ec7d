// Puts the students' marks together. The command and the handlers differ only in where they keep the rows.
import type { Batch } from '../../core/batches/batch.js';
import type { TextFile } from '../../core/batches/batch-file.js';
import { GraderError } from '../../core/errors.js';
import type { Row } from '../../core/grading/row.js';
import { problemById } from '../../core/puzzles/problems.js';
import type { ReadRange } from '../../core/storage/store.js';
import { codeOf } from '../../core/text/catalogue/message.js';
import { storedWarnings } from '../../core/text/catalogue/stored.js';
import { quote } from '../../core/text/characters.js';
import { testKitFor } from '../suites/kits/index.js';
import { copiesAmong } from './copies.js';
import { warningsOfDecisions } from './decisions/warnings.js';
import { type MarkedStudent, markerFor, markHandins } from './mark.js';
import type { Marked } from './marking/marker.js';
import { finderAmong, nameOf } from './names.js';
import type { ClassOptions } from './parts.js';
import { type Assignment, type ClassShard, planClass } from './plan.js';
import type { Preview } from './preview.js';
import { type BoardResult, type Scores, type StudentScore, statusOf } from './scores.js';

/** Every row of the class, student after student. It may be asked for more than once. */
type ClassRows = () => AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

type StudentRows = AsyncIterable<{ readonly entry: StudentScore; readonly rows: readonly Row[] }>;

/** All that the reports of a class are made from. */
export interface ClassResults {
  readonly scores: Scores;
  readonly rows: ClassRows;
  readonly roster?: TextFile;
  /** By the students' names, as the class's table shows them. */
  previews(): Promise<Readonly<Record<string, Preview>>>;
  /** The whole class, where `scores` has only some of it. */
  readonly whole?: Scores;
}

export async function scoreBatch(
  batch: Batch,
  read: ReadRange,
  options: ClassOptions,
  onStudent?: (done: number, total: number) => Promise<void>,
): Promise<ClassResults> {
  const shards = await planClass(batch, read, options);
  const { assignment } = shards[0] as ClassShard;
  const marker = await markerFor(assignment, read, options.programs?.markerFor);
  const total = shards.reduce((sum, { handins }) => sum + handins.length, 0);
  const marked: (MarkedStudent & { readonly rows: readonly Row[] })[] = [];
  const shared = new Map<string, Marked>();
  for (const shard of shards) {
    for await (const student of markHandins(shard, read, marker, shared)) {
      marked.push(student);
      await onStudent?.(marked.length, total);
    }
  }
  return gatherClass(assignment, marked, () => marked.map(({ rows }) => rows));
}

export async function gatherClass(
  assignment: Assignment,
  marked: readonly MarkedStudent[],
  rows: ClassRows,
): Promise<ClassResults> {
  const { batch, problem, kind, set, fingerprint, weights, roster, strays, warnings, ...facts } = assignment;
  const students = marked.map(({ entry }) => entry);
  const mistakes = kind === 'tests' && problem ? testKitFor(problemById(problem)).mistakes : undefined;
  const scores: Scores = {
    format: 1,
    batch,
    problem,
    kind,
    status: statusOf(students),
    set: fingerprint,
    ...facts,
    students,
    ...copiesAmong(marked),
    boards: kind === 'tests' ? undefined : await boardResults(byStudent(students, rows)),
    mistakes: mistakes?.map(({ name, description }) => ({
      name,
      description: description.english,
      ...codeOf(description),
      caughtBy: students.filter(({ caught }) => caught?.includes(name)).length,
    })),
    strays,
    warnings: [],
    ...storedWarnings([...warnings, ...warningsOfDecisions(students, assignment)]),
  };
  const previews = marked.flatMap(({ entry, preview }) =>
    preview ? [[nameOf(entry), preview] as const] : [],
  );
  return { scores, roster, rows, previews: async () => Object.fromEntries(previews) };
}

/** The same results with only the students whom `typed` names, by any of their names or ids. */
export function onlyStudent(results: ClassResults, typed: string): ClassResults {
  const { scores } = results;
  const students = finderAmong(scores.students)(typed);
  if (students.length === 0)
    throw new GraderError(
      `No student is ${quote(typed)}. Names look like ${quote(scores.students[0]?.student ?? '')}.`,
    );
  const copies = scores.copies.filter((copy) =>
    students.some(({ student, id }) => (copy.ids ?? copy.students).includes((copy.ids && id) || student)),
  );
  return {
    ...results,
    whole: scores,
    scores: {
      ...scores,
      status: statusOf(students),
      students,
      copies,
      sharers: undefined,
      boards: undefined,
      strays: [],
      warnings: [],
      warningCodes: undefined,
    },
  };
}

/** Each student of `scores`, with their rows. */
export async function* studentsIn({ scores, whole = scores, rows }: ClassResults): StudentRows {
  const shown = new Set(scores.students);
  for await (const one of byStudent(whole.students, rows)) if (shown.has(one.entry)) yield one;
}

async function* byStudent(students: readonly StudentScore[], rows: ClassRows): StudentRows {
  const chunks = (async function* () {
    yield* rows();
  })();
  let waiting: Row[] = [];
  for (const entry of students) {
    const { total = 0 } = entry;
    while (waiting.length < total) {
      const { value, done } = await chunks.next();
      if (done) throw new GraderError(`The rows of ${entry.student} are missing.`);
      waiting = waiting.concat(value);
    }
    yield { entry, rows: waiting.splice(0, total) };
  }
}

/** A student who answered the set has a row for each of its boards, in its order. */
async function boardResults(students: StudentRows): Promise<BoardResult[]> {
  const boards: { row: Row; right: number; total: number; wrong: Map<string, number> }[] = [];
  for await (const { rows } of students) {
    for (const [index, row] of rows.entries()) {
      if (row.answer === undefined) continue;
      boards[index] ??= { row, right: 0, total: 0, wrong: new Map() };
      const board = boards[index];
      const given = row.verdict === 'WA' ? (row.output ?? row.expected) : undefined;
      board.total++;
      if (row.verdict === 'AC') board.right++;
      if (given) board.wrong.set(given, (board.wrong.get(given) ?? 0) + 1);
    }
  }
  return boards.map(({ row, right, total, wrong }) => {
    const [answer = '', count = 0] = [...wrong].sort(([, one], [, other]) => other - one)[0] ?? [];
    return {
      id: row.id,
      answer: row.answer,
      right,
      total,
      commonWrong: count > 1 ? { answer, count } : undefined,
    };
  });
}
