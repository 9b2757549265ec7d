// Where a decision, a void board or the late penalty has another effect than the teacher may expect.

import type { Message } from '../../../core/text/catalogue/message.js';
import { peopleList } from '../../../core/text/catalogue/say.js';
import { nameOf } from '../names.js';
import { say } from '../say.js';
import type { AssignmentFacts, StudentScore } from '../scores.js';
import { mayBeLate } from './settle.js';

export function warningsOfDecisions(
  students: readonly StudentScore[],
  { void: voided, latePenalty = 0 }: AssignmentFacts,
): Message[] {
  const namesOf = (isMeant: (entry: StudentScore) => unknown): string[] =>
    students.filter(isMeant).map(nameOf);
  const concerned = {
    'decided-despite-void': namesOf(
      ({ decided, files }) => voided && decided !== undefined && files.length > 0,
    ),
    'graded-on-platform': namesOf(({ gradedOnPlatform }) => gradedOnPlatform),
    'score-above-100': namesOf(({ decided = 0 }) => decided > 100),
    'adjust-needs-score': namesOf(
      ({ status, decision }) => status === 'missing' && decision?.adjust && !decision.accept,
    ),
    'lateness-needs-days': latePenalty > 0 ? namesOf(mayBeLate) : [],
  };
  const lowered = students
    .filter(({ computed = 0, beforeVoid = 0, decided }) => computed < beforeVoid && decided === undefined)
    .map((entry) => `${nameOf(entry)} ${entry.beforeVoid} → ${entry.computed ?? 0}`);
  return [
    latePenalty > 0 && students.every(({ daysLate }) => daysLate === undefined) && say('nobody-known-late'),
    lowered.length > 0 && say('lowered-by-void', { names: lowered.join(', ') }),
    ...Object.entries(concerned).map(
      ([code, names]) =>
        names.length > 0 && say(code as keyof typeof concerned, { names: peopleList(names) }),
    ),
  ].filter((warning) => warning !== false);
}
