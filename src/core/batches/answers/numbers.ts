// Which numbers in a text could be an answer or a label.
import { PROBLEMS } from '../../puzzles/problems.js';
import { englishOf } from '../../text/catalogue/message.js';

/** No answer is larger, nor the label of a board in a list that a person has typed. */
const LARGEST_SMALL_NUMBER = 1000;

const YEAR = '(?:19|20)\\d\\d';
const DAY = '\\d\\d?(?!\\d)[^\\d\\s]{0,3}';
const BETWEEN = '(?:[./년월-] ?| (?=\\d\\d))';
const MONTH = ' ?\\p{L}{3,10}[.,]? ';

/** With its year, in any order of its parts, and with a time of day if one follows. */
const WHOLE_DATE = `(?<!\\d)(?:${[
  `${YEAR}${BETWEEN}\\d\\d?${BETWEEN}\\d\\d?(?!\\d)`,
  `\\d\\d?${BETWEEN}\\d\\d?(?:[./-] ?)${YEAR}`,
  `\\d\\d?([./-])\\d\\d?\\1\\d\\d(?![\\d./-])`,
  `${DAY}(?: of)?[ -]${MONTH.trimEnd()}[ -]${YEAR}`,
  `(?<=\\p{L}{3}\\.? )${DAY} ${YEAR}`,
].join('|')})(?:\\D{1,12}\\d\\d?:\\d\\d(?::\\d\\d)?)?`;

/** `7:10` alone could be a label and its answer, so a word or the seconds must show that it is a time. */
const CLOCK = '(?<!\\d)(?:\\d\\d?/\\d\\d? )?\\d\\d?:[0-5]\\d(?!\\d)';
const BEFORE_CLOCK =
  '(?:제출|마감|오전|오후|시[각간]|\\b(?:[Ss]ubmitted|[Ss]ent|[Tt]ime|[Dd]ue|at)\\b)\\D{0,6}';
const TIME_OF_DAY = `${BEFORE_CLOCK}${CLOCK}(?::\\d\\d)?|${CLOCK}(?::\\d\\d| ?(?:[ap]m|[AP]M|제출|에))`;

/** Such as an id or a phone number, with the groups that hyphens join to it. */
const LONG_NUMBER = '(?<!\\d)(?:\\d{1,3}-)?(?!1000(?!\\d))\\d{4,}(?:-\\d{2,})*';
const YEAR_OF_ENTRY = '\\d\\d학번';
const ADDRESS = '(?<!\\S)\\S{1,64}@\\S+|https?://\\S+';

const NEITHER = new RegExp(`${ADDRESS}|${WHOLE_DATE}|${TIME_OF_DAY}|${LONG_NUMBER}|${YEAR_OF_ENTRY}`, 'gu');

/** A text that asks for answers may say what form they have, in these words and with these numbers. */
const FORMS = PROBLEMS.map(({ form }) => englishOf(form.description));

/** A text without whole dates, times of day, long numbers, addresses and the form of an answer. */
export function withoutDatesAndIds(text: string): string {
  return FORMS.reduce((rest, form) => rest.replace(`It is ${form}.`, ''), text).replace(NEITHER, ' ');
}

export function smallNumbersIn(text: string): number[] {
  if (!/\d/.test(text)) return [];
  return [...withoutDatesAndIds(text).matchAll(/(?:(?<!\d)-)?\d+/g)]
    .map(([digits]) => Number(digits))
    .filter((number) => Math.abs(number) <= LARGEST_SMALL_NUMBER);
}

export function hasSmallNumber(text: string): boolean {
  return /^-?\d{1,3}$/.test(text) || smallNumbersIn(text).length > 0;
}

/** Whether a line's only numbers are dates, times and long numbers. A long number alone is left to its place to tell. */
export function isDateOrId(text: string): boolean {
  return /\d{4}|\d[./-]\d\d?[./-]\d|\d:\d\d/.test(text) && /\D/.test(text) && !hasSmallNumber(text);
}

/** Whether each label is higher than the one before it. */
export function rise(labels: readonly number[]): boolean {
  return labels.every((label, index) => label > (labels[index - 1] ?? -1));
}

/** Whether there are three or more numbers, which count up by one from 0 or 1. */
export function countUp(numbers: readonly number[]): boolean {
  const [first = -1] = numbers;
  return (
    numbers.length > 2 && (first === 0 || first === 1) && numbers.every((one, index) => one === first + index)
  );
}
