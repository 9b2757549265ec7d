import type { ZipEntry } from '../../batches/zip/write.js';
import { platformNamed } from '../../classes/platforms/index.js';
import type { ClassResults } from '../../classes/results.js';
import type { Scores, StudentScore } from '../../classes/scores.js';
import { feedbackPage } from './pages.js';

/** Leaves room in a file name of 255 bytes, in Hangul too. */
const LONGEST_NAME = 50;

/** A page for each hand-in. For a Moodle download, a zip of them can be uploaded as it is. */
export async function* feedbackFiles(
  results: ClassResults,
): AsyncGenerator<ZipEntry & { readonly text: string }> {
  const taken = new Set<string>();
  for await (const { entry, rows } of results.students()) {
    if (entry.status === 'missing') continue;
    let path = pathOf(results.scores, entry, '');
    // Windows and macOS take two names for one if only their letter case differs.
    for (let count = 2; taken.has(path.toLowerCase()); count++)
      path = pathOf(results.scores, entry, ` (${count})`);
    taken.add(path.toLowerCase());
    const text = feedbackPage(results.scores, entry, rows);
    yield { path, text, size: text.length, content: () => [Buffer.from(text)] };
  }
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
