import { Parser } from 'htmlparser2';
import { countOf } from '../../text/characters.js';
import type { TextFile } from '../batch-file.js';
import { LIMITS, tooMany } from '../limits.js';
import type { DocumentLine } from './document.js';

const UNSHOWN = new Set(['title', 'script', 'style', 'template', 'button', 's', 'del', 'strike']);
const RAISED = new Set(['sup', 'sub']);
const HIDING_STYLE = /line-through|display: ?none|visibility: ?hidden|vertical-align: ?(super|sub)/i;
/** The value of such an `<input>` is nothing that was typed into it. */
const UNTYPED_INPUTS = new Set(['hidden', 'submit', 'reset', 'button', 'image', 'radio', 'checkbox']);
const CODE = new Set(['pre', 'textarea']);
const BREAKS = /^(p|div|li|tr|h[1-6]|d[dt]|[ou]l|hr|pre|textarea|table|caption|section|blockquote|summary)$/;

/** The lines that a browser would show, with the numbers of an ordered list. */
export function htmlLines({ path, text: html }: TextFile): DocumentLine[] {
  const lines: DocumentLine[] = [];
  const counters: (number | undefined)[] = [];
  let [text, number, counted, depth, unshown] = ['', 1, 0, 0, 0];
  let [hasText, isMarkedUp, isAfterTag, classesMayHide] = [false, false, false, false];
  /** The depth of the outermost element that changes what its text says. */
  let styledAt = Infinity;
  let block: number | undefined;
  let cells: string[] | undefined;
  const addToCell = (more: string): void => {
    if (cells?.length) cells[cells.length - 1] += more;
  };
  const endLine = (): void => {
    // Editors pad with no-break spaces, which is no untidiness of the text.
    if (lines.push({ text: text.replace(/\s+/g, ' '), number, block, cells, isMarkedUp }) > LIMITS.textLines)
      throw tooMany(path, LIMITS.textLines, 'lines');
    [text, hasText, isMarkedUp] = ['', false, false];
    addToCell('\n');
  };
  const append = (more = ''): void => {
    isMarkedUp ||=
      (depth >= styledAt && /\d|^-$/.test(more)) ||
      (isAfterTag && /^[\d-]\d/.test(text.slice(-1) + more.slice(0, 1)));
    isAfterTag = false;
    text += more;
    addToCell(more);
    hasText ||= /\S/.test(more);
  };
  const endBlock = (tag: string): void => {
    // A list item's number stays with the paragraph inside it.
    if (BREAKS.test(tag) && (hasText || (tag === 'li' && text !== ''))) endLine();
  };
  const moveTo = (index: number): void => {
    number += countOf('\n', html.slice(counted, index));
    counted = Math.max(counted, index);
  };

  const parser: Parser = new Parser({
    onopentag(tag, { start, type = '', value = '', style = '', class: classes, hidden, reversed, rowspan }) {
      if (++depth > LIMITS.openTags) throw tooMany(path, LIMITS.openTags, 'open-tags');
      endBlock(tag);
      isAfterTag = true;
      const isStyled = RAISED.has(tag) || HIDING_STYLE.test(style) || (classes && classesMayHide);
      if (isStyled || Number(rowspan) > 1 || (hidden ?? reversed) !== undefined)
        styledAt = Math.min(styledAt, depth);
      if (UNSHOWN.has(tag)) unshown++;
      else if (CODE.has(tag)) block = parser.startIndex;
      else if (tag === 'br') endLine();
      else if (tag === 'input' && unshown === 0 && !UNTYPED_INPUTS.has(type.toLowerCase())) {
        if (!hasText) moveTo(parser.startIndex);
        append(` ${value} `);
      } else if (tag === 'tr') cells = [];
      else if (tag === 'td' || tag === 'th') {
        text += ' ';
        cells?.push('');
      } else if (tag === 'ol' || tag === 'ul') counters.push(tag === 'ol' ? Number(start ?? 1) : undefined);
      else if (tag === 'li' && counters.at(-1) !== undefined) {
        const next = counters.pop() as number;
        const count = /^\d{1,9}$/.test(value) ? Number(value) : next;
        text = `${count}. `;
        counters.push(count + 1);
      }
    },
    ontext(data) {
      classesMayHide ||= unshown > 0 && HIDING_STYLE.test(data);
      if (unshown > 0) return;
      if (!hasText) moveTo(parser.startIndex);
      const [first, ...more] = block === undefined ? [data] : data.split(/\r\n?|\n/);
      append(first);
      for (const line of more) {
        endLine();
        moveTo(html.indexOf('\n', counted) + 1);
        append(line);
      }
    },
    onclosetag(tag) {
      if (--depth < styledAt) styledAt = Infinity;
      isAfterTag = true;
      endBlock(tag);
      if (UNSHOWN.has(tag)) unshown--;
      else if (CODE.has(tag)) block = undefined;
      else if (tag === 'tr') cells = undefined;
      else if (tag === 'ol' || tag === 'ul') counters.pop();
    },
  });
  parser.end(html);
  endLine();
  return lines;
}
