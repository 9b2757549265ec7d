import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { rulesVersion } from './rules-version.js';
import {
  COMMANDS,
  HANDLERS,
  LAZY_MODULES,
  lazyPackages,
  nameOf,
  PAGES,
  root,
  STEPS,
  sourceHash,
} from './sources.js';

/** The files that went into the pages, for the licences of their libraries. */
const pageInputs = new Set();

/** A page's style sheet, and its script in each language. */
async function pageBundles(folder, logLevel) {
  const bundle = async (file, language) => {
    const entryPoints = [join(root, folder, file)];
    const options = { bundle: true, minify: true, write: false, target: 'es2022', charset: 'utf8', logLevel };
    const define = { LANGUAGE: `"${language}"` };
    const { outputFiles, metafile } = await build({
      ...options,
      entryPoints,
      define,
      absWorkingDir: root,
      metafile: true,
    });
    for (const input of Object.keys(metafile.inputs)) pageInputs.add(input);
    return outputFiles[0].text;
  };
  const [style, en, ko] = await Promise.all([
    bundle('style.css'),
    bundle('main.ts', 'en'),
    bundle('main.ts', 'ko'),
  ]);
  return [basename(dirname(folder)), { style, en, ko }];
}

/** The constants that the source declares and the build fills in. Tests get the same. */
export async function constants(
  workerUrl = new URL('../dist/commands/worker.cjs', import.meta.url).href,
  logLevel = 'warning',
) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    WORKER_URL: JSON.stringify(workerUrl),
    VERSION: JSON.stringify(version),
    RULES_VERSION: JSON.stringify(await rulesVersion(root, logLevel)),
    PAGE_BUNDLES: JSON.stringify(
      JSON.stringify(
        Object.fromEntries(await Promise.all(PAGES.map((folder) => pageBundles(folder, logLevel)))),
      ),
    ),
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
  // Node checks each literal with \p{…} at every start, at up to a millisecond each. A RegExp call waits until it is needed.
  supported: { 'regexp-unicode-property-escapes': false },
  // CommonJS dependencies require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

const COMMAND_ENTRY = 'src/app/command.ts';
const WORKER_ENTRY = 'src/core/threads/worker.ts';

/** A bundle starts the sooner the less it has, so the commands that need no class and no bucket have their own. */
const bundleOf = (command) =>
  ({ solve: 'solve', grade: 'grade', generate: 'search', stress: 'search' })[command] ?? 'batches';
const BUNDLE_OF_COMMAND = Object.fromEntries(COMMANDS.map(nameOf).map((name) => [name, bundleOf(name)]));

/** The SDK loads these only where the environment has no credentials, which on Lambda it always has. */
const SIGN_IN =
  /^@(aws-sdk\/credential-provider-(ini|sso|process|web-identity|http)|smithy\/credential-provider-imds)$/;

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

const sourceOf = ({ path, resolveDir }) =>
  path.startsWith('.')
    ? relative(root, join(resolveDir, path)).replaceAll('\\', '/').replace(/\.js$/, '.ts')
    : path;

const vendorNameOf = (source) =>
  SIGN_IN.test(source)
    ? 'aws-sign-in'
    : source.replace(/^(src\/|@)|(\.lazy\.ts|\.js)$/g, '').replaceAll('/', '-');

/** A library may bring its own version of a package, which ours cannot stand in for. */
function isOwnVersion({ path, importer }) {
  const folder = PACKAGE_FOLDER.exec(importer.replaceAll('\\', '/'))?.[0];
  const [name] = /^(@[^/]+\/)?[^/]*/.exec(path);
  return folder !== undefined && existsSync(join(folder, 'node_modules', name));
}

/** Has a bundle that lies one folder below dist/ take each of `vendors` from its file in dist/vendor/. */
const fromVendors = (vendors, onSignIn) => ({
  name: 'vendors',
  setup(plugin) {
    plugin.onResolve({ filter: /./ }, (asked) => {
      if (asked.namespace === 'vendor') return { path: asked.path, external: true };
      const source = sourceOf(asked);
      const isSignIn = onSignIn && SIGN_IN.test(source);
      if (isSignIn) onSignIn(source);
      return isSignIn || (vendors.includes(source) && !isOwnVersion(asked))
        ? { path: vendorNameOf(source), namespace: 'vendor' }
        : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: 'vendor' }, ({ path }) => ({
      contents: `module.exports = require('../vendor/${path}.cjs')`,
    }));
  },
});

