import { handout as english } from '../../../text/catalogue/english/handout.js';
import { handout as korean } from '../../../text/catalogue/korean/handout.js';
import type { Language } from '../../../text/catalogue/languages.js';

declare const LANGUAGE: Language;

export const words = LANGUAGE === 'ko' ? korean : english;
