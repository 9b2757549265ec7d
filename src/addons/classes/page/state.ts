// All that the page shows comes from its data and from this one state.
import { pageData } from '../../../core/reports/page/element.js';
import type { DecisionCells } from '../decisions/cells.js';
import type { StudentScore } from '../scores.js';
import type { ClassData } from './data.js';
import { type Changes, changesOfOlderPages, openStore } from './store.js';
import type { words } from './words.js';

export interface Student {
  readonly entry: StudentScore;
  /** Among the class, from 0. */
  readonly place: number;
  /** The number that stands for the name. It follows the scores, so that it does not give away the roster's order. */
  readonly alias: number;
}

export type Field = keyof typeof words.fields;
export type Kind = keyof typeof words.kinds;
export type Column = keyof typeof words.columns;

/** What stands in a field, though it cannot be a decision. */
export interface Slip {
  readonly student: Student;
  readonly field: Field;
  readonly text: string;
}

interface State {
  readonly changes: Changes;
  readonly slips: readonly Slip[];
  /** The rows as they were when the field with the focus got it. A slip goes back to them. */
  readonly beforeTyping?: ReadonlyMap<StudentScore, DecisionCells>;
  readonly lastSave?: 'done' | 'refused';
  readonly hidesNames: boolean;
  /** The student who is shown alone. */
  readonly chosen?: Student;
  readonly kind: Kind;
  readonly search: string;
  readonly column: Column;
  readonly direction: number;
  /** How many items of each long list are drawn. */
  readonly drawn: Readonly<Record<string, number>>;
}

export const data = pageData<ClassData>();
export const students = studentsOf(data.students);
export const store = openStore(data);

export let state: State = {
  changes: new Map([...changesOfOlderPages(data), ...store.load()]),
  slips: [],
  hidesNames: history.state?.hidesNames === true,
  kind: 'all',
  search: '',
  column: 'name',
  direction: 1,
  drawn: {},
};

const listeners: (() => void)[] = [];

export function onState(listener: () => void): void {
  listeners.push(listener);
}

export function setState(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function studentsOf(entries: readonly StudentScore[]): Student[] {
  const ranked = entries.toSorted(
    (one, other) =>
      (other.score ?? -1) - (one.score ?? -1) || (one.handin ?? '').localeCompare(other.handin ?? ''),
  );
  const aliases = new Map(ranked.map((entry, rank) => [entry, rank + 1]));
  return entries.map((entry, place) => ({ entry, place, alias: aliases.get(entry) ?? 0 }));
}
