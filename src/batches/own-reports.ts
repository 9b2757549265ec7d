import { isObject, parseJson } from '../text/json.js';

const ROW_KEYS = new Set(
  'id problem verdict expected answer moves message where board fault warnings output'.split(' '),
);

/** How the formats json, csv, html and junit begin. */
const BEGINNINGS = [
  /^\s*\{\s*"format":\s*\d+,\s*"batch":/,
  /^"?id"?,"?problem"?,"?verdict"?,"?expected"?,"?answer"?,"?moves"?,/,
  /^<!doctype html>.{0,200}<meta name="generator" content="board-grader">/s,
  /^<\?xml [^>]*>\s*<!-- board-grader -->/,
];

/** Whether a file that begins with `start` is one of the grader's reports, which hold boards but no cases. */
export function isOwnReport(start: string): boolean {
  return BEGINNINGS.some((beginning) => beginning.test(start)) || isTextReport(start) || areRows(start);
}

/** It ends with the totals, and its boards are indented. */
function isTextReport(text: string): boolean {
  return /(^|\n)(PASSED|FAILED) {2}[^\n]*$/.test(text.trimEnd()) && !/^[.#]/m.test(text);
}

/** The last line may be cut off where `start` ends. */
function areRows(start: string): boolean {
  if (!start.startsWith('{"id":')) return false;
  const lines = start.split('\n');
  return (
    lines.slice(0, Math.max(lines.length - 1, 1)).every((line) => isRow(parseJson(line))) &&
    !isRecord(lines.at(-1))
  );
}

function isRecord(line = ''): boolean {
  const value = parseJson(line);
  return value !== undefined && !isRow(value);
}

function isRow(value: unknown): boolean {
  if (!isObject(value) || !Object.keys(value).every((key) => ROW_KEYS.has(key))) return false;
  return value.verdict === 'AC' ? 'answer' in value && !('board' in value) : isObject(value.where);
}
