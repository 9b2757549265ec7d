import type { Translate } from '../translate.js';
import { classPage } from './class-page.js';
import { feedback } from './feedback.js';
import { handout } from './handout.js';
import { report } from './report.js';
import { reviews } from './reviews.js';
import { scores } from './scores.js';

/** Messages are stored in English already. */
const translate: Translate = String;

export const english = { report, scores, reviews, classPage, feedback, handout, translate };

/** Another language has to have every sentence that English has. */
export type Catalogue = typeof english;
