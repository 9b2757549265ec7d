import { inNaturalOrder } from '../../text/natural-order.js';
import {
  type Format,
  formatOf,
  mayAlsoBeBoard,
  PAIRING_KEYS,
  readTextName,
  type TextName,
} from './naming.js';

/** A file with the answer files that belong to it. */
export interface Pairing<File> {
  readonly format: Format;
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
    for (const named of groups) {
      const lacksBoard = named.length > 1 && named.every(({ name }) => name.role === 'answer');
      const group = lacksBoard ? named.map(asBoardIfItMayBe) : named;
      const answers = group.filter(({ name }) => name.role === 'answer').map(({ file }) => file);
      const boardRole = group.some(({ name }) => name.role === 'board') ? 'board' : undefined;
      const isPaired = answers.length > 0 && answers.length < group.length;
      const answerFiles = answers.length > 1 ? inNaturalOrder(answers, ({ path }) => path) : answers.slice();
      for (const member of group) {
        if (isPaired && member.name.role === boardRole)
          pairings.push({ format: 'text', file: member.file, answerFiles });
        else if (!isPaired || member.name.role !== 'answer') single.push(member);
      }
    }
  }
  for (const { file } of single) pairings.push({ format: 'text', file, answerFiles: NONE });
  return inNaturalOrder(pairings, ({ file }) => file.path);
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
    // concat allocates the exact length, where push would reserve room for 16 more in every group.
    groups.set(key, groups.get(key)?.concat(file) ?? [file]);
  }
  return groups.values();
}
