import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addChunk, emptyTally, mergeTally, SAMPLE_A_VERDICT } from '../../src/grading/tally.js';

const chunks = fc.array(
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
      items: Array.from({ length: cases }, (_, index) => ({
        row: {
          id: `${tag}-${index}`,
          problem: '13459',
          verdict,
          warnings: index % 3 ? undefined : ['untidy'],
        },
        guessed: index === 0,
      })),
      ignored: Array.from({ length: files }, (_, index) => ({
        path: `${tag}-${index}.md`,
        doubt: index % 2 ? { why: 'documentWithBoard', name: `${index}.md` } : undefined,
      })),
    })),
);

function tallyOf(some) {
  const tally = emptyTally();
  for (const chunk of some) addChunk(tally, chunk);
  return tally;
}

test('two tallies merge into the tally of both, and stay bounded', () => {
  const merges = (first, second) => {
    const merged = tallyOf(first);
    mergeTally(merged, JSON.parse(JSON.stringify(tallyOf(second))));
    expect(merged).toEqual(tallyOf([...first, ...second]));
    expect(merged.sample.length).toBeLessThanOrEqual(2 * SAMPLE_A_VERDICT);
    const { names, count } = merged.setAside.ignored;
    expect(names).toHaveLength(Math.min(count, 100));
  };
  fc.assert(fc.property(chunks, chunks, merges), { numRuns: 60 });
});
