import type { MarkedStudent } from './mark.js';
import type { Copy } from './scores.js';

const FEWEST_SHARED = 3;

/** However large the class, a board that more students have is public. */
const MOST_HOLDERS = 20;

/** The pairs who share boards that few others have, those with the most first. */
export function copiesAmong(students: readonly MarkedStudent[]): Copy[] {
  const holders = new Map<string, number[]>();
  for (const [index, { boardKeys = [] }] of students.entries())
    for (const key of boardKeys) if (!holders.get(key)?.push(index)) holders.set(key, [index]);
  const size = students.filter(({ boardKeys }) => boardKeys).length;
  // Two may always share, three in a class of six or more, and beyond that a fifth of the class.
  const most = Math.min(Math.max(size < 6 ? 2 : 3, size / 5), MOST_HOLDERS);

  const shared = new Map<number, number>();
  for (const group of holders.values()) {
    if (group.length > most) continue;
    for (const [place, one] of group.entries()) {
      for (const pair of group.slice(place + 1).map((other) => one * students.length + other))
        shared.set(pair, (shared.get(pair) ?? 0) + 1);
    }
  }
  return [...shared]
    .filter(([, count]) => count >= FEWEST_SHARED)
    .sort(([pair, count], [otherPair, otherCount]) => otherCount - count || pair - otherPair)
    .map(([pair, count]) => {
      const [one, other] = [Math.floor(pair / students.length), pair % students.length].map(
        (index) => students[index]?.entry,
      );
      return {
        students: [one?.student ?? '', other?.student ?? ''],
        ids: one?.id && other?.id ? [one.id, other.id] : undefined,
        shared: count,
      };
    });
}
