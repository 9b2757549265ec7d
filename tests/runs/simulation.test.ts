import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { newFolder } from '../support/files.js';
import { simulate } from './simulation.js';

const SCHEDULES = 3000;

const ENTRY = `
  export { handleNotices, handleTasks } from './src/bucket/runs/deliveries.js';
  export { sweep } from './src/bucket/runs/sweep.js';
  export { InputVersion } from './src/bucket/layout/input.js';
  export { ObjectChanged } from './src/storage/store.js';`;

/** The real code, with one piece of one file in src/bucket/runs replaced. */
async function bundle(file = '', right = '', wrong = '') {
  const onLoad = ({ path }) => {
    if (basename(path) !== file) return undefined;
    const source = readFileSync(path, 'utf8');
    expect(source).toMatch(right);
    return { contents: source.replace(right, wrong), loader: 'ts' };
  };
  const outfile = join(newFolder(), 'runs.cjs');
  await build({
    stdin: { contents: ENTRY, resolveDir: '.' },
    bundle: true,
    platform: 'node',
    outfile,
    define: { PAGE_SCRIPT: '""', PAGE_STYLE: '""' },
    plugins: [{ name: 'shortcut', setup: (plugin) => plugin.onLoad({ filter: /bucket.runs/ }, onLoad) }],
  });
  return createRequire(import.meta.url)(outfile);
}

async function firstBrokenPromise(code) {
  try {
    for (let seed = 0; seed < SCHEDULES; seed++) await simulate(code, seed);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

test(`the summary is whole throughout ${SCHEDULES} fault schedules, and ends up describing the latest input`, async () => {
  expect(await firstBrokenPromise(await bundle())).toBeUndefined();
});

test('sweeps bring every row back, whatever is deleted or damaged of the verdicts and the state', async () => {
  const code = await bundle();
  for (let seed = 0; seed < 600; seed++) expect(await simulate(code, seed, 4)).toBeUndefined();
});

test.each([
  [
    'only the first planner enqueues',
    'reconcile.ts',
    /await (pMap\(indexes, writeManifest, .*\));/,
    'if (await store.stat(manifestKey(run.id, 0))) return; $&',
  ],
  [
    'a finished shard stops at once',
    'work.ts',
    /const wasFinished = .*;/,
    "$& if (wasFinished) return 'queued';",
  ],
  [
    'the input is checked before the summary is read',
    'publish.ts',
    /(.*await readSummary.*\n)(.*await currentInput.*\n)/,
    '$2$1',
  ],
  ['the summary has no generation', 'publish.ts', /const generation = .*;/, 'const generation = 1;'],
  [
    'a summary that names the run is not written again',
    'publish.ts',
    /const isRepeat = .*;/,
    '$& if (isRepeat) return current;',
  ],
  [
    'the summary is written unconditionally',
    'publish.ts',
    /const condition = .*;/,
    'const condition = undefined;',
  ],
  [
    'the ticket is stored after the message is sent',
    'reconcile.ts',
    /(.*put\(ticketKey.*\n)(.*queue\.send.*\n)/,
    '$2$1',
  ],
])('the simulation fails if %s', async (_, file, right, wrong) => {
  const broken = await firstBrokenPromise(await bundle(file, right, wrong));
  expect(broken).toMatch(/^Seed \d+: the summary ends up describing the latest input/);
});
