import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** src/cli/bin.ts, with no command but `solve` inside. */
const BIN = {
  format: 'cjs',
  banner: {},
  plugins: [
    {
      name: 'solve-alone',
      setup: (plugin) =>
        plugin.onResolve({ filter: /./ }, ({ kind, path }) =>
          kind === 'dynamic-import' && !/\/(main|solve)\.js$/.test(path) ? { external: true } : undefined,
        ),
    },
  ],
};

export async function buildAll() {
  const shared = { ...NODE_BUNDLE, define: await constants('./worker.js'), write: false, metafile: true };
  const results = await Promise.all([
    build({ ...shared, entryPoints: ['handlers/*.ts'], outdir: 'dist/handlers' }),
    build({
      ...shared,
      define: await constants('../worker.js'),
      entryPoints: ['src/cli/main.ts'],
      outdir: 'dist/cli',
      splitting: true,
    }),
    build({ ...shared, ...BIN, entryPoints: ['src/cli/bin.ts'], outfile: 'dist/board-grader.cjs' }),
    build({ ...shared, entryPoints: ['src/index.ts'], outfile: 'dist/index.js' }),
    build({ ...shared, entryPoints: ['src/threads/worker.ts'], outfile: 'dist/worker.js' }),
  ]);
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  for (const { path, text } of outputs) save(path, inAscii(text));
  // Chunks are named after their content, so those of earlier builds would pile up.
  for (const path of readdirSync(join(root, 'dist/cli')).map((name) => join(root, 'dist/cli', name))) {
    if (path.endsWith('.js') && !outputs.some((output) => output.path === path))
      rmSync(path, { force: true });
  }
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
