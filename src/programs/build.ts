// From what the user typed, or a student handed in, to a program that can be run.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { GraderError } from '../errors.js';
import { withDraftName } from '../storage/atomic-file.js';
import { clip } from '../text/characters.js';
import { decode } from '../text/decode.js';
import { isHeader, type Language, languageOf } from './languages.js';
import { endAllPrograms, type Program, runProgram } from './run-program.js';
import { fileHint, isSource, MOST_SOURCE_BYTES, type SourceFile, withCompanions } from './sources.js';
import { findTool, onPath, type Tool } from './tools.js';

export interface RunSettings {
  readonly seconds: number;
  readonly isSandboxed: boolean;
}

/** What the compiler said of a source that it could not build. */
export interface BuildFailure {
  readonly message: string;
  readonly stderr: string;
}

export type Built = Program | BuildFailure;

const BUILD_SECONDS = 60;
const KEPT_WORDS = 2000;

/** Lends `use` the program that `command` means: a source file is built, and anything else is run as it is. */
export function withCommand<Result>(
  command: readonly string[],
  settings: RunSettings,
  use: (built: Built) => Promise<Result>,
): Promise<Result> {
  const [first = '', ...rest] = command;
  if (!isSourceToBuild(first)) return use(asItIs(command, settings)).finally(endAllPrograms);
  const main = readSource(first);
  const beside = readdirSync(dirname(first))
    .filter(isSource)
    .map((name) => join(dirname(first), name))
    .filter(isSmallFile);
  const withArguments = (built: Built): Built =>
    'command' in built ? { ...built, command: [...built.command, ...rest] } : built;
  return withSources(withCompanions(main, beside.map(readSource)), settings, (built) =>
    use(withArguments(built)),
  );
}

/** The first of `files` is the main one. They are built in a folder of their own, which goes afterwards. */
export function withSources<Result>(
  files: readonly SourceFile[],
  { seconds, isSandboxed }: RunSettings,
  use: (built: Built) => Promise<Result>,
): Promise<Result> {
  const language = languageOf(files[0]?.path ?? '') as Language;
  const tools = language.tools.map((names) => toolFor(language, names));
  const readable = tools.flatMap(({ needs }) => needs);
  return withDraftName(tmpdir(), async (folder) => {
    mkdirSync(folder, { mode: 0o700 });
    const sources = files.map(({ path, text }) => {
      // A name must not pass for an option of the compiler.
      const name = posix
        .basename(path)
        .replace(/^[-@]|[\\:]/g, '_')
        .replace(/\.\w+$/, (ending) => ending.toLowerCase());
      // It is written as UTF-8, whatever a comment in it says.
      const source = { name, text: text.replace(/^(#.*coding[:=]\s*)[-\w.]+/m, '$1utf-8') };
      return { ...source, name: (!isHeader(name) && language.fileName?.(source)) || name };
    });
    for (const { name, text } of sources) writeFileSync(join(folder, name), text);

    const command = [tools[0]?.path ?? '', ...language.build(sources.map(({ name }) => name))];
    const sandbox = isSandboxed ? { readable, writable: folder } : undefined;
    const { fault, errorsStart, output } = await runProgram(
      { command, seconds: BUILD_SECONDS, folder, sandbox },
      '',
    );
    if (fault)
      return use(
        failureOf(
          fault === 'TLE'
            ? `It took more than ${BUILD_SECONDS} s.`
            : `${errorsStart}${output}`.replaceAll(`${folder}/`, ''),
        ),
      );
    const [main = { name: '', text: '' }] = sources;
    return use({
      command: language.run(tools.at(-1)?.path ?? '', folder, main),
      seconds,
      folder: isSandboxed ? undefined : folder,
      sandbox: isSandboxed ? { readable: [...readable, folder] } : undefined,
      hint: fileHint(main.text),
    }).finally(endAllPrograms);
  });
}

function toolFor({ name, install }: Language, names: readonly string[]): Tool {
  for (const one of names) {
    const tool = findTool(one);
    if (tool) return tool;
  }
  throw new GraderError(`${name} source needs ${names[0]}, which is not on the PATH. Install ${install}.`);
}

function failureOf(words: string): BuildFailure {
  const lines = words.trim().split(/\r?\n/);
  const reason = lines.find((line) => /error\b|undefined reference/i.test(line)) ?? lines[0] ?? '';
  return {
    message: `The source does not build: ${clip(reason.trim(), 200)}`,
    stderr: clip(words.trim(), KEPT_WORDS),
  };
}

/** An executable script is a command, and chooses its own interpreter. */
export function isSourceToBuild(path: string): boolean {
  if (!languageOf(path) || !existsSync(path)) return false;
  if (!isSmallFile(path)) throw new GraderError(`${path} is no source file of 1 MB or less.`);
  const isExecutable = process.platform !== 'win32' && (statSync(path).mode & 0o111) !== 0;
  return !(isExecutable && path.includes('/') && readSource(path).text.startsWith('#!'));
}

function isSmallFile(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size <= MOST_SOURCE_BYTES;
}

function readSource(path: string): SourceFile {
  return { path: basename(path), text: decode(readFileSync(path)) };
}

/** In a sandbox it sees the files and folders that its words name. */
function asItIs(command: readonly string[], { seconds, isSandboxed }: RunSettings): Program {
  const [name = '', ...rest] = command;
  refuseUnstartable(name);
  const source = command.find((word) => languageOf(word) && existsSync(word) && isSmallFile(word));
  const program = { command, seconds, hint: source && fileHint(readSource(source).text) };
  if (!isSandboxed) return program;
  const tool = findTool(name);
  if (!tool) throw new GraderError(`Cannot start "${name}": there is no such program.`);
  const named = rest.filter((word) => word !== '' && existsSync(word)).map((word) => resolve(word));
  return {
    ...program,
    command: [tool.path, ...rest],
    folder: process.cwd(),
    sandbox: { readable: [...tool.needs, ...named] },
  };
}

/** The system's own words for these two say that a file which is there is not. */
function refuseUnstartable(name: string): void {
  const path = onPath(name) ?? (process.platform === 'win32' ? onPath(name, ['.cmd', '.bat']) : undefined);
  const start = path && isSmallFile(path) ? readFileSync(path, 'latin1') : '';
  if (/\.(cmd|bat)$/i.test(path ?? name) && !start.startsWith('#!'))
    throw new GraderError(
      `Cannot start "${name}": a .cmd or .bat file needs the Windows shell. Give the command as: cmd /c ${name}`,
    );
  if (/^#![^\n]*\r\n/.test(start) && !/^#![^\n]*\s-\S*[ \t]*\r\n/.test(start))
    throw new GraderError(
      `Cannot start "${name}": its #! line ends in CR, as Windows saves it. Save it with LF line ends, or name its interpreter first.`,
    );
}
