// Markdown and HTML are read as the text that they show.

import { phraseOf } from '../answers/grammar.js';
import type { TextFile } from '../batch-file.js';
import { showsBoard } from '../boards-shown.js';
import type { Entry, Placed } from '../entries.js';
import { entriesInText } from './text/index.js';
import { refuseTooManyLines } from './text/lines.js';

export interface DocumentLine {
  readonly text: string;
  /** In the file. */
  readonly number: number;
  /** Tells the code blocks apart. Undefined in prose. */
  readonly block?: number;
  /** In a table: the cells of its row. The lines of one row share them. */
  readonly cells?: readonly string[];
  /** A digit in it is raised, hidden or struck out by a style, stands for several rows, or is cut from its number by a tag. */
  readonly isMarkedUp?: boolean;
}

export function markdownLines(file: TextFile): DocumentLine[] {
  refuseTooManyLines(file);
  let fence: string | undefined;
  let block = 0;
  return file.text.split(/\r\n?|\n/).flatMap((line, index): DocumentLine | DocumentLine[] => {
    const [number, text] = [index + 1, line.replace(/^[\s>]+/, '')];
    const [, marks] = /^(`{3,}(?!.*`)|~{3,})/.exec(text.slice(0, 200)) ?? [];
    if (!marks || (fence && !marks.startsWith(fence)))
      return fence ? { text, number, block } : shownLines(text, number);
    fence = fence ? undefined : marks;
    block++;
    return { text: '', number };
  });
}

/** A table's row stays one line, unless a cell of it has several. */
function shownLines(line: string, number: number): DocumentLine[] {
  const plain = line.replace(/^[-*+] +(?=\S)|\*\*|__|`|\\(?=[#.-]|$)|<\/?(pre|code|b|p)>|<br ?\/?>\s*$/g, '');
  if (/<br ?\/?>/.test(plain)) return plain.split(/<br ?\/?>|\|/, 1000).map((text) => ({ text, number }));
  const cells = plain.includes('|') ? plain.replace(/^\||\|\s*$/g, '').split('|', 1000) : undefined;
  return [{ text: plain.replaceAll('|', ' '), number, cells }];
}

export function entriesInDocument(path: string, lines: readonly DocumentLine[]): Entry[] {
  const mainLines = withoutAsides(lines);
  const moved = lineRestorer(mainLines);
  return entriesInText(shownText(path, mainLines)).map((entry) =>
    entry.kind === 'case'
      ? { ...moved(entry), answers: entry.answers.map(moved), attempts: entry.attempts?.map(moved) }
      : moved(entry),
  );
}

/** Returns what gives an item its line in the file, in place of its line in the text that is shown. */
export function lineRestorer(lines: readonly DocumentLine[]): <Item extends Placed>(item: Item) => Item {
  return (item) => {
    const { line: position = 1 } = item.where;
    const { number: line, isMarkedUp } = lines[position - 1] ?? {};
    return { ...item, position, where: { ...item.where, line }, ...(isMarkedUp && { isMarkedUp }) };
  };
}

export function shownText(path: string, lines: readonly DocumentLine[]): TextFile {
  return {
    path,
    text: `${lines.map(({ text }) => text.trim()).join('\n')}\n`,
    untidiness: [],
    hasProse: true,
  };
}

/** Leaves out source code. Where boards are in code blocks, it leaves out the prose before the first of them too. */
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
  // The last line of that prose is the first board's heading, and one with a later answer's prefix is an answer.
  const prefixOf = ({ text }: DocumentLine): string | undefined => phraseOf(text.trim()).prefix;
  const prefixes = new Set(lines.slice(firstBoard).flatMap((line) => prefixOf(line) ?? []));
  const asides = intro.slice(0, -1).filter((line) => !prefixes.has(prefixOf(line) ?? ''));
  const dropped = new Set(showsBoard(intro.map(({ text }) => text).join('\n')) ? [] : asides);
  return lines.filter((line) => !dropped.has(line) && !source.has(line.block));
}