/** Leaves out the modules that a bundle could load with `import()`, but never does. */
const leavingOut = (isUnused) => ({
  name: 'unused',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, (asked) =>
      asked.kind === 'dynamic-import' && isUnused(sourceOf(asked), asked.importer)
        ? { path: 'unused', namespace: 'unused' }
        : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
});

const isOfCommandLine = (source) => source.includes('/cli/');
const isOfKind = (_, importer) => basename(importer) === 'kind.ts';
const usesOfKind = (bundle, source) =>
  bundle === 'batches' || (bundle === 'grade' && nameOf(source) === 'advice');

const vendorFile = (name, contents, plugins) => ({
  stdin: { contents, resolveDir: root },
  outfile: `dist/vendor/${name}.cjs`,
  format: 'cjs',
  banner: {},
  plugins,
  minify: true,
});

/** A package's default export becomes the module itself, as Node hands a CommonJS module to `import`. */
const reexportOf = (source) =>
  source.startsWith('src/')
    ? `export * from './${source}'`
    : `const all = require('${source}'); module.exports = all.__esModule && all.default ? Object.assign(all.default, all) : all`;

/** One CommonJS file starts a third sooner than a tree of modules. */
const commandFile = (entry, name, define, plugins) => ({
  entryPoints: [entry],
  outfile: `dist/commands/${name}.cjs`,
  format: 'cjs',
  define: { ...define, 'import.meta.url': '__url' },
  banner: { js: "'use strict';const __url=require('node:url').pathToFileURL(__filename);" },
  plugins,
  minify: true,
});

/** Replaces each source file for which `codeFor` gives other code. */
const standingIn = (codeFor) => ({
  name: 'stand-ins',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, (asked) => {
      if (asked.namespace === 'stand-in') return { path: asked.path, external: true };
      return codeFor(sourceOf(asked)) ? { path: sourceOf(asked), namespace: 'stand-in' } : undefined;
    });
    plugin.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: codeFor(path) }));
  },
});

/**
 * The steps of an add-on's kind of batch have their own file, so that a cold start need not read them. That file borrows
 * the core from the handlers' file, since a second copy would have other classes of errors.
 */
async function buildHandlers(run, vendors) {
  const fileOf = (steps) => `${steps.split('/')[2]}.cjs`;
  const build = (options, codeFor) =>
    run({
      ...options,
      format: 'cjs',
      banner: { js: "'use strict';" },
      plugins: [leavingOut(isOfCommandLine), fromVendors(vendors), standingIn(codeFor)],
    });
  const borrowed = new Set();
  const borrow = (source) => {
    if (!source.startsWith('src/core/')) return undefined;
    borrowed.add(source);
    return `module.exports = require('./all.cjs').core['${source}']()`;
  };
  const addOns = await Promise.all(
    STEPS.map((steps) => build({ entryPoints: [steps], outfile: `dist/handlers/${fileOf(steps)}` }, borrow)),
  );
  const contents = [
    ...HANDLERS.map((file) => `export { handler as ${nameOf(file)} } from './${file}';`),
    // Through the observer, a local invocation learns how each batch came out.
    "export { observer } from './src/core/lambda/telemetry.ts';",
    `export const core = {${[...borrowed].sort().map((source) => `'${source}': () => require('./${source}')`)}};`,
  ].join('');
  const all = await build(
    { stdin: { contents, resolveDir: root }, outfile: 'dist/handlers/all.cjs' },
    (source) => (STEPS.includes(source) ? `module.exports = require('./${fileOf(source)}')` : undefined),
  );
  return [...addOns, all];
}

function fileOfVendor(source, vendors, onSignIn) {
  const others = vendors.filter((one) => one !== source);
  return vendorFile(vendorNameOf(source), reexportOf(source), [fromVendors(others, onSignIn)]);
}

