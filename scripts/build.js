import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The constants that the source declares and the build fills in. Tests get the same. */
export async function constants(workerUrl = new URL('../dist/worker.cjs', import.meta.url).href) {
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

/** Each is split where the source imports on demand, so that no code is there twice and none is loaded in vain. */
const BUILDS = [
  { entryPoints: ['handlers/*.ts'], outdir: 'dist/handlers' },
  { entryPoints: { index: 'src/index.ts' }, outdir: 'dist', chunkNames: 'library/[name]-[hash]' },
  {
    entryPoints: { 'board-grader': 'src/cli/main.ts', worker: 'src/threads/worker.ts' },
    outdir: 'dist',
    chunkNames: 'command/[name]-[hash]',
    outExtension: { '.js': '.cjs' },
    banner: {},
  },
];

/** The command starts a fifth sooner as CommonJS, but esbuild splits only modules. So its files are converted. */
async function asCommonJs(module) {
  const { code } = await transform(module, {
    format: 'cjs',
    minifyWhitespace: true,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__url' },
  });
  const url = code.includes('__url') ? "const __url=require('node:url').pathToFileURL(__filename);" : '';
  // The exports come as getters, which would cost a twentieth of a large batch's time.
  return `${code.replace(/^(#!.*\n)?/, `$1'use strict';${url}`)}module.exports={__esModule:true,...module.exports};\n`;
}

export async function buildAll() {
  const define = await constants('../worker.cjs');
  const results = await Promise.all(
    BUILDS.map((options) =>
      build({ ...NODE_BUNDLE, define, splitting: true, write: false, metafile: true, ...options }),
    ),
  );
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  for (const { path, text } of files)
    save(path, inAscii(path.endsWith('.cjs') ? await asCommonJs(text) : text));
  removeOutdated(new Set(files.map(({ path }) => path)));
  save(join(root, 'dist/handlers/package.json'), '{ "type": "module" }\n');
  save(
    join(root, 'dist/THIRD-PARTY.txt'),
    licences(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
}

/** A chunk's name changes with its content, so earlier ones would pile up in the package. */
function removeOutdated(current) {
  for (const name of readdirSync(join(root, 'dist'), { recursive: true })) {
    const path = join(root, 'dist', name);
    if (/\.c?js$/.test(name) && !current.has(path)) rmSync(path, { force: true });
  }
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
