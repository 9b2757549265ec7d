// The scores as the roster's platform takes them.
import { stringify } from 'csv-stringify/sync';
import { GraderError } from '../../../core/errors.js';
import { platformNamed } from '../platforms/index.js';
import type { Gradebook, GradebookRequest } from '../platforms/platform.js';
import type { ClassResults } from '../results.js';
import { platformTable, rosterIn } from '../roster.js';
import { type TeachersTable, tableIn } from '../tables.js';

interface GradebookOptions extends Pick<GradebookRequest, 'replacesGrades' | 'record'> {
  /** The gradebook that this one replaces. */
  readonly earlier?: TeachersTable;
}

/** The assignment's points on its platform, if they are known and not 100. */
export async function maximumOf({ scores, roster: file }: ClassResults): Promise<number | undefined> {
  const roster = file && rosterIn(await tableIn(file));
  const most = roster && platformNamed(roster.platform)?.maximum?.(roster, scores.column);
  return most && most !== 100 ? most : undefined;
}

export async function gradebookOf(
  { scores, whole, roster: file }: ClassResults,
  { earlier, ...options }: GradebookOptions = {},
): Promise<Omit<Gradebook, 'rows'> & { readonly text: string }> {
  const roster = file && rosterIn(await tableIn(file));
  const write = platformNamed(roster?.platform)?.gradebook;
  if (!roster || !write)
    throw new GraderError(
      "--gradebook needs Moodle's grading worksheet or Canvas's export as the roster. For any other class, use --format csv.",
    );
  const { rows, ...rest } = write({
    roster,
    scores,
    earlier: earlier && platformTable(earlier).rows,
    replacesRoster: earlier?.file.text === roster.file.text,
    isPartial: whole !== undefined,
    ...options,
  });
  const text = stringify(rows as string[][], {
    bom: roster.file.untidiness.includes('byteOrderMark'),
    delimiter: roster.separator,
    record_delimiter: roster.file.text.includes('\r\n') ? 'windows' : 'unix',
    quoted_match: '\n',
  });
  return { text, ...rest };
}
