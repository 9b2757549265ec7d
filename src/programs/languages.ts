// The languages whose source is built and run. A language is one entry of the table.

/** A source file's text, and the name under which it is built. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

export interface Language {
  readonly name: string;
  readonly ending: RegExp;
  /** Each with the names that it goes by. The first builds, and the last runs. */
  readonly tools: readonly (readonly string[])[];
  /** Completes "Install …". */
  readonly install: string;
  /** Without it, any file can be run. */
  readonly main?: RegExp;
  /** Whether `code` uses the file whose name, less its ending, is `stem`. */
  uses(code: string, stem: string): boolean;
  fileName?(source: Source): string;
  /** The builder's arguments, in the folder of the files. The main one is first. */
  build(files: readonly string[]): string[];
  /** The whole command. `tool` is the last of the tools. */
  run(tool: string, folder: string, main: Source): string[];
}

const BINARY = process.platform === 'win32' ? 'program.exe' : 'program';

const JAVAC_FLAGS = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-J-Xmx256m', '-J-XX:+UseSerialGC'];
const JAVA_FLAGS = ['-Xmx512m', '-Xss8m', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

const native = (standard: string): Pick<Language, 'main' | 'uses' | 'build' | 'run'> => ({
  main: /\bmain\s*\(/,
  uses: (code, stem) => new RegExp(`#\\s*include\\s*"${stem}\\.h`).test(code),
  build: (files) => [
    '-O2',
    `-std=${standard}`,
    '-DONLINE_JUDGE',
    '-o',
    BINARY,
    ...files.filter((file) => !isHeader(file)),
    '-lm',
  ],
  run: (_, folder) => [`${folder}/${BINARY}`],
});

const LANGUAGES: readonly Language[] = [
  {
    name: 'C',
    ending: /\.c$/i,
    tools: [['gcc', 'clang', 'cc']],
    install: 'gcc or clang',
    ...native('gnu11'),
  },
  {
    name: 'C++',
    ending: /\.(cpp|cc|cxx)$/i,
    tools: [['g++', 'clang++', 'c++']],
    install: 'g++ or clang++',
    ...native('gnu++17'),
  },
  {
    name: 'Java',
    ending: /\.java$/i,
    tools: [['javac'], ['java']],
    install: 'a JDK',
    main: /\bvoid\s+main\s*\(/,
    uses: (code, stem) => new RegExp(`\\b${stem}\\b`).test(code),
    fileName: ({ name, text }) =>
      `${javaClasses(text).find(({ isPublic }) => isPublic)?.name ?? name.replace(/\.\w+$/, '')}.java`,
    build: (files) => [...JAVAC_FLAGS, '-d', '.', ...files],
    run: (java, folder, { text }) => [java, ...JAVA_FLAGS, '-cp', folder, javaMain(text)],
  },
  {
    name: 'Python',
    ending: /\.py$/i,
    tools: [['python3', 'python', 'py']],
    install: 'Python 3',
    uses: (code, stem) => new RegExp(`^\\s*(from|import)\\s+([\\w.]+\\s*,\\s*)*${stem}\\b`, 'm').test(code),
    // A file named queue.py or heapq.py would stand in for the module that it imports.
    fileName: ({ name, text }) =>
      new RegExp(`(from|import) ${name.replace(/\W.*/, '')}\\b`).test(text) ? `_${name}` : name,
    build: (files) => ['-I', '-m', 'py_compile', ...files],
    run: (python, folder, { name }) => [python, `${folder}/${name}`],
  },
  {
    name: 'JavaScript',
    ending: /\.[cm]?js$/i,
    tools: [[process.execPath]],
    install: 'Node.js',
    uses: (code, stem) => new RegExp(`['"]\\./${stem}(\\.\\w+)?['"]`).test(code),
    build: ([main = '']) => ['--check', main],
    run: (node, folder, { name }) => [node, `${folder}/${name}`],
  },
];

export const LANGUAGE_NAMES: readonly string[] = LANGUAGES.map(({ name }) => name);

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(path));
}

export function isHeader(path: string): boolean {
  return /\.h(pp)?$/i.test(path);
}

const STRING_OR_COMMENT =
  /("(?:[^"\\\n]|\\.){0,999}"|'(?:[^'\\\n]|\\.){0,999}')|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?!\s*(?:include|if|define)).*/g;

export function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (_, string = '') => string);
}

/** The classes at the top level of a file, in order. */
function javaClasses(text: string): { name: string; isPublic: boolean; hasMain: boolean }[] {
  const classes: ReturnType<typeof javaClasses> = [];
  let depth = 0;
  const tokens =
    /[{}]|(public\s+(?:\w+\s+)?)?\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;
  for (const [token, modifiers, name] of text.replace(STRING_OR_COMMENT, ' ').matchAll(tokens)) {
    const last = classes.at(-1);
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (name && depth === 0) classes.push({ name, isPublic: modifiers !== undefined, hasMain: false });
    else if (!name && last && depth === 1) last.hasMain = true;
  }
  return classes;
}

function javaMain(text: string): string {
  const [, inPackage] = /^\s*package\s+([^\s;]+)\s*;/m.exec(withoutComments(text)) ?? [];
  const withMain = javaClasses(text).filter(({ hasMain }) => hasMain);
  const name = (withMain.find(({ isPublic }) => isPublic) ?? withMain[0])?.name ?? 'Main';
  return inPackage ? `${inPackage}.${name}` : name;
}
