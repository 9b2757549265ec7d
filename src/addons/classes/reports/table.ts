// The class's table as text, CSV and JSON.

import { csvLines } from '../../../core/reports/csv.js';
import { describeCase } from '../../../core/reports/text.js';
import { countInWords } from '../../../core/text/figures.js';
import { printableJson, visible } from '../../../core/text/terminal.js';
import { nameOf } from '../names.js';
import { type ClassResults, studentsIn } from '../results.js';
import type { Scores, StudentScore } from '../scores.js';
import { scores as words } from '../sentences/english/scores.js';
import { classInWords, commonWrongInWords, detailOf, evidenceInWords, warningsOf } from './wording.js';

const MOST_LISTED = 10;
const MOST_EVIDENCE = 4;
const MOST_SHARERS = 50;

/** Where only some students were asked for, their failures and missed mistakes follow their lines. */
export async function classText(results: ClassResults): Promise<string> {
  const { scores } = results;
  const showsCases = results.whole !== undefined;
  // The name comes after the score, so that names of any width leave the column straight.
  const linesOf = (entry: StudentScore): string[] => [
    visible(
      `${String(entry.score ?? entry.status).padStart(7)}  ${[nameOf(entry), detailOf(entry)].filter(Boolean).join(': ')}`,
    ),
    ...evidenceLines(entry, showsCases ? Infinity : MOST_EVIDENCE).map(
      (line) => `           ${visible(line)}`,
    ),
  ];
  const lines: string[] = [];
  if (showsCases) {
    for await (const { entry, rows } of studentsIn(results)) {
      const missed = scores.mistakes?.filter(({ name }) => entry.missed?.includes(name)) ?? [];
      lines.push(...linesOf(entry), ...entry.files.map((file) => `         ${visible(file)}`), '');
      const failures = entry.counterexample
        ? [entry.counterexample]
        : rows.filter(({ verdict }) => verdict !== 'AC');
      lines.push(...failures.flatMap((row) => describeCase(row, {})));
      lines.push(
        ...section(
          'Mistakes that the tests miss',
          missed.map(({ name, description }) => `${name}: ${description}`),
          Infinity,
        ),
      );
    }
  } else lines.push(...scores.students.flatMap(linesOf), '', ...hardest(scores));
  lines.push(...section('Boards in common', sharersInWords(results), 4 * MOST_LISTED));
  lines.push(...warningsOf(scores).warnings.map((warning) => `warning: ${visible(warning)}`));
  return `${[...lines, `${scores.status.toUpperCase()}  ${visible(scores.batch)}: ${classInWords(scores)}`].join('\n')}\n`;
}

function evidenceLines({ evidence = [], message = '', status }: StudentScore, most: number): string[] {
  const lines = (status === 'review' ? evidence : [])
    .filter(({ file, text }) => text !== '' || !message.includes(file))
    .map(evidenceInWords);
  return lines.length > most ? [...lines.slice(0, most - 1), `… and more, which --student shows`] : lines;
}

function hardest({ boards = [], mistakes = [], students }: Scores): string[] {
  // A student with a decided score may have no tests.
  const scored = students.filter(({ caught }) => caught).length;
  const missedBoards = boards
    .filter(({ right, total }) => right < total)
    .sort((one, other) => one.right - other.right);
  const missedMistakes = mistakes
    .filter(({ caughtBy }) => caughtBy < scored)
    .sort((one, other) => one.caughtBy - other.caughtBy);
  const boardLines = missedBoards.map((board) =>
    [`${board.id}: ${board.right} of ${board.total} right`, commonWrongInWords(board)]
      .filter(Boolean)
      .join(', '),
  );
  return [
    ...section('The hardest boards', boardLines),
    ...section(
      'The mistakes that fewest catch',
      missedMistakes.map(({ name, caughtBy }) => `${name}: ${caughtBy} of ${scored}`),
    ),
  ];
}

function sharersInWords({ scores, whole = scores }: ClassResults): string[] {
  const shown = new Set(scores.students);
  return (whole.sharers ?? []).flatMap(({ places, shared }) => {
    const group = places.flatMap((place) => whole.students[place] ?? []);
    return group.some((entry) => shown.has(entry)) ? words.sharers(group.map(nameOf), shared) : [];
  });
}

function section(title: string, lines: readonly string[], most = MOST_LISTED): string[] {
  const more =
    lines.length > most ? [`… and ${countInWords(lines.length - most)} more. --format html shows all.`] : [];
  return lines.length === 0
    ? []
    : [`${title}:`, ...[...lines.slice(0, most), ...more].map((line) => `    ${visible(line)}`), ''];
}

type CellOf = (entry: StudentScore) => string | number | boolean | undefined;

export function classCsv({ scores: { students, copies } }: ClassResults): string {
  const groups = students.find((entry) => entry.groups)?.groups ?? [];
  const sharing = new Map<string, string[]>();
  for (const { students: names, ids = names } of copies)
    for (const [index, id] of ids.entries())
      sharing.set(id, [
        ...(sharing.get(id) ?? []),
        ...names.slice(0, MOST_SHARERS).filter((_, other) => other !== index),
      ]);
  const columns: Readonly<Record<string, CellOf>> = {
    student: (entry) => entry.student,
    id: (entry) => entry.id ?? entry.rosterId,
    name: (entry) => entry.name,
    status: (entry) => entry.status,
    score: (entry) => entry.score,
    right: (entry) => entry.counts && (entry.counts.AC ?? 0),
    total: (entry) => entry.total,
    ...Object.fromEntries<CellOf>(
      groups.map(({ group }, index) => [`score ${group}`, (entry) => entry.groups?.[index]?.score]),
    ),
    caught: (entry) => entry.caught?.length,
    missed: (entry) => entry.missed?.join(' '),
    late: (entry) => entry.late && 'late',
    'shares boards with': (entry) => (sharing.get(entry.id ?? '') ?? sharing.get(entry.student))?.join(', '),
    message: (entry) => entry.message,
    files: (entry) => entry.files.join(', '),
    reason: (entry) => entry.reason,
    provisional: (entry) => entry.provisional,
    computed: (entry) => entry.computed,
    decided: (entry) => entry.decided,
    'days late': (entry) => entry.daysLate,
    penalty: (entry) => entry.penalty,
    adjust: (entry) => entry.adjust,
    draft: (entry) => entry.draft,
    group: (entry) => entry.group,
    'student number': (entry) => entry.studentNumber,
    comment: (entry) => entry.comment,
    handin: (entry) => entry.handin,
  };
  const rows = students.map((entry) => Object.values(columns).map((cellOf) => cellOf(entry)?.toString()));
  return csvLines([Object.keys(columns), ...rows], true);
}

export function classJson({ scores }: ClassResults): string {
  return printableJson(`${JSON.stringify(scores, null, 2)}\n`);
}
