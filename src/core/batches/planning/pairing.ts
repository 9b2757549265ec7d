import { inNaturalOrder } from '../../text/natural-order.js';
import {
  type FileFormat,
  formatOf,
  mayAlsoBeBoard,
  PAIRING_KEYS,
  readTextName,
  type TextName,
} from './naming.js';

/** A file with the answer files that belong to it. */
export interface Pairing<File> {
  readonly format: FileFormat;
  readonly file: File;
  readonly answerFiles: readonly File[];
}

interface Named<File> {
  readonly file: File;
  readonly name: TextName;
}

const NONE: readonly never[] = [];

/** Pairs by names alone. Every file comes out, as a pairing's `file` or among its `answerFiles`. */
export function pairFiles<File extends { readonly path: string }>(files: readonly File[]): Pairing<File>[] {
  const pairings: Pairing<File>[] = [];
  let single: Named<File>[] = [];
  for (const file of files) {
    const format = formatOf(file.path);
    if (format === 'text') single.push({ file, name: readTextName(file.path) });
    else pairings.push({ format, file, answerFiles: NONE });
  }
  for (const keyOf of PAIRING_KEYS) {
    const groups = groupBy(single, keyOf);
    single = [];
    for (const group of groups) for (const one of pairGroup(group, pairings)) single.push(one);
  }
  for (const { file } of single) pairings.push({ format: 'text', file, answerFiles: NONE });
  return inNaturalOrder(withShownSamplesPaired(pairings), ({ file }) => file.path);
}

const SHOWN_SAMPLE = /\.(in|ans)\.(?:statement|download)$/;

/**
 * A problem package may show contestants `1.in.statement` in place of `1.in`, and `1.ans.statement` in place of
 * `1.ans`. Where it has only one of the two, that belongs with the other half of the plain sample.
 */
function withShownSamplesPaired<File extends { readonly path: string }>(
  pairings: readonly Pairing<File>[],
): readonly Pairing<File>[] {
  const halves = pairings.filter(
    ({ file, answerFiles }) => answerFiles.length === 0 && SHOWN_SAMPLE.test(file.path),
  );
  if (halves.length === 0) return pairings;
  const byPath = new Map(pairings.map((pairing) => [pairing.file.path, pairing]));
  const replaced = new Map<Pairing<File>, Pairing<File> | undefined>();
  for (const half of halves) {
    const plain = byPath.get(half.file.path.replace(SHOWN_SAMPLE, '.in'));
    if (!plain) continue;
    if (SHOWN_SAMPLE.exec(half.file.path)?.[1] === 'in')
      replaced.set(half, { ...half, answerFiles: plain.answerFiles });
    else {
      const { answerFiles } = replaced.get(plain) ?? plain;
      replaced.set(plain, { ...plain, answerFiles: [...answerFiles, half.file] }).set(half, undefined);
    }
  }
  return pairings.flatMap((pairing) => (replaced.has(pairing) ? (replaced.get(pairing) ?? []) : pairing));
}

/** Adds the pairings among files whose names match, and returns the files that are left single. */
function pairGroup<File extends { readonly path: string }>(
  named: Named<File>[],
  pairings: Pairing<File>[],
): readonly Named<File>[] {
  const isAnswer = ({ name }: Named<File>): boolean => name.role === 'answer';
  const group = named.length > 1 && named.every(isAnswer) ? named.map(asBoardIfItMayBe) : named;
  const answers = group.filter(isAnswer).map(({ file }) => file);
  if (answers.length === 0 || answers.length === group.length) return group;
  const answerFiles = answers.length > 1 ? inNaturalOrder(answers, ({ path }) => path) : answers;
  // A file that is named as a board comes before one whose name says nothing.
  const boardRole = group.some(({ name }) => name.role === 'board') ? 'board' : undefined;
  for (const { file, name } of group)
    if (name.role === boardRole) pairings.push({ format: 'text', file, answerFiles });
  return group.length === 2 ? NONE : group.filter((one) => !isAnswer(one) && one.name.role !== boardRole);
}

function asBoardIfItMayBe<File>(member: Named<File>): Named<File> {
  return mayAlsoBeBoard(member.name) ? { ...member, name: { ...member.name, role: 'board' } } : member;
}

function groupBy<File>(
  files: readonly Named<File>[],
  keyOf: (name: TextName) => string,
): Iterable<Named<File>[]> {
  const groups = new Map<string, Named<File>[]>();
  for (const file of files) {
    const key = keyOf(file.name);
    const group = groups.get(key);
    // Nearly every group is a pair, and a push would reserve room for 16 more in each.
    if (!group) groups.set(key, [file]);
    else if (group.length === 1) groups.set(key, [group[0] as Named<File>, file]);
    else group.push(file);
  }
  return groups.values();
}
