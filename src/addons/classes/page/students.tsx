// How a student is shown wherever they appear.
import type { VNode } from 'preact';
import { shown } from '../../../core/reports/page/element.js';
import { nameOf } from '../names.js';
import type { PreviewBoard } from '../preview.js';
import { evidenceInWords, inOneLine } from '../reports/wording.js';
import type { StudentScore } from '../scores.js';
import { data, type Student, state } from './state.js';
import { scoreWords, words } from './words.js';

/** More boards than this start folded. */
const MOST_LOST = 12;

export function nameFor({ entry, alias }: Student): string {
  return state.hidesNames ? words.alias(alias) : shown(nameOf(entry));
}

export function nameLink(student: Student): VNode {
  return <a href={`#student=${student.place + 1}`}>{nameFor(student)}</a>;
}

export function scoreView({ score, status }: StudentScore): VNode | string {
  if (score !== undefined) return `${score}`;
  if (status === 'scored') return <span class="note">{words.afterRun}</span>;
  return <span class={status === 'review' ? 'badge bad' : 'badge plain'}>{scoreWords.status[status]}</span>;
}

/** The student's own lines that caused a review, with the right answers, and what their files say. */
export function Evidence({ entry }: { entry: StudentScore }): VNode {
  const { evidence = [] } = entry;
  const { beside = [], lost = [], texts = [] } = data.previews[nameOf(entry)] ?? {};
  const lostInWords = ({ id, answer, expected }: PreviewBoard): string =>
    shown(words.lostBoard(id, inOneLine(answer), expected && inOneLine(expected)));
  const isChoice = texts.length > 1 && entry.status === 'review' && entry.reason !== 'lateness-unknown';
  return (
    <div class="private">
      {evidence.length > 0 && (
        <div class="errors evidence">
          {evidence.map((line, index) => {
            const board = beside[index];
            return (
              <div key={index}>
                <code>{shown(evidenceInWords(line))}</code>
                {board && <b>{shown(words.rightAnswer(board.id, inOneLine(board.answer)))}</b>}
              </div>
            );
          })}
        </div>
      )}
      {lost.length > 0 && (
        <details class="lost note" open={lost.length <= MOST_LOST}>
          <summary>{words.lostBoards}</summary>
          {lost.map(lostInWords).join(' · ')}
        </details>
      )}
      <div class="texts">
        {texts.map(({ path, text }) => (
          <details key={path} class="note" open={isChoice}>
            <summary>{shown(words.content(path))}</summary>
            <pre class="errors">{shown(text)}</pre>
          </details>
        ))}
      </div>
    </div>
  );
}
