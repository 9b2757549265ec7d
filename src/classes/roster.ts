// A class list: a platform's own, or any table with names or ids.
import type { TextFile } from '../batches/batch-file.js';
import { BatchError } from '../batches/errors.js';
import { readWholeTable } from '../batches/readers/rows.js';
import { decodingAdvice, UNDECODED } from '../text/decode.js';
import { PLATFORMS } from './platforms/index.js';
import { peopleInPlainRoster } from './platforms/plain-roster.js';
import type { Roster } from './platforms/platform.js';

export async function readRoster(file: TextFile): Promise<Roster> {
  const { separator, ...read } = await readWholeTable(file, { keepsSpaces: true });
  const rows = read.rows.map(({ cells }) => cells);
  const table = rows.map((cells) =>
    cells.map((cell) =>
      cell
        .trim()
        .replace(/^"(.*)"$/s, '$1')
        .normalize('NFC'),
    ),
  );
  const platform = PLATFORMS.find(({ peopleIn }) => peopleIn?.(table));
  const people = platform?.peopleIn?.(table) ?? peopleInPlainRoster(table);
  if (people.length === 0)
    throw new BatchError(
      `The roster ${file.path} lists nobody. Give it a column headed "name" or "id".${decodingAdvice(file.text)}`,
    );
  // A gradebook is written again as a whole.
  if ((platform ? file.text : people.map(({ aliases }) => aliases.join()).join()).includes(UNDECODED))
    throw new BatchError(`The roster ${file.path} could not be decoded.${decodingAdvice(file.text)}`);
  return { file, separator, rows, people, platform: platform?.name };
}
