// Matches hand-ins with the roster, so that each student has one entry and nobody vanishes.
import { namesInWords } from '../../text/figures.js';
import { inNaturalOrder } from '../../text/natural-order.js';
import type { Enrolled, Roster } from '../roster.js';
import type { HandIn } from './platforms.js';

/** Shorter ones, such as a row's number, turn up in file names by chance. */
const SHORTEST_ID_IN_A_NAME = 4;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Returns what finds the one person whom a hand-in's name or id means. */
export function matcherFor({
  people,
  platform,
}: Roster): (handin: Omit<HandIn, 'files'>) => Enrolled | undefined {
  const byId = new Map(people.map((person) => [person.id, person]));
  const byKey = new Map<string, Set<Enrolled>>();
  for (const person of people) {
    for (const words of person.aliases.map(wordsOf)) {
      // The family name may come first or last.
      const spellings = [
        words,
        [...words.slice(1), ...words.slice(0, 1)],
        [...words.slice(-1), ...words.slice(0, -1)],
      ];
      for (const key of spellings.map((spelling) => spelling.join('')))
        byKey.set(key, (byKey.get(key) ?? new Set()).add(person));
    }
  }
  const onlyOne = (keys: readonly string[]): Enrolled | undefined => {
    const [first, ...others] = keys.flatMap((key) => (key !== '' && byKey.get(key)) || []);
    const common = [...(first ?? [])].filter((person) => others.every((set) => set.has(person)));
    return common.length === 1 ? common[0] : undefined;
  };

  return (handin) => {
    if (platform !== undefined && handin.platform === platform) return byId.get(handin.id);
    const words = wordsOf(handin.student).slice(0, 12);
    // `20260003_Kim Minsu_hw1` holds an id and a name.
    const runs = words.flatMap((_, start) =>
      words.slice(start).map((_, index) => words.slice(start, start + index + 1).join('')),
    );
    const telling = runs.filter((run) => run.length >= SHORTEST_ID_IN_A_NAME || /^[가-힣]{2}/.test(run));
    return (
      onlyOne([words.join('')]) ??
      onlyOne(telling) ??
      onlyOne([wordsOf(handin.id ?? '').join('')].filter((id) => id.length >= SHORTEST_ID_IN_A_NAME))
    );
  };
}

/** A hand-in for each student, in natural order. One without files is missing. */
export function enrol(
  found: readonly HandIn[],
  roster: Roster | undefined,
): { handins: HandIn[]; warnings: string[] } {
  const match = roster && matcherFor(roster);
  const merged = new Map<unknown, HandIn>();
  const strangers = new Set<string>();
  let namedById = 0;
  for (const handin of found) {
    const person = match?.(handin);
    const key = person ?? (handin.id === undefined ? handin.student : `${handin.platform} ${handin.id}`);
    const earlier = merged.get(key);
    if (!person) strangers.add(handin.student);
    else if (handin.student === person.id) namedById++;
    const name = person?.name === (earlier ?? handin).student ? undefined : person?.name;
    const rosterId = roster?.platform && handin.platform !== roster.platform ? person?.id : undefined;
    merged.set(
      key,
      earlier
        ? { ...earlier, late: earlier.late ?? handin.late, files: [...earlier.files, ...handin.files] }
        : { ...handin, name, rosterId },
    );
  }
  for (const person of roster?.people ?? []) {
    if (merged.has(person) || person.isPlaceholder) continue;
    const student =
      (namedById * 2 > found.length ? person.id : person.name) ?? person.name ?? person.id ?? '';
    const id = roster?.platform && person.id;
    merged.set(person, {
      student,
      id,
      name: person.name === student ? undefined : person.name,
      platform: roster?.platform,
      files: [],
    });
  }

  const warnings: string[] = [];
  if (roster && strangers.size > 0)
    warnings.push(
      `Not on the roster, or on it more than once by that name: ${namesInWords([...strangers], strangers.size, 20)}.`,
    );
  const areLooseFiles = found.every(
    ({ platform, student, files }) => !platform && files.length === 1 && files[0]?.path.startsWith(student),
  );
  if (areLooseFiles && strangers.size > 0) {
    warnings.push(
      'Each student is named after a file. Google Classroom keeps the names that students gave their files, so for its downloads who wrote what is not known.',
    );
  }
  return {
    handins: inNaturalOrder([...merged.values()], ({ student, id }) => `${student}/${id ?? ''}`),
    warnings,
  };
}
