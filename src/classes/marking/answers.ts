// A hand-in of answers to the teacher's boards.
import { type Member, usesContent } from '../../batches/batch.js';
import { classify } from '../../batches/classify.js';
import { placeName } from '../../batches/entries.js';
import { FileError } from '../../batches/errors.js';
import { type OpenFile, openFiles } from '../../batches/open-files.js';
import { formatOf, isDocument, isForReading, isReadme, splitPath } from '../../batches/planning/naming.js';
import { isValue, labelIn } from '../../batches/readers/text/answer-lines.js';
import { placerFor } from '../../batches/readers/text/placing.js';
import { judged, type SolvedCase } from '../../grading/cases.js';
import { tidyAnswer } from '../../grading/check.js';
import type { Row } from '../../grading/row.js';
import { judgeAnswers } from '../../grading/stored-answers.js';
import { quote } from '../../text/characters.js';
import { type BoardSet, marksFor } from '../board-set.js';
import { BoardNames } from './board-names.js';
import { type Claim, type Context, claimsIn, refuseIfMoreThanPlain, unclear } from './claims.js';
import { type Marker, NeedsReview, nothingFound } from './marker.js';

export function answersMarker(set: BoardSet): Marker {
  const names = new BoardNames(set.cases);
  const placeOf = placerFor(set.cases.map(({ solved }) => ({ text: solved.board })));
  return async (files, read) => {
    const data = files.filter(({ path }) => usesContent(formatOf(path)));
    const hasFileABoard = data.filter(({ path }) => labelIn(splitPath(path)[1]) !== undefined).length > 1;
    const claims = await claimsOf(files, await openFiles(data, read), { names, placeOf, hasFileABoard });
    const byBoard = set.cases.map((): Claim[] => []);
    for (const claim of claims) byBoard[claim.board]?.push(claim);
    const rows = set.cases.map((solvedCase, index) => rowFor(solvedCase, byBoard[index] ?? []));
    const legible = rows.filter(({ expected }) => expected !== undefined && /^-?\d/.test(expected));
    if (legible.length * 2 <= rows.filter(({ expected }) => expected !== undefined).length)
      throw nothingFound('answers', files);
    rows.forEach(refuseIfMoreThanPlain);
    const unread =
      rows.some(({ verdict }) => verdict === 'NO_EXPECTED') && files.find(({ path }) => isForReading(path));
    if (unread) throw new NeedsReview(`Some boards have no answer, which may be in ${unread.path}.`);
    return { ...marksFor(set, rows), rows };
  };
}

/** A document beside the answers is most likely a letter, and a README the template's, so neither can spoil them. */
async function claimsOf(files: readonly Member[], open: OpenFile, context: Context): Promise<Claim[]> {
  const claims: Claim[] = [];
  let doubt: NeedsReview | undefined;
  for (const file of files.toSorted((one, other) => +isReadme(one.path) - +isReadme(other.path))) {
    if (isReadme(file.path) && claims.length > 0) break;
    const format = formatOf(file.path);
    try {
      const sections = await classify({ format, file, answerFiles: [] }, open, 'answers');
      for (const section of 'kind' in sections ? [] : sections) {
        if ('kind' in section) throw unclear(section.where, section.message);
        for (const claim of await claimsIn(section, context)) claims.push(claim);
      }
    } catch (error) {
      if (!(error instanceof NeedsReview || error instanceof FileError) || !isDocument(format)) throw error;
      doubt ??= new NeedsReview(error.message);
    }
  }
  if (doubt && claims.length === 0) throw doubt;
  return claims;
}

function rowFor(solvedCase: SolvedCase, given: readonly Claim[]): Row {
  const { solved, id } = solvedCase;
  // Moves that were not asked for are the student's working.
  const claims = given.map((claim) =>
    solved.problem.form.sequence || !isValue(claim.text.trim())
      ? claim
      : { ...claim, text: claim.text.trim().replace(/\s.*/s, '') },
  );
  const [first] = claims;
  const texts = claims.map(({ text }) => tidyAnswer(text, solved).text);
  const other = claims.find((_, index) => texts[index] !== texts[0]);
  if (first && other) {
    const says = ({ where, text }: Claim): string => `${placeName(where)} says ${quote(text.trim())}`;
    throw new NeedsReview(`The answers to ${id} differ: ${says(first)}, and ${says(other)}.`);
  }
  const judgement = judgeAnswers(claims.slice(0, 1), solved, 'The answer given is');
  const claim = judgement?.expected ?? '';

  const message =
    judgement?.verdict === 'BAD_EXPECTED'
      ? `An answer must be ${solved.problem.form.description}, not ${quote(claim)}.`
      : judgement?.message;
  const outcome = judgement
    ? { ...judgement, message, warnings: undefined }
    : ({ verdict: 'NO_EXPECTED', message: 'No answer was given.' } as const);
  // How the teacher saved the set is nothing to the student.
  return judged(
    { ...solvedCase, file: first?.where.file, untidiness: undefined, warnings: undefined },
    outcome,
  ).row;
}
