// Which of some source files is the program, and what its text gives away.
import { posix } from 'node:path';
import { isHeader, type Language, languageOf, withoutComments } from './languages.js';

export interface SourceFile {
  /** With `/`. */
  readonly path: string;
  readonly text: string;
}

/** No solution comes near it. */
export const MOST_SOURCE_BYTES = 1024 * 1024;

export function isSource(path: string): boolean {
  return languageOf(path) !== undefined || isHeader(path);
}

/** One file if it is clear which to run; otherwise all that could be meant. */
export function mainCandidates(files: readonly SourceFile[]): SourceFile[] {
  const programs = files.filter(({ path }) => languageOf(path));
  const starts = programs.filter((file) => {
    const { main } = languageOf(file.path) as Language;
    return main
      ? main.test(withoutComments(file.text))
      : !programs.some((other) => other !== file && isUsedBy(file, other));
  });
  // One that has no main will say so when it is built.
  const distinct = [
    ...new Map((starts.length > 0 ? starts : programs).map((file) => [file.text.trim(), file])).values(),
  ];
  const named = distinct.filter(({ path }) => /^main$/i.test(posix.parse(path).name));
  return named.length === 1 ? named : distinct;
}

/** `main` first, then the files beside it that it needs, however indirectly. */
export function withCompanions(main: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const language = languageOf(main.path) as Language;
  const beside = files.filter(({ path, text }) => {
    const isOwn =
      isHeader(path) || (languageOf(path) === language && !language.main?.test(withoutComments(text)));
    return isOwn && path !== main.path && posix.dirname(path) === posix.dirname(main.path);
  });
  const needed = new Set([main]);
  for (const user of needed) for (const file of beside) if (isUsedBy(file, user, language)) needed.add(file);
  return [...needed];
}

function isUsedBy({ path }: SourceFile, user: SourceFile, language = languageOf(user.path)): boolean {
  const stem = posix.parse(path).name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return language?.uses(withoutComments(user.text), stem) === true;
}

/** Goes with each failure of a program that reads a file, unless it does so only at home. */
export function fileHint(text: string): string | undefined {
  const code = withoutComments(text);
  if (/\/dev\/stdin|#\s*if/.test(code)) return undefined;
  const line = code
    .split('\n')
    .find(
      (one) =>
        one.length < 400 &&
        /open|file|stream/i.test(one) &&
        /\.(txt|inp?)['"]/.test(one) &&
        !/['"][wa]b?['"]|writ|ofstream|output/i.test(one),
    );
  const [, file] = /['"]([^'"]*\.(?:txt|inp?))['"]/.exec(line ?? '') ?? [];
  return file && `The source opens ${file}, but the board comes on standard input.`;
}
