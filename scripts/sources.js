// What there is to build, as the folders say. No list here has to follow a new command, page or library.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const root = fileURLToPath(new URL('..', import.meta.url));

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .sort();
const sources = filesIn('src');

export const nameOf = (file) => posix.basename(file, '.ts');

export const HANDLERS = filesIn('handlers');
export const COMMANDS = sources.filter((file) => /\/cli\/commands\/[\w-]+\.ts$/.test(file));

/** What the handlers run for an add-on's kind of batch. */
export const STEPS = sources.filter((file) => /^src\/addons\/[^/]+\/bucket\/run\.ts$/.test(file));

/** Each has a main.ts and a style.css, and goes by the name of the folder that it lies in. */
export const PAGES = sources.filter((file) => file.endsWith('/page/main.ts')).map(posix.dirname);

/** Large modules without state, each of which gets a file of its own. */
export const LAZY_MODULES = sources.filter((file) => file.endsWith('.lazy.ts'));

/** A hash of everything that a build is made from, as it is now. */
export function sourceHash() {
  const hash = createHash('sha256');
  for (const file of ['package.json', ...['src', 'handlers', 'scripts'].flatMap(filesIn)])
    if (statSync(join(root, file), { throwIfNoEntry: false })?.isFile())
      hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** The packages that the source uses, though no entry point and no command needs them in order to start. */
export async function lazyPackages(entryPoints) {
  const options = {
    absWorkingDir: root,
    bundle: true,
    packages: 'external',
    platform: 'node',
    outdir: 'unused',
  };
  const { inputs } = (
    await build({ ...options, entryPoints, write: false, metafile: true, logLevel: 'error' })
  ).metafile;
  const atStart = new Set([...entryPoints, ...COMMANDS]);
  for (const file of atStart) {
    for (const { path, kind } of inputs[file]?.imports ?? [])
      if (kind === 'import-statement') atStart.add(path);
  }
  const imports = Object.entries(inputs).flatMap(([file, { imports }]) =>
    LAZY_MODULES.includes(file) ? [] : imports,
  );
  const packages = imports.flatMap(({ path, external }) =>
    external && /^(?!node:)[@\w]/.test(path) ? path : [],
  );
  return [...new Set(packages)].filter((name) => !atStart.has(name)).sort();
}
