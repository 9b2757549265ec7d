// The scores as the roster's platform takes them.
import { stringify } from 'csv-stringify/sync';
import { platformNamed } from '../../classes/platforms/index.js';
import type { Roster } from '../../classes/platforms/platform.js';
import type { ClassResults } from '../../classes/results.js';
import { readRoster } from '../../classes/roster.js';
import { GraderError } from '../../errors.js';

/** `earlier` is the gradebook that this one replaces. */
export async function gradebookOf({ scores, roster: file }: ClassResults, earlier?: Roster): Promise<string> {
  const roster = file && (await readRoster(file));
  const write = platformNamed(roster?.platform)?.gradebook;
  if (!roster || !write)
    throw new GraderError(
      "--gradebook needs Moodle's grading worksheet or Canvas's export as the roster. For any other class, use --format csv.",
    );
  const rows = write(roster, scores, earlier?.platform === roster.platform ? earlier : undefined);
  return stringify(rows as string[][], {
    bom: roster.file.untidiness.includes('byteOrderMark'),
    delimiter: roster.separator,
    record_delimiter: roster.file.text.includes('\r\n') ? 'windows' : 'unix',
    quoted_match: '\n',
  });
}
