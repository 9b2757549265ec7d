// A hand-in of answers to the teacher's boards: parse each file, bind its answers, and decide.

import { bind, placesOfLabel } from '../../../core/batches/answers/bind.js';
import { isValue } from '../../../core/batches/answers/grammar.js';
import { smallNumbersIn } from '../../../core/batches/answers/numbers.js';
import {
  type Answer,
  attemptsIn,
  type Binding,
  type Bound,
  byBoard,
  leftoverOf,
  type Parsed,
} from '../../../core/batches/answers/parsed.js';
import { membersToRead } from '../../../core/batches/batch.js';
import type { Leftover } from '../../../core/batches/entries.js';
import { openFiles } from '../../../core/batches/open-files.js';
import { formatOf, isReadme, splitPath } from '../../../core/batches/planning/naming.js';
import { namesAnswer } from '../../../core/batches/readers/fields.js';
import { judged, type SolvedCase } from '../../../core/grading/cases.js';
import type { Row } from '../../../core/grading/row.js';
import { judgeAnswers } from '../../../core/grading/stored-answers.js';
import type { Problem } from '../../../core/puzzles/problems.js';
import { quote } from '../../../core/text/characters.js';
import { fingerprintIn } from '../../suites/handout/text.js';
import { type BoardSet, marksFor, namesOfBoards, withoutVoid } from '../board-set.js';
import type { BoardNames } from '../reading/board-names.js';
import { type HandinFile, readFiles } from '../reading/handin-files.js';
import { linesIn, readAnswers } from '../reading/read-answers.js';
import { say } from '../say.js';
import { withoutUnits } from './answered.js';
import { decideOnAnswers } from './decide-answers.js';
import type { Marker } from './marker.js';
import { labelsIn, meaningOf } from './meaning.js';

export function answersMarker(set: BoardSet): Marker {
  const names = namesOfBoards(set.cases);
  return async (members, read, { chosen }) => {
    const units = members
      .filter(({ path }) => !chosen || path === chosen)
      .map((file) => ({ format: formatOf(file.path), file, answerFiles: [] }));
    const all = await readFiles(
      units,
      await openFiles(units.flatMap(membersToRead), read),
      'answers',
      readAnswers,
    );
    const numbers = numbersOfFiles(all);
    const bound = all.map((file) => ({
      ...file,
      bindings: file.contents.flatMap((parsed) =>
        'kind' in parsed
          ? []
          : (bindHandout(parsed, names) ?? bindFile(file.path, parsed, names, numbers.get(file.path))),
      ),
    }));

    const files = withNotesUnread(bound, set.cases.length);
    const bindings = files.flatMap((file) => file.bindings);

    const given = byBoard(bindings, set.cases.length);
    const unread = [
      ...bindings.flatMap(({ leftovers }) => leftovers),
      ...files.flatMap(({ path, notes = [] }) =>
        notes.filter(({ text }) => text !== path || !namesOnlyBoard(path, names)),
      ),
    ];
    const boards = set.cases.map((solvedCase, place) => {
      const { id, solved } = solvedCase;
      const written = given[place]?.answers ?? [];
      // Words are a board's answer only if it has no number, and if they are no remark.
      const remarks = written.filter(
        (one) => (!isNumber(one) && written.some(isNumber)) || isRemark(one, solved.problem),
      );
      for (const one of remarks) unread.push(leftoverOf('words', one));
      const answers = withoutUnits(
        written.filter((one) => !remarks.includes(one)),
        solved,
      );
      const row = rowFor(solvedCase, answers);
      return {
        id,
        label: answers[0]?.label ?? place + 1,
        solved,
        answers,
        attempts: given[place]?.attempts ?? [],
        isRight: row.verdict === 'AC',
        row,
      };
    });
    const rows = boards.map(({ row }) => row);
    // The set's own lines come back in a file that was filled in. A number alone among them may still be an answer.
    const isStudents = ({ text }: Leftover): boolean => !set.ownLines.has(text) || /^-?\d+$/.test(text);
    const leftovers = unread.filter(isStudents);
    return {
      ...marksFor(set, rows),
      rows: withoutVoid(set, rows),
      review: decideOnAnswers({ set, names, files, boards, leftovers }),
    };
  };
}

type BoundFile = HandinFile<Parsed> & { readonly bindings: readonly Binding[] };

function isNumber({ text }: Answer): boolean {
  return /^\s*[-+]?\d/.test(text);
}

/** Whether its number only looks like a label: in a title such as `5주차 과제`, or in a list of boards. */
function isRemark({ text, source }: Answer, problem: Problem): boolean {
  if (isValue(text.trim()) || !/\d/.test(source)) return false;
  const { labels, values, has } = meaningOf(source, problem);
  return values.length === 0 && (labels.length !== 1 || has('givingUp'));
}

/**
 * Beside files that answer most boards, a README and a note with a few numbers, such as `Hours: 3`, are unread text.
 * A README is most likely the template's, so only its answers and its labelled lines are kept, as asides.
 */
