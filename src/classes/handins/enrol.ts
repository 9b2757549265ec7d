// Matches hand-ins with the roster, so that each student has one entry and nobody vanishes.
import { namesInWords } from '../../text/figures.js';
import { inNaturalOrder } from '../../text/natural-order.js';
import type { Enrolled, HandIn, Roster } from '../platforms/platform.js';

/** Shorter ones, such as a row's number, turn up in file names by chance. */
const SHORTEST_ID_IN_A_NAME = 4;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

interface Match {
  readonly person: Enrolled;
  /** The hand-in's name has more in it than the person's name or id. */
  readonly isLoose?: boolean;
}

/** Returns what finds the one person whom a hand-in's name or id means. */
export function matcherFor({
  people,
  platform,
}: Roster): (handin: Omit<HandIn, 'files'>) => Match | undefined {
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
    const words = wordsOf(handin.student).slice(0, 12);
    const isOurs = platform !== undefined && handin.platform === platform;
    const exact = isOurs ? byId.get(handin.id) : onlyOne([words.join('')]);
    if (exact || isOurs) return exact && { person: exact };
    // `20260003_Kim Minsu_hw1` holds an id and a name, and `김철수과제` begins with a name.
    const runs = words.flatMap((_, start) =>
      words.slice(start).map((_, index) => words.slice(start, start + index + 1).join('')),
    );
    const telling = [...runs, ...words.map((word) => word.slice(0, 3)), handin.id ?? ''].filter(
      (run) => run.length >= SHORTEST_ID_IN_A_NAME || /^[가-힣]{2}/.test(run),
    );
    const person = onlyOne(telling);
    const numbers = words.filter((word) => /^\d{6,}$/.test(word));
    const hasId = numbers.some((number) => person?.aliases.includes(number));
    const isAnothers = !hasId && numbers.some((number) => number.length === person?.id?.length);
    return person && !isAnothers ? { person, isLoose: !hasId } : undefined;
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
  const guesses: string[] = [];
  const matches = found.map((handin) => ({ handin, ...match?.(handin) }));
  for (const { handin, person: likely, isLoose } of matches.sort(
    (one, other) => +!!one.isLoose - +!!other.isLoose,
  )) {
    // `Jo Ann Lee` is somebody else, if Ann Lee has a hand-in of her own.
    const person = isLoose && merged.has(likely) ? undefined : likely;
    if (person && isLoose) guesses.push(`${handin.student} for ${person.name ?? person.id}`);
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
  if (guesses.length > 0)
    warnings.push(`Taken by a part of the name: ${namesInWords(guesses, guesses.length, 20)}.`);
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
