// The class's table, which sorts and filters. Paper gets all of it.
import { Component, type VNode } from 'preact';
import { shown } from '../../../core/reports/page/element.js';
import { words as common } from '../../../core/reports/page/words.js';
import { countInWords } from '../../../core/text/figures.js';
import type { DecisionCells } from '../decisions/cells.js';
import { foldedWords, nameOf, wordsOf } from '../names.js';
import { detailOf } from '../reports/wording.js';
import type { StudentScore } from '../scores.js';
import { isChanged, rowOf } from './decisions.js';
import { asDecided } from './outlook.js';
import { Section } from './parts.js';
import { type Column, type Kind, type Student, setState, state, students } from './state.js';
import { isSameRow } from './store.js';
import { nameLink, scoreView } from './students.js';
import { scoreWords, words } from './words.js';

const KINDS: Readonly<Record<Kind, (entry: StudentScore) => unknown>> = {
  all: () => true,
  review: (entry) => asDecided(entry).status === 'review',
  missing: (entry) => asDecided(entry).status === 'missing',
  late: ({ late }) => late,
  draft: ({ draft }) => draft,
  decided: (entry) => !isSameRow(rowOf(entry)),
};

/** Names that are hidden must not be put in order. */
const SORT_KEYS: Readonly<Record<Column, (student: Student) => number | string>> = {
  name: ({ alias, place }) => (state.hidesNames ? alias : place),
  score: ({ entry }) => asDecided(entry).score ?? -1,
  detail: ({ entry }) => detailFor(asDecided(entry)),
};

function detailFor(entry: StudentScore): string {
  const { total, counts, groups, caught, missed, status, files } = entry;
  const marks = { student: '', total, counts, groups, caught, missed, status, files };
  return detailOf(state.hidesNames ? marks : entry, scoreWords);
}

function sorted(some: readonly Student[]): Student[] {
  const compare = (one: number | string, other: number | string): number =>
    typeof one === 'string' ? one.localeCompare(`${other}`) : one - Number(other);
  return some
    .map((student) => ({ student, key: SORT_KEYS[state.column](student), name: SORT_KEYS.name(student) }))
    .sort((one, other) => state.direction * compare(one.key, other.key) || compare(one.name, other.name))
    .map(({ student }) => student);
}

const namesOf = ({ entry }: Student): string =>
  [nameOf(entry), entry.student, entry.studentNumber, entry.group].join(' ');

/** Digits with a zero in front are the end of a number, if anyone's ends so. */
function found(search: string): readonly Student[] {
  return wordsOf(search).reduce((some, word) => {
    const ending = /^0\d+$/.test(word)
      ? some.filter((student) =>
          namesOf(student)
            .match(/\d+/g)
            ?.some((number) => number.endsWith(word)),
        )
      : [];
    const [folded = ''] = foldedWords(word);
    return ending.length > 0
      ? ending
      : some.filter((student) => foldedWords(namesOf(student)).join(' ').includes(folded));
  }, students);
}

export function Students({ isStill }: { isStill?: boolean }): VNode {
  const some = isStill ? students : found(state.search).filter(({ entry }) => KINDS[state.kind](entry));
  const headingOf = (column: Column): VNode => {
    const isChosen = column === state.column;
    const choose = (): void => setState({ column, direction: isChosen ? -state.direction : 1 });
    return (
      <th scope="col" aria-sort={isChosen ? (state.direction > 0 ? 'ascending' : 'descending') : undefined}>
        {isStill ? (
          words.columns[column]
        ) : (
          <button type="button" onClick={choose}>
            {words.columns[column]}
          </button>
        )}
      </th>
    );
  };
  return (
    <Section id="students" title={words.students}>
      {!isStill && <Filters count={some.length} />}
      <table>
        <thead>
          <tr>{(Object.keys(SORT_KEYS) as Column[]).map(headingOf)}</tr>
        </thead>
        <tbody>
          {sorted(some).map((student) => (
            <Line
              key={student.place}
              student={student}
              row={rowOf(student.entry)}
              hidesNames={state.hidesNames}
            />
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Filters({ count }: { count: number }): VNode {
  const choiceOf = (kind: Kind): VNode => {
    const total = students.filter(({ entry }) => KINDS[kind](entry)).length;
    return (
      <label hidden={total === 0 && state.kind !== kind}>
        <input type="radio" name="kind" checked={state.kind === kind} onChange={() => setState({ kind })} />
        {` ${words.kinds[kind]} ${countInWords(total)}`}
      </label>
    );
  };
  return (
    <form id="filters" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <fieldset>{(Object.keys(KINDS) as Kind[]).map(choiceOf)}</fieldset>
      <input
        type="search"
        value={state.search}
        hidden={state.hidesNames}
        placeholder={words.searchHint}
        aria-label={common.search}
        onInput={({ currentTarget }) => setState({ search: currentTarget.value })}
      />
      <output>{words.shownStudents(count)}</output>
    </form>
  );
}

interface LineProps {
  readonly student: Student;
  readonly row: DecisionCells;
  readonly hidesNames: boolean;
}

/** There are thousands, so each is drawn again only if what it shows has changed. */
class Line extends Component<LineProps> {
  override shouldComponentUpdate({ row, hidesNames }: LineProps): boolean {
    return row !== this.props.row || hidesNames !== this.props.hidesNames;
  }

  render({ student }: LineProps): VNode {
    const entry = asDecided(student.entry);
    return (
      <tr>
        <th scope="row">{nameLink(student)}</th>
        <td>{scoreView(entry)}</td>
        <td>
          {`${shown(detailFor(entry))} `}
          {isChanged(student.entry) && <span class="badge good">{words.pending}</span>}
        </td>
      </tr>
    );
  }
}
