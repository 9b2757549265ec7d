import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addStretch, emptyTally, mergeTally, SAMPLE_A_VERDICT } from '../../src/grading/tally.js';

const stretches = fc.array(
  fc
    .tuple(
      fc.constantFrom(undefined, 'kim', 'lee'),
      fc.constantFrom('AC', 'WA'),
      fc.nat(150),
      fc.nat(60),
      fc.nat(),
    )
    .map(([folder, verdict, cases, files, tag]) => ({
      folder,
      cases: Array.from({ length: cases }, (_, index) => ({
        row: { id: `${tag}-${index}`, verdict },
        guessed: index === 0,
      })),
      ignored: Array.from({ length: files }, (_, index) => `${tag}-${index}.md`),
    })),
);

function tallyOf(some) {
  const tally = emptyTally();
  for (const stretch of some) addStretch(tally, stretch);
  return tally;
}

test('two tallies merge into the tally of both, and stay bounded', () => {
  const merges = (first, second) => {
    const merged = tallyOf(first);
    mergeTally(merged, JSON.parse(JSON.stringify(tallyOf(second))));
    expect(merged).toEqual(tallyOf([...first, ...second]));
    expect(merged.sample.length).toBeLessThanOrEqual(2 * SAMPLE_A_VERDICT);
    expect(merged.ignored).toHaveLength(Math.min(merged.ignoredCount, 100));
  };
  fc.assert(fc.property(stretches, stretches, merges), { numRuns: 60 });
});