function withNotesUnread(files: readonly BoundFile[], boardCount: number): readonly BoundFile[] {
  if (files.length === 1) return files;
  const answersIn = (some: readonly BoundFile[]): Bound[] =>
    some.flatMap(({ bindings }) => bindings.flatMap(({ answers }) => answers));
  const shareOf = (some: readonly BoundFile[]): number =>
    new Set(answersIn(some).flatMap(({ place, answer }) => (isNumber(answer) ? place : []))).size /
    boardCount;
  const isNote = (file: BoundFile): boolean =>
    file.bindings.some(({ leftovers }) => leftovers.some(({ why }) => why === 'wrongCount')) &&
    answersIn([file]).every(({ answer: { prefix } }) => prefix && !namesAnswer(prefix));
  const notes = files.filter((file) => (isReadme(file.path) || isNote(file)) && shareOf([file]) <= 0.5);
  const answered = notes.length > 0 ? shareOf(files.filter((file) => !notes.includes(file))) : 0;
  if (answered < 0.5) return files;
  return files.map((file) => {
    if (!notes.includes(file)) return file;
    const asides = linesIn(file).flatMap((one) =>
      one.why === 'stray' || labelsIn(one.text).length > 0 ? { ...one, isAside: true } : [],
    );
    const leftovers = isReadme(file.path) ? asides : linesIn(file);
    const unread = answered === 1 && isReadme(file.path) ? undefined : file.unread;
    return { ...file, unread, bindings: [{ answers: [], attempts: [], leftovers }] };
  });
}

/** The number in each file's name that sets it apart, as in `hw1_03.txt`. A name with two, such as `8 (2).txt`, has none. */
function numbersOfFiles(files: readonly HandinFile<Parsed>[]): Map<string, number | undefined> {
  const named = files
    .filter(({ contents }) => contents.some((parsed) => !('kind' in parsed) && parsed.answers.length < 2))
    .map(({ path }) => ({ path, numbers: smallNumbersIn(splitPath(path)[1].replaceAll('-', ' ')) }))
    .filter(({ numbers }) => numbers.length > 0);
  return new Map(
    named.map(({ path, numbers }) => {
      const own = numbers.filter((number, index) => named.some((other) => other.numbers[index] !== number));
      return [path, own.length === 1 ? own[0] : undefined];
    }),
  );
}

/** An empty file's name is a note, unless it says no more than which board was left out. */
function namesOnlyBoard(path: string, names: BoardNames): boolean {
  return names.placesOf(path) !== undefined && smallNumbersIn(splitPath(path)[1]).length <= 1;
}

/** What a handout saves is for the whole set, and counts its boards from 1 whatever their ids are. */
function bindHandout(parsed: Parsed, names: BoardNames): Binding | undefined {
  if (!parsed.leftovers.some(({ text }) => fingerprintIn(text))) return undefined;
  const boards = names.boards();
  return bind(parsed, { ...boards, list: boards.list.map(({ text }) => ({ text })) });
}

/**
 * A file or a sheet is for the board or the folder that it is named after, if its answers fit there, and otherwise for the
 * whole set. Where several files have numbers in their names, such a number names the board of a lone answer.
 */
function bindFile(path: string, parsed: Parsed, names: BoardNames, number?: number): Binding {
  if (parsed.boards.length > 0) return bind(parsed, names.boards());
  const places =
    names.placesOf(parsed.answers[0]?.where.sheet ?? '') ??
    names.placesOf(path) ??
    (number === undefined ? undefined : placesOfLabel(number, names.boards()));
  const own = places && bind(parsed, names.boards(places));
  const fits = own && !own.leftovers.some(({ why }) => why === 'wrongCount' || why === 'surplus');
  const whole = fits && own.answers.length === parsed.answers.length ? own : bind(parsed, names.boards());
  if (!places || !fits || whole.answers.length > own.answers.length) return whole;
  const inSet = ({ place, answer }: Bound): Bound => ({ place: places[place] as number, answer });
  // Any words in a file for one board may be meant as its answer.
  const words = places.length === 1 ? attemptsIn(parsed.leftovers) : [];
  return {
    ...own,
    answers: own.answers.map(inSet),
    attempts: words.map((answer) => inSet({ place: 0, answer })),
  };
}

function rowFor(solvedCase: SolvedCase, answers: readonly Answer[]): Row {
  const { solved } = solvedCase;
  const judgement = judgeAnswers(answers.slice(0, 1), solved, (values) => say('wrong-answer-given', values));
  const message =
    judgement?.verdict === 'BAD_EXPECTED'
      ? say('malformed-answer-given', {
          form: solved.problem.form.description,
          claim: quote(judgement.expected ?? ''),
        })
      : judgement?.message;
  const outcome = judgement
    ? { ...judgement, message, warnings: undefined }
    : ({ verdict: 'NO_EXPECTED', message: say('no-answer-given') } as const);
  // How the teacher saved the set is no concern of the student's.
  return judged(
    { ...solvedCase, file: answers[0]?.where.file, untidiness: undefined, warnings: undefined },
    outcome,
  ).row;
}
