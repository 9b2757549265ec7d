import type { Catalogue } from '../english/index.js';
import { translator } from '../translate.js';
import { classPage } from './class-page.js';
import { feedback } from './feedback.js';
import { handout } from './handout.js';
import { messages } from './messages/index.js';
import { report } from './report.js';
import { reviews } from './reviews.js';
import { scores } from './scores.js';

export const korean: Catalogue = {
  report,
  scores,
  reviews,
  classPage,
  feedback,
  handout,
  translate: translator(messages),
};
