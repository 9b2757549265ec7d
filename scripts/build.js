import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The constants that the source declares and the build fills in. Tests get the same. */
export async function constants(workerUrl = new URL('../dist/worker.js', import.meta.url).href) {
  const bundle = async (entry) => {
    const options = {
      entryPoints: [join(root, 'src/reports/page', entry)],
      bundle: true,
      minify: true,
      write: false,
    };
    return JSON.stringify((await build({ ...options, target: 'es2022' })).outputFiles[0].text);
  };
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    WORKER_URL: JSON.stringify(workerUrl),
    VERSION: JSON.stringify(version),
    PAGE_SCRIPT: await bundle('main.ts'),
    PAGE_STYLE: await bundle('style.css'),
  };
}

export const NODE_BUNDLE = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  mainFields: ['module', 'main'],
  // Names stay, so that a stack trace in the logs can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  // CommonJS dependencies require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

const COMMANDS = readdirSync(join(root, 'src/cli/commands')).map((file) => basename(file, '.ts'));

/** The command line with no other command's code. One CommonJS file starts a fifth sooner than a tree of modules. */
const commandBundle = (name, define) => ({
  entryPoints: ['src/cli/main.ts'],
  outfile: `dist/commands/${name}.cjs`,
  format: 'cjs',
  define: { ...define, 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename);" },
  external: COMMANDS.filter((other) => other !== name).map((other) => `*/commands/${other}.js`),
});

export async function buildAll() {
  const define = { ...(await constants('../worker.js')), COMMANDS: JSON.stringify(COMMANDS) };
  const bundles = [
    { entryPoints: ['handlers/*.ts'], outdir: 'dist/handlers' },
    {
      entryPoints: ['src/cli/bin.ts'],
      outfile: 'dist/board-grader.cjs',
      format: 'cjs',
      banner: {},
      bundle: false,
    },
    ...COMMANDS.map((name) => commandBundle(name, define)),
    { entryPoints: ['src/index.ts'], outfile: 'dist/index.js', define: await constants('./worker.js') },
    { entryPoints: ['src/threads/worker.ts'], outfile: 'dist/worker.js' },
  ];
  const results = await Promise.all(
    bundles.map((bundle) => build({ ...NODE_BUNDLE, define, write: false, metafile: true, ...bundle })),
  );
  for (const { path, text } of results.flatMap(({ outputFiles }) => outputFiles)) save(path, inAscii(text));
  save(join(root, 'dist/handlers/package.json'), '{ "type": "module" }\n');
  save(
    join(root, 'dist/THIRD-PARTY.txt'),
    licences(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
}

/** esbuild leaves Hangul in regular expressions, and one such character makes Node read the whole bundle the slow way. */
function inAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Whole or not at all, since something may be running from dist/ during a build. */
function save(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(draft, path);
}

/** The licences of the bundled packages, each text once. */
function licences(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const packagesByText = new Map();
  for (const folder of [...folders].sort().map((relative) => join(root, relative))) {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), name]);
  }
  return [...packagesByText].map(([text, names]) => `== ${names.join(', ')}\n\n${text}\n`).join('\n');
}
