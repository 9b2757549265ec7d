// How the class did: its scores, its hardest boards or mistakes, and who has boards in common.
import type { VNode } from 'preact';
import { type ProblemId, problemById } from '../../../core/puzzles/problems.js';
import { stillBoard } from '../../../core/reports/page/board-view.js';
import { element, shown } from '../../../core/reports/page/element.js';
import { gameOf } from '../../../core/reports/proofs.js';
import { commonWrongInWords, inOneLine } from '../reports/wording.js';
import type { BoardResult, Sharers } from '../scores.js';
import { asDecided } from './outlook.js';
import { Drawn, Portions, Section } from './parts.js';
import { data, type Student, setState, state, students } from './state.js';
import { nameFor, nameLink } from './students.js';
import { scoreWords, words } from './words.js';

const HARDEST = 6;
const SHARERS_AT_A_TIME = 10;

/** With more boards in common than this in the whole class, each finding starts closed. */
const MOST_OPEN = 40;

function drawing(problem: ProblemId | undefined, board: string): VNode {
  const draw = (): Node => {
    const game = problem && gameOf({ problem: problemById(problem), board });
    return game ? stillBoard(game) : element('pre', { className: 'picture' }, board);
  };
  return <Drawn draw={draw} />;
}

function tableOf(rows: readonly (readonly string[])[]): VNode {
  return (
    <table>
      {rows.map((cells, row) => (
        <tr key={row}>
          {cells.map((cell, column) => (
            <td key={column}>{shown(cell)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

/** A bar for each ten points, and one for full marks. */
export function Histogram(): VNode | false {
  const scores = data.students.flatMap((entry) => asDecided(entry).score ?? []);
  const counts = Array.from(
    { length: 11 },
    (_, ten) => scores.filter((score) => Math.floor(score / 10) === ten).length,
  );
  const bars = counts.map((count, ten) => {
    const label = words.bar(ten === 10 ? '100' : `${ten * 10}–${ten * 10 + 9}`, count);
    return (
      <li key={ten} title={label} aria-label={label}>
        <b>{count || ''}</b>
        <div style={{ '--share': `${count / Math.max(...counts)}` }} />
        {ten * 10}
      </li>
    );
  });
  return (
    scores.length > 1 && (
      <Section id="histogram" title={words.histogram}>
        <ol>{bars}</ol>
      </Section>
    )
  );
}

export function Boards(): VNode | false {
  const sentencesOf = (one: BoardResult): string[] => [
    scoreWords.right(one.right, one.total),
    words.answer(inOneLine(one.answer)),
    commonWrongInWords(one, scoreWords),
  ];
  const figures = data.boards
    .toSorted((one, other) => one.right / one.total - other.right / other.total)
    .slice(0, HARDEST)
    .filter(({ board }) => board)
    .map((one, place) => (
      <figure key={place}>
        <figcaption>{shown(one.id)}</figcaption>
        {drawing(one.problem, one.board ?? '')}
        <p class="note">{shown(sentencesOf(one).join('\n'))}</p>
      </figure>
    ));
  return (
    figures.length > 0 && (
      <Section id="boards" title={words.hardest}>
        <div class="gallery">{figures}</div>
        <details>
          <summary>{words.allBoards}</summary>
          {tableOf(data.boards.map((one) => [one.id, ...sentencesOf(one)]))}
        </details>
      </Section>
    )
  );
}

export function Mistakes(): VNode | false {
  const scored = data.students.filter(({ caught }) => caught).length;
  const rows = data.mistakes
    .toSorted((one, other) => one.caughtBy - other.caughtBy)
    .map(({ caughtBy, description }) => [words.caughtBy(caughtBy, scored), description]);
  return (
    rows.length > 0 && (
      <Section id="mistakes" title={words.mistakes}>
        {tableOf(rows)}
      </Section>
    )
  );
}

const groupOf = ({ places }: Sharers): Student[] => places.flatMap((place) => students[place] ?? []);
const sentenceOf = (one: Sharers): string => scoreWords.sharers(groupOf(one).map(nameFor), one.shared);

/** Paper gets the sentences alone. */
export function SharedBoards({ isStill }: { isStill?: boolean }): VNode | false {
  const { sharers } = data;
  const startsOpen = sharers.reduce((sum, { shared }) => sum + shared, 0) <= MOST_OPEN;
  const viewOf = (one: Sharers, place: number): VNode => {
    const name = `sharers ${place}`;
    const onToggle = (): void => setState({ drawn: { ...state.drawn, [name]: one.shared } });
    return (
      <details class="card" open={startsOpen} onToggle={onToggle}>
        <summary>{sentenceOf(one)}</summary>
        {(startsOpen || state.drawn[name]) && <SideBySide sharers={one} />}
      </details>
    );
  };
  return (
    sharers.length > 0 && (
      <Section id="sharers" title={words.sharers}>
        <p class="note">{words.sharersNote}</p>
        {isStill ? (
          tableOf(sharers.map((one) => [sentenceOf(one)]))
        ) : (
          <Portions name="sharers" items={sharers} size={SHARERS_AT_A_TIME} view={viewOf} />
        )}
      </Section>
    )
  );
}

function SideBySide({ sharers }: { sharers: Sharers }): VNode {
  const { boards, files, shared } = sharers;
  return (
    <div class="side-by-side">
      <table>
        <tr>
          {groupOf(sharers)
            .slice(0, boards[0]?.length ?? 0)
            .map((student) => (
              <th key={student.place} scope="col">
                {nameLink(student)}
              </th>
            ))}
        </tr>
        {boards.map((versions, row) => (
          <tr key={row}>
            {versions.map((board, column) => (
              <td key={column}>
                {drawing(data.problem, board)}
                <p class="note private">{shown(files?.[row]?.[column] ?? '')}</p>
              </td>
            ))}
          </tr>
        ))}
      </table>
      {shared > boards.length && <p class="note">{words.notDrawn(shared - boards.length)}</p>}
    </div>
  );
}
