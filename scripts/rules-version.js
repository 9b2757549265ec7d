import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** From a batch's files to its rows and scores. Pages, commands and the run protocol change no verdict. */
const GRADING_CODE = ['src/core/grading/pipeline.ts', 'src/core/reports/json.ts'];

/** An add-on that grades has all of that code behind a file of this name. */
const addOnsGradingCode = (root) =>
  (existsSync(join(root, 'src/addons')) ? readdirSync(join(root, 'src/addons')).sort() : [])
    .map((name) => `src/addons/${name}/results.ts`)
    .filter((file) => existsSync(join(root, file)));

/**
 * A hash of the code that grades, without its comments, types and layout, and of the versions of the libraries
 * that it uses. A run's id includes it, so a batch is graded again whenever its verdicts could differ.
 */
export async function rulesVersion(root, logLevel = 'warning') {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [...GRADING_CODE, ...addOnsGradingCode(root)],
    outdir: 'unused',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'none',
    // Neither tsconfig.json nor package.json has a say.
    tsconfigRaw: {},
    ignoreAnnotations: true,
    write: false,
    metafile: true,
    logLevel,
  });
  const libraries = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .flatMap(({ path }) => /^(?!node:)(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const versions = [...new Set(libraries)]
    .sort()
    .map(
      (name) => JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'), 'utf8')).version,
    );
  return hash('sha256', JSON.stringify([outputFiles.map(({ text }) => text), versions])).slice(0, 16);
}
