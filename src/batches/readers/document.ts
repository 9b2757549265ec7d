// Markdown and HTML are read as the text that they show.

import type { TextFile } from '../batch-file.js';
import { showsBoard } from '../boards-shown.js';
import type { Entry, Where } from '../entries.js';
import { splitLead } from './text/answer-lines.js';
import { entriesInText } from './text/index.js';
import { refuseTooManyLines } from './text/lines.js';

export interface DocumentLine {
  readonly text: string;
  /** In the file. */
  readonly number: number;
  /** Tells the code blocks apart. Undefined in prose. */
  readonly block?: number;
}

export function markdownLines(file: TextFile): DocumentLine[] {
  refuseTooManyLines(file);
  let fence: string | undefined;
  let block = 0;
  return file.text.split(/\r\n?|\n/).flatMap((line, index): DocumentLine | DocumentLine[] => {
    const [number, text] = [index + 1, line.replace(/^[\s>]+/, '')];
    const [, marks] = /^(`{3,}(?!.*`)|~{3,})/.exec(text.slice(0, 200)) ?? [];
    if (!marks || (fence && !marks.startsWith(fence)))
      return fence ? { text, number, block } : shownLines(text).map((shown) => ({ text: shown, number }));
    fence = fence ? undefined : marks;
    block++;
    return { text: '', number };
  });
}

/** A table's row stays one line, unless a cell of it has several. */
function shownLines(line: string): string[] {
  const plain = line.replace(/^[-*+] +(?=\S)|\*\*|__|`|\\(?=[#.-]|$)|<\/?(pre|code|b|p)>|<br ?\/?>\s*$/g, '');
  return /<br ?\/?>/.test(plain) ? plain.split(/<br ?\/?>|\|/, 1000) : [plain.replaceAll('|', ' ')];
}

export function entriesInDocument(path: string, lines: readonly DocumentLine[]): Entry[] {
  const kept = withoutAsides(lines);
  const inFile = (where: Where): Where => ({ ...where, line: kept[(where.line ?? 1) - 1]?.number });
  return entriesInText(shownText(path, kept)).map((entry) => {
    const where = inFile(entry.where);
    if (entry.kind === 'flaw') return { ...entry, id: `${path}:${where.line}`, where };
    return {
      ...entry,
      where,
      answers: entry.answers.map((answer) => ({ ...answer, where: inFile(answer.where) })),
    };
  });
}

function shownText(path: string, lines: readonly DocumentLine[]): TextFile {
  return {
    path,
    text: `${lines.map(({ text }) => text.trim()).join('\n')}\n`,
    untidiness: [],
    hasProse: true,
  };
}

/** Less source code and, where boards are in code blocks, the prose that leads up to them, with its own figures. */
export function withoutAsides(lines: readonly DocumentLine[]): DocumentLine[] {
  const blocks = new Map<number | undefined, string>();
  for (const { block, text } of lines)
    if (block !== undefined) blocks.set(block, `${blocks.get(block) ?? ''}${text}\n`);
  const withBoard = new Set([...blocks].filter(([, text]) => showsBoard(text)).map(([block]) => block));
  const source = new Set(
    [...blocks]
      .filter(([block, text]) => !withBoard.has(block) && /\w\(|[;{]\n/.test(text))
      .map(([block]) => block),
  );

  const firstBoard = lines.findIndex(({ block }) => withBoard.has(block));
  const intro = lines
    .slice(0, Math.max(firstBoard, 0))
    .filter(({ block, text }) => block === undefined && text.trim() !== '');
  // Its last line is the first board's heading, and one that is led like a later answer is an answer too.
  const leadOf = ({ text }: DocumentLine): string | undefined => splitLead(text.trim())?.lead;
  const leads = new Set(lines.slice(firstBoard).flatMap((line) => leadOf(line) ?? []));
  const asides = intro.slice(0, -1).filter((line) => !leads.has(leadOf(line) ?? ''));
  const dropped = new Set(showsBoard(intro.map(({ text }) => text).join('\n')) ? [] : asides);
  return lines.filter((line) => !dropped.has(line) && !source.has(line.block));
}
