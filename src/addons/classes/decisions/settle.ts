// From the computed score to the one that counts: the teacher's decision, the late penalty, and points added or taken.

import { NO_MESSAGE } from '../../../core/text/catalogue/stored.js';
import { type Review, review, sentenceOf, wholeFiles } from '../review.js';
import { finalScore, NO_FILES, penaltyFor, type StudentScore } from '../scores.js';
import type { DecidedHandIn } from './assign.js';

export function settled(
  marked: StudentScore,
  { decision, platformScore }: DecidedHandIn,
  latePenalty = 0,
): StudentScore {
  const daysLate = decision?.daysLate ?? marked.daysLate;
  const entry: StudentScore = {
    ...marked,
    late: daysLate ? true : undefined,
    daysLate,
    comment: decision?.comment,
    decision: decision?.cells,
  };
  const { score: decided, adjust = 0, handin = entry.handin } = decision ?? {};
  if (handin?.toLowerCase() !== entry.handin) {
    if (entry.handin !== NO_FILES) return forReview(entry, review('changed', wholeFiles(entry.files)));
    // Files that were not downloaded have not changed. But only their names may have said that they were late.
    if (latePenalty > 0 && daysLate === undefined) return entry;
  }
  if (latePenalty > 0 && decided === undefined && mayBeLate(entry))
    return forReview(entry, review('lateness-unknown', [], { status: entry.platformStatus ?? '' }));

  const base = decided ?? entry.score;
  if (base === undefined) {
    const isOpen = entry.status === 'review' && adjust === 0 && decision?.file === undefined;
    return isOpen && platformScore !== undefined ? withPlatformGrade(entry, platformScore) : entry;
  }
  const penalty = penaltyFor(daysLate, latePenalty);
  return scoredAs(entry, {
    score: finalScore(base, penalty, adjust),
    computed: entry.score ?? (decided === entry.provisional ? decided : undefined),
    decided,
    penalty: penalty || undefined,
    adjust: adjust || undefined,
  });
}

/** Whether a scored hand-in has a status that was not understood. Lateness has a number in it, in any language. */
export function mayBeLate({ status, daysLate, platformStatus = '' }: StudentScore): boolean {
  return status === 'scored' && daysLate === undefined && /\d/.test(platformStatus);
}

/** The platform's grade is final, so it gets no penalty and no adjustment. */
export function withPlatformGrade({ penalty, adjust, ...entry }: StudentScore, score: number): StudentScore {
  return scoredAs(entry, { score, decided: score, gradedOnPlatform: true });
}

/** A review is settled by this, and what said why there is no score goes. */
function scoredAs(entry: StudentScore, marks: Partial<StudentScore>): StudentScore {
  const { reason: settled = entry.settled, details, ...rest } = entry;
  return { ...rest, status: 'scored', ...marks, settled, ...(entry.status !== 'scored' && NO_MESSAGE) };
}

/** The score becomes provisional, and all that explains it goes. */
export function forReview(entry: StudentScore, why: Review): StudentScore {
  const {
    score,
    groups,
    caught,
    missed,
    program,
    counterexample,
    beforeVoid,
    total,
    counts,
    settled,
    ...rest
  } = entry;
  return {
    ...rest,
    status: 'review',
    // The reason and its details stand for the code and its parameters.
    ...NO_MESSAGE,
    message: sentenceOf(why),
    ...why,
    provisional: score ?? entry.provisional ?? 0,
  };
}
