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
  /** Its runs of move letters, in capitals. */
  readonly moves: readonly string[];
  /** It ends with digits that could be an answer, as in `so it is 5`. */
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
  const lastWord = tokens.findLast((token) => token.role || isWord(token));
  const isNegated =
    has('negation') && !has('givingUp') && (has('way', 'outcome') || is(lastWord, 'negation'));
  if (has('noWay') || isNegated) values.push(isYesOrNo ? 0 : -1);
  else if (isYesOrNo && has('way')) values.push(1);
  // A legend says what -1, 0 or 1 stands for, and gives no board that answer.
  const isLegend =
    labels.length === 0 &&
    !has('change') &&
    values.every((value) => value <= (isYesOrNo ? 1 : 0)) &&
    (has('condition') || (values.includes(0) && values.includes(1)));

  const lastValue = tokens.findLastIndex(({ role, text }) => role === 'value' && /\d/.test(text));
  const wordsAfter = tokens.slice(lastValue + 1).filter(isWord);
  return {
    labels,
    values: isLegend ? [] : values,
    moves: tokens.flatMap(({ text }) => (areMoves(text) && text === text.toUpperCase() ? text : [])),
    // A Korean sentence ends with its verb.
    endsWithValue: lastValue !== -1 && wordsAfter.length <= 2 && wordsAfter.every(isKorean),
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

/** `3/4` has two. A dash before a number may be a minus sign, or none. */
function valuesOf({ text, number = 0 }: Token, before: Token | undefined): number[] {
  if (/\d\D/.test(text)) return text.split(/[./:]/).map(Number);
  return number === 1 && before?.text === '-' ? [1, -1] : [number < -1 ? -number : number];
}