function bundles(define, vendors) {
  return [
    {
      entryPoints: ['src/app/bin.ts'],
      outfile: 'dist/board-grader.cjs',
      format: 'cjs',
      banner: {},
      bundle: false,
    },
    ...[...new Set(Object.values(BUNDLE_OF_COMMAND))].map((bundle) =>
      commandFile(COMMAND_ENTRY, bundle, define, [
        leavingOut((source) => COMMANDS.includes(source) && bundleOf(nameOf(source)) !== bundle),
        leavingOut((source, importer) => isOfKind(source, importer) && !usesOfKind(bundle, source)),
        // No add-on has a part in `solve`, whose time is nearly all in starting.
        standingIn((source) => bundle === 'solve' && source === 'src/app/add-ons.ts' && 'export default []'),
        fromVendors(vendors),
      ]),
    ),
    commandFile(WORKER_ENTRY, 'worker', define, [fromVendors(vendors)]),
    // The library holds its own copy of the libraries, so that a program can bundle it.
    {
      entryPoints: { index: 'src/app/library.ts' },
      outdir: 'dist',
      splitting: true,
      minify: true,
      chunkNames: 'library/[name]-[hash]',
      plugins: [leavingOut(isOfCommandLine), leavingOut(isOfKind)],
    },
  ];
}

export const findVendors = async () => [
  ...LAZY_MODULES,
  ...(await lazyPackages([...HANDLERS, COMMAND_ENTRY])),
];

const constantsOfBundles = async (logLevel) => ({
  ...(await constants('../commands/worker.cjs', logLevel)),
  BUNDLE_OF_COMMAND: JSON.stringify(BUNDLE_OF_COMMAND),
});

/** Holds the hash of the source that all of dist/ was built from. */
const STAMP = join(root, 'dist/.source');

export async function buildIfChanged() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sourceHash()) await buildAll();
}

/** After a `buildAll`, renews only what the handlers run of the project's own code. It prints nothing. */
export async function rebuildHandlers(vendors) {
  await rm(STAMP, { force: true });
  const define = await constantsOfBundles('silent');
  const run = (options) => build({ ...NODE_BUNDLE, define, write: false, logLevel: 'silent', ...options });
  const own = LAZY_MODULES.filter((source) => !source.includes('aws-sdk'));
  const builds = [buildHandlers(run, vendors), ...own.map((source) => run(fileOfVendor(source, vendors)))];
  for (const { outputFiles } of (await Promise.all(builds)).flat())
    for (const { path, text } of outputFiles) save(path, inAscii(text));
}

export async function buildAll() {
  const stamp = sourceHash();
  const define = await constantsOfBundles();
  const run = (options) => build({ ...NODE_BUNDLE, define, write: false, metafile: true, ...options });
  const vendors = await findVendors();
  const signIn = new Set();
  const ownFile = (source) => fileOfVendor(source, vendors, (one) => signIn.add(one));
  const builds = [...vendors.map(ownFile), ...bundles(define, vendors)].map(run);
  const results = (await Promise.all([...builds, buildHandlers(run, vendors)])).flat();
  const providers = [...signIn].sort().map((name) => `export * from '${name}';`);
  results.push(await run(vendorFile('aws-sign-in', providers.join(''), [])));

  const files = results.flatMap(({ outputFiles }) => outputFiles);
  await rm(STAMP, { force: true });
  for (const { path, text } of files) save(path, inAscii(text));
  await removeOutdated(new Set(files.map(({ path }) => path)));
  for (const name of HANDLERS.map(nameOf))
    save(
      join(root, `dist/handlers/${name}.js`),
      `${NODE_BUNDLE.banner.js}export const handler=require('./all.cjs').${name};\n`,
    );
  save(join(root, 'dist/handlers/package.json'), '{ "type": "module" }\n');
  save(
    join(root, 'dist/THIRD-PARTY.txt'),
    licences([...pageInputs, ...results.flatMap(({ metafile }) => Object.keys(metafile.inputs))]),
  );
  save(STAMP, stamp);
}

/** A chunk's name changes with its content, so earlier ones would pile up in the package. */
async function removeOutdated(current) {
  for (const name of readdirSync(join(root, 'dist'), { recursive: true })) {
    const path = join(root, 'dist', name);
    if (/\.c?js$/.test(name) && !HANDLERS.map(nameOf).includes(basename(name, '.js')) && !current.has(path))
      await rm(path, { force: true });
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
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const packagesByText = new Map();
  for (const folder of [...folders].sort().map((path) => resolve(root, path))) {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), name]);
  }
  return [...packagesByText].map(([text, names]) => `== ${names.join(', ')}\n\n${text}\n`).join('\n');
}
