// The judgement on answers that were written down: a batch's own, or a student's.
import { type Case, placeName, type StoredAnswer } from '../batches/entries.js';
import { warningsOn } from '../batches/untidiness.js';
import { siblingsOf } from '../puzzles/problems.js';
import { clip, quote } from '../text/characters.js';
import { decodingAdvice } from '../text/decode.js';
import type { Judgement, SolvedCase } from './cases.js';
import { checkClaim, isRight, tidyAnswer } from './check.js';
import { ECHO_LENGTH } from './row.js';
import { type Solved, solveParsed } from './solve.js';

type Failure = Pick<Judgement, 'verdict' | 'message' | 'where'>;

const NO_FIELD = 'This case has no "expected" answer. Add one.';
const NO_EXPECTED: Readonly<Record<Case['source'], string>> = {
  lines:
    'This board has no expected answer. Put it below the board, or in an answer file beside it and grade their folder.',
  field: NO_FIELD,
  rows: NO_FIELD,
};

export function judgeStored(solvedCase: SolvedCase, strict = false): Judgement {
  const { entry, solved } = solvedCase;
  const refusal = strict ? strictFailure(solvedCase) : undefined;
  const judgement = judgeAnswers(entry.answers, solved) ?? {
    verdict: 'NO_EXPECTED',
    message: whyUnanswered(entry),
  };
  return refusal ? { ...judgement, ...refusal } : judgement;
}

function whyUnanswered({ source, attempts }: Case): string {
  const heading = source === 'lines' && attempts?.find(({ text }) => /\d\W*$/.test(text));
  return heading
    ? `This board has no expected answer, since ${quote(heading.text.trim())} is taken for a heading. Write an answer alone, or after a colon.`
    : NO_EXPECTED[source];
}

/** Undefined if there is no answer. `claimed` goes before a wrong one in the message. */
export function judgeAnswers(
  answers: readonly StoredAnswer[],
  solved: Solved,
  claimed = 'Expected',
): Judgement | undefined {
  const [stored] = answers;
  if (!stored) return undefined;
  // Nearly every answer is the solver's own, to the letter.
  if (stored.text === solved.answer && answers.length === 1 && !stored.untidiness?.length)
    return { verdict: 'AC', expected: solved.answer };
  const { text, untidiness } = tidyAnswer(stored.text, solved);
  const failure = disagreement(answers, text, solved) ?? failureOf(stored, text, solved, claimed);
  return {
    verdict: failure?.verdict ?? 'AC',
    expected: clip(text, ECHO_LENGTH),
    message: failure?.message,
    where: failure?.where,
    warnings: warningsOn('expected answer', stored.untidiness, untidiness),
  };
}

function failureOf(
  { where }: StoredAnswer,
  claim: string,
  solved: Solved,
  claimed: string,
): Failure | undefined {
  const check = checkClaim(claim, solved);
  if (check.is === 'right') return undefined;
  if (check.is === 'wrong') return { verdict: 'WA', message: `${claimed} ${check.reason}`, where };
  return { verdict: 'BAD_EXPECTED', message: whyMalformed(claim, solved) + decodingAdvice(claim), where };
}

function whyMalformed(claim: string, { problem, board, parsed }: Solved): string {
  const fitting = siblingsOf(problem).filter(({ form }) => form.allows(claim));
  const likely = fitting.find((other) => isRight(claim, solveParsed(other, board, parsed))) ?? fitting[0];
  const hint = likely ? ` It fits problem ${likely.id}; if that is the one, name it.` : '';
  return `An answer to ${problem.id} must be ${problem.form.description}, not ${quote(claim)}.${hint}`;
}

function disagreement(answers: readonly StoredAnswer[], first: string, solved: Solved): Failure | undefined {
  if (answers.length < 2) return undefined;
  const other = answers.find(({ text }) => tidyAnswer(text, solved).text !== first);
  if (!other || !answers[0]) return undefined;
  const says = ({ where, text }: StoredAnswer): string => `${placeName(where)} says ${quote(text.trim())}`;
  const message = `The stored answers differ: ${says(answers[0])}, and ${says(other)}. Keep one.`;
  return { verdict: 'BAD_EXPECTED', message, where: other.where };
}

export function strictFailure({ entry, solved, guessed, untidiness }: SolvedCase): Failure | undefined {
  const { where } = entry;
  if (untidiness) return { verdict: 'BAD_BOARD', message: strictRefusal(untidiness), where };
  if (guessed) {
    const choices = [solved.problem, ...siblingsOf(solved.problem)].map(({ id }) => id).join(', ');
    const message = `Strict grading does not guess the problem. Name one of ${choices} in the record, a folder's name or --problem.`;
    return { verdict: 'BAD_BOARD', message, where };
  }
  for (const answer of entry.answers) {
    const warnings = warningsOn(
      'expected answer',
      answer.untidiness,
      tidyAnswer(answer.text, solved).untidiness,
    );
    if (warnings) return { verdict: 'BAD_EXPECTED', message: strictRefusal(warnings), where: answer.where };
  }
  return undefined;
}

function strictRefusal(warnings: readonly string[]): string {
  return `${warnings.join(' ')} Strict grading refuses what could trip a program.`;
}
