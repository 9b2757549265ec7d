// Who gets a page of feedback, and under which name.
import type { ZipEntry } from '../../../core/batches/zip/write.js';
import { groupBy } from '../../../core/text/group-by.js';
import { platformNamed } from '../platforms/index.js';
import { type ClassResults, studentsIn } from '../results.js';
import type { Scores, StudentScore } from '../scores.js';
import { feedbackPage, type Recipient } from './feedback-page.js';
import { maximumOf } from './gradebook.js';

/** Leaves room in a file name of 255 bytes, in Hangul too. */
const LONGEST_NAME = 50;

/** A page for each hand-in. For a Moodle download, a zip of them can be uploaded as it is. */
export async function* feedbackFiles(
  results: ClassResults,
  language = results.scores.language ?? 'en',
): AsyncGenerator<ZipEntry & { readonly text: string }> {
  const { scores, whole = scores } = results;
  const groups = groupBy(whole.students, ({ groupId }) => groupId);
  const shown = new Set(scores.students);
  const taken = new Set<string>();
  const maximum = await maximumOf(results);
  for await (const { entry: own, rows } of studentsIn(results)) {
    const members = (own.groupId !== undefined && groups.get(own.groupId)) || [own];
    // A group's page shows the cases of its first member who has any.
    const candidates = members.filter((member) => shown.has(member) && member.status !== 'missing');
    if (own !== (candidates.find(({ total }) => total) ?? candidates[0])) continue;
    const entry = own.groupId === undefined ? own : commonTo(members, own);
    let path = pathOf(scores, entry, '');
    // Windows and macOS take two names for one if only their letter case differs.
    for (let count = 2; taken.has(path.toLowerCase()); count++) path = pathOf(scores, entry, ` (${count})`);
    taken.add(path.toLowerCase());
    const text = feedbackPage(whole, { ...entry, maximum }, rows, language);
    yield { path, text, size: Buffer.byteLength(text), content: () => [Buffer.from(text)] };
  }
}

/** Every member reads a group's page, so it has nothing that holds for only some of them. */
function commonTo(members: readonly StudentScore[], first: StudentScore): Recipient {
  const personalOf = ({ score, decided, penalty, adjust, comment, daysLate }: StudentScore): string =>
    JSON.stringify([score, decided, penalty, adjust, comment, daysLate]);
  const common = {
    ...first,
    student: first.group ?? first.student,
    id: undefined,
    name: undefined,
    studentNumber: undefined,
  };
  if (members.every((member) => personalOf(member) === personalOf(first))) return common;
  const { score, decided, penalty, adjust, comment, daysLate, late, ...rest } = common;
  return { ...rest, score: first.computed, isUneven: true };
}

function pathOf({ platform }: Scores, entry: StudentScore, count: string): string {
  const { student, id } = entry;
  const name = fileName(student);
  const [path] = (platform ?? '')
    .split(', ')
    .flatMap((one) => platformNamed(one)?.feedbackPath?.(entry, name + count) ?? []);
  return path ?? `${name}${id === undefined || id === student ? '' : `_${fileName(id)}`}${count}.html`;
}

/** One name that is legal on every system, whatever the text. */
function fileName(text: string): string {
  const safe = [...text.replace(/[\\/:*?"<>|\p{C}]/gu, '-')]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^[.\s]+|[.\s]+$/g, '');
  return safe === '' || /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe) ? `student ${safe}`.trim() : safe;
}
