// Cuts a student's note into words, numbers and marks, and tells by the words around each number what it stands for.
import { areMoves } from '../../../core/batches/answers/grammar.js';
import { withoutDatesAndIds } from '../../../core/batches/answers/numbers.js';
import { plainCharacters } from '../../../core/text/characters.js';
import { type Entry, type Kind, KOREAN_NUMERALS, lookUp } from './vocabulary.js';

export interface Token extends Entry {
  readonly text: string;
  /** No space stands before it. */
  readonly isJoined: boolean;
  /** A label is a board's number, and a value could be an answer. A figure, as in `week 3`, is neither. */
  role?: 'label' | 'value' | 'figure';
}

/** A Korean numeral may have its counter joined to it, as in `두번째`. */
const TOKEN = new RegExp(
  `(?<!\\d)-?\\d+(?:[./:]\\d+)*|[a-z]+(?:'[a-z]+)?|(?:${KOREAN_NUMERALS.join('|')})(?=[번째]|입니다)|[가-힣]+|[\\p{L}\ufffd]+|\\S`,
  'giu',
);

/** In `Student no. 20260103` the word is short for number, and denies nothing. */
const NO_BEFORE_ID = /\bno\W{1,3}(?=\w{0,3}\d{4})/gi;

/** `lastLabel` is the highest number that a board has. */
export function tokensOf(text: string, lastLabel: number): Token[] {
  const plain = withoutDatesAndIds(plainCharacters(text).replace(NO_BEFORE_ID, ''))
    .replaceAll('’', "'")
    .replace(/(?<=could) not\b/gi, "n't");
  const tokens = [...plain.matchAll(TOKEN)].map(
    ({ 0: found, index }): Token => ({
      ...(/\d/.test(found) ? { kinds: [], number: Number.parseInt(found, 10) } : lookUp(found)),
      text: found,
      isJoined: /\S/.test(plain[index - 1] ?? ' '),
    }),
  );
  let hasLabel = false;
  for (const [at, token] of tokens.entries()) {
    const [previous, next, number = 0] = [tokens[at - 1], tokens[at + 1], token.number];
    const mayBeSubject = !hasLabel && number <= lastLabel && /\d/.test(token.text);
    if (token.ordinal) token.role = isPlaceOfBoard(token, previous, next) ? 'label' : undefined;
    else if (!isNumber(token, previous, next)) continue;
    else if (number < 0 || countsMoves(tokens, at)) token.role = 'value';
    else if (isFigure(tokens, at) || (!hasLabel && isField(tokens, at))) token.role = 'figure';
    else if (isLabel(tokens, at, mayBeSubject)) token.role = 'label';
    else token.role = isInName(token, previous, next) ? 'figure' : 'value';
    hasLabel ||= token.role === 'label';
  }
  return tokens;
}

/** `the third` is a board, and `blue falls first` names none. */
function isPlaceOfBoard(token: Token, previous?: Token, next?: Token): boolean {
  if (!previous || isKorean(token) || is(next, 'board') || /^the$/i.test(previous.text)) return true;
  return !isWord(previous) && !previous.role && !token.isJoined;
}

/** The words in `the last two` and `this one` give no number. A Korean numeral of one syllable needs a counter after it. */
function isNumber({ text, number }: Token, previous?: Token, next?: Token): boolean {
  if (number === undefined || /\d/.test(text)) return number !== undefined;
  if (/^[가-힣]$/.test(text)) return !previous?.role && /^([번회째]|입니다)/.test(next?.text ?? '');
  const isPronoun = is(previous, 'remark') || /^(th\w+|which|each|any)$/i.test(previous?.text ?? '');
  return previous?.ordinal === undefined && !(text === 'one' && isPronoun);
}

/** As in `6 tilts`, `the 6th tilt` and `6번 기울이면`. */
function countsMoves(tokens: readonly Token[], at: number): boolean {
  const hasEnding = /^(st|nd|rd|th|번)$/.test(tokens[at + 1]?.text ?? '');
  return is(tokens[at + (hasEnding ? 2 : 1)], 'move');
}

/** One mark may stand between a title and its number, as in `Week: 3` and `HW #3`. A Korean unit is joined to its number. */
function isFigure(tokens: readonly Token[], at: number): boolean {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const hasUnit = is(next, 'unit') && (next?.isJoined || !isKorean(next)) && !is(previous, 'board');
  return hasUnit || is(/^[:.#]$/.test(previous?.text ?? '') ? tokens[at - 2] : previous, 'title');
}

/** As in `Late days used: 1`. */
function isField(tokens: readonly Token[], at: number): boolean {
  return tokens[at - 1]?.text === ':' && at < 6 && tokens.slice(0, at).some((one) => is(one, 'remark'));
}

/** `3번` is board 3 or three times, and `about 3` is board 3 or roughly three. Only a text's subject is taken for a board. */
function isLabel(tokens: readonly Token[], at: number, mayBeSubject: boolean): boolean {
  const [previous, next, afterNext] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]];
  if (is(previous?.text === '.' ? tokens[at - 2] : previous, 'board') || isListedLabel(tokens, at))
    return true;
  // As in `A3`.
  if (tokens[at]?.isJoined && /^[a-z]$/i.test(previous?.text ?? '')) return true;
  // As in `3. no idea` and `3 is 5`.
  const isFirst = at < 3 && !tokens.slice(0, at).some((one) => one.role || isWord(one));
  if (isFirst && afterNext && /^([.):→]|is)$/.test(next?.text ?? '')) return true;
  if (afterNext?.number !== undefined && /^([:=→은는]|is)$/.test(next?.text ?? '')) return true;
  // In `7, 8번은` the ending of the last number holds for the whole list.
  const ending = tokens.slice(at + 1, at + 40).find((one) => !is(one, 'joiner') && !/\d/.test(one.text));
  if (is(ending, 'ordinalEnding') && (ending === next || isKorean(ending))) return true;
  return mayBeSubject && (ending?.text.startsWith('번') || is(previous, 'mayNameBoard', 'givingUp'));
}

/** As in `#2 and 3` and `#2-3`. But `#3, 6` may give a board its answer, unless the list goes on or is of skipped boards. */
function isListedLabel(tokens: readonly Token[], at: number): boolean {
  const [joiner, next] = [tokens[at - 1], tokens[at + 1]];
  const labelAt = isKorean(tokens[at - 2]) && tokens[at - 2]?.isJoined ? at - 3 : at - 2;
  if (tokens[labelAt]?.role !== 'label') return false;
  if (joiner?.text === '-') return tokens[at]?.isJoined === true;
  const goesOn = is(next, 'joiner') && tokens.slice(at + 2, at + 4).some(({ number }) => number);
  return (
    is(joiner, 'joiner') &&
    (joiner?.text !== ',' ||
      goesOn ||
      tokens.slice(Math.max(labelAt - 3, 0), labelAt).some((one) => is(one, 'givingUp')))
  );
}

/** As in `CS50`, `10B` and `N^2`. */
function isInName({ isJoined }: Token, previous?: Token, next?: Token): boolean {
  const neighbours = [isJoined && previous, next?.isJoined && next];
  return neighbours.some((one) => one && /^[a-z^]/i.test(one.text) && !areMoves(one.text));
}

export function is(token: Token | undefined, ...kinds: Kind[]): boolean {
  return token?.kinds.some((kind) => kinds.includes(kind)) === true;
}

export function isWord({ text }: Token): boolean {
  return /^[\p{L}\ufffd]/u.test(text);
}

export function isKorean(token?: Token): boolean {
  return /^[가-힣]/.test(token?.text ?? '');
}
