// Which board of the set a student means by a number, an id or the name of a file.
import { groupingFolders, readTextName } from '../../batches/planning/naming.js';
import { labelIn } from '../../batches/readers/text/answer-lines.js';
import type { SolvedCase } from '../../grading/cases.js';
import { plainCharacters } from '../../text/characters.js';
import { NeedsReview } from './marker.js';

/** Places in the set. */
export type Scope = readonly number[];

export class BoardNames {
  readonly all: Scope;
  /** Each end of an id, of a file's path and of a folder's, with the boards that it could mean. */
  readonly #scopes = new Map<string, Set<number>[]>();
  readonly #numbers: readonly (number | undefined)[];

  constructor(cases: readonly SolvedCase[]) {
    this.all = cases.map((_, index) => index);
    this.#numbers = cases.map(
      ({ id, entry }) => entry.label ?? (id.includes('#') ? undefined : labelIn(namesOf(id).at(-1))),
    );
    const byPath = new Map<string, Set<number>>();
    for (const [index, { id, entry }] of cases.entries()) {
      const file = namesOf(entry.where.file);
      const folders = file.slice(0, -1).map((_, depth) => file.slice(0, depth + 1));
      const own = entry.hasOwnId ? [[id.toLowerCase()], namesOf(id)] : [namesOf(id)];
      for (const path of [...own, file, ...folders].map((names) => names.join('/')))
        byPath.set(path, (byPath.get(path) ?? new Set()).add(index));
    }
    for (const [path, boards] of byPath) {
      for (const end of endsOf(path.split('/')))
        this.#scopes.set(end, [...(this.#scopes.get(end) ?? []), boards]);
    }
  }

  /** The boards of the one id, file or folder that `path` ends like. */
  scopeOf(path: string): Scope | undefined {
    const [scope, ...others] =
      endsOf(namesOf(path))
        .map((end) => this.#scopes.get(end))
        .find(Boolean) ?? [];
    return scope && others.length === 0 ? [...scope] : undefined;
  }

  /** The board whose id is exactly `name`, or ends in it. */
  boardOf(name: string): number | undefined {
    const [scope, ...others] =
      this.#scopes.get(name.toLowerCase()) ?? this.#scopes.get(namesOf(name).join('/')) ?? [];
    return scope?.size === 1 && others.length === 0 ? [...scope][0] : undefined;
  }

  /**
   * The boards that a file's labels mean: all by their place, or all by the numbers in their ids.
   * Undefined if neither holds for every label.
   */
  byLabels(labels: readonly number[], scope: Scope): number[] | undefined {
    const numbers = scope.map((index) => this.#numbers[index]);
    const hasNumbers = new Set(numbers).size === numbers.length && !numbers.includes(undefined);
    const [byPlace, byNumber] = [
      labels.map((label) => scope[label - 1]),
      labels.map((label) => scope[hasNumbers ? numbers.indexOf(label) : -1]),
    ].map((boards) => (boards.includes(undefined) ? undefined : (boards as number[])));
    if (byPlace && byNumber && byPlace.join() !== byNumber.join())
      throw new NeedsReview(
        'The numbers before the answers could count the boards from 1, or be those in their names.',
      );
    const countsFromZero =
      labels.length === scope.length && scope.every((_, place) => labels.includes(place));
    return (
      byPlace ?? byNumber ?? (countsFromZero ? labels.map((label) => scope[label] as number) : undefined)
    );
  }
}

/** `small/input01.txt` and `Small/output1.txt` are both `small`, `1`. */
function namesOf(path: string): string[] {
  const plain = plainCharacters(path).trim().toLowerCase().replaceAll('\\', '/');
  const stem = readTextName(plain.replace(/\.(csv|tsv|xlsx|jsonl?|md|html?)$/, '')).stem.replace(
    /^[\s._-]+|[\s._-]+$/g,
    '',
  );
  const names = [...groupingFolders(plain).map((folder) => folder.replace(/\.zip$/, '')), stem];
  return names.filter(Boolean).map((name) => name.replace(/(?<!\d)0+(?=\d)/g, ''));
}

/** The longest first. */
function endsOf(names: readonly string[]): string[] {
  return names.map((_, start) => names.slice(start).join('/'));
}
