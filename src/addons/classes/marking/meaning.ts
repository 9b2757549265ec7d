// What a student's note says, as far as a score could depend on it: which boards it names, and which answers it holds.
import { areMoves } from '../../../core/batches/answers/grammar.js';
import type { Problem } from '../../../core/puzzles/problems.js';
import { is, isKorean, isWord, type Token, tokensOf } from './tokens.js';
import type { Kind } from './vocabulary.js';

export interface Meaning {
  /** The numbers of the boards that it names. */
  readonly labels: readonly number[];
  /** The answers that it could give, as numbers or in words. */
  readonly values: readonly number[];
  /** It only says what -1, 0 or 1 stands for. */
  readonly isLegend: boolean;
  /** Its runs of move letters. One or two count only as capitals. */
  readonly moves: readonly string[];
  /** It ends with a number that could be an answer, but for a known word or a Korean verb: `so it is 5 moves`. */
  readonly endsWithValue: boolean;
  /** Whether it has a word of any of these kinds. */
  has(...kinds: Kind[]): boolean;
}

export function meaningOf(text: string, { form }: Problem, lastLabel = Infinity): Meaning {
  const tokens = tokensOf(text, lastLabel);
  const has = (...kinds: Kind[]): boolean => tokens.some((token) => !token.role && is(token, ...kinds));
  const labels = labelsAmong(tokens, lastLabel);
  const values = tokens
    .flatMap((token, at) => (token.role === 'value' ? valuesOf(token, tokens[at - 1]) : []))
    .filter((value) => value !== form.limit || !has('limit'));

  const isYesOrNo = form.allows('0');
  const saysYes = has('way') || (labels.length > 0 && has('outcome') && has('ability'));
  if (has('noWay') || deniesWay(tokens)) values.push(isYesOrNo ? 0 : -1);
  else if (isYesOrNo && saysYes) values.push(1);
  const isLimit = (value: number): boolean => value === form.limit && values.includes(-1);
  const isLegend =
    labels.length === 0 &&
    !has('change') &&
    values.every((value) => (isYesOrNo ? value <= 1 : value === -1 || isLimit(value))) &&
    (has('condition') || (values.includes(0) && values.includes(1)));

  const lastValue = tokens.findLastIndex(({ role }) => role === 'value');
  const wordsAfter = tokens.slice(lastValue + 1).filter(isWord);
  const isClosing = (word: Token): boolean => isKorean(word) || word.kinds.length > 0;
  return {
    labels,
    values,
    isLegend,
    moves: tokens.flatMap(({ text }) =>
      areMoves(text) && /^[A-Z]+$|.../.test(text) ? text.toUpperCase() : [],
    ),
    endsWithValue:
      lastValue !== -1 && wordsAfter.length <= 2 && (wordsAfter.length === 0 || wordsAfter.some(isClosing)),
    has,
  };
}

export function labelsIn(text: string, lastLabel = Infinity): number[] {
  return labelsAmong(tokensOf(text, lastLabel), lastLabel);
}

function labelsAmong(tokens: readonly Token[], lastLabel: number): number[] {
  return tokens.flatMap(({ role, ordinal, number = 0 }) =>
    role === 'label' ? (ordinal === Infinity ? lastLabel : (ordinal ?? number)) : [],
  );
}

/** A negation belongs to the next word that it could deny, or else to the word before it: `no way`, `not sure`, `수 없다`. */
function deniesWay(tokens: readonly Token[]): boolean {
  const words = tokens.filter((token) => token.role || isWord(token));
  return words.some((word, at) => {
    if (!is(word, 'negation')) return false;
    const denied =
      words.slice(at + 1, at + 5).find((one) => is(one, 'way', 'outcome', 'givingUp')) ?? words[at - 1];
    if (is(denied, 'givingUp')) return false;
    return (
      is(denied, 'way', 'outcome') ||
      is(word, 'outcome') ||
      (at === words.length - 1 && !is(word, 'givingUp'))
    );
  });
}

/** `3/4` has two. A dash before a number may be a minus sign, or none. */
function valuesOf({ text, number = 0 }: Token, before: Token | undefined): number[] {
  if (/\d\D/.test(text)) return text.split(/[./:]/).map(Number);
  return number === 1 && before?.text === '-' ? [1, -1] : [number < -1 ? -number : number];
}
