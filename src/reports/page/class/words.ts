import { classPage as englishPage } from '../../../text/catalogue/english/class-page.js';
import { scores as englishScores } from '../../../text/catalogue/english/scores.js';
import { classPage as koreanPage } from '../../../text/catalogue/korean/class-page.js';
import { scores as koreanScores } from '../../../text/catalogue/korean/scores.js';
import type { Language } from '../../../text/catalogue/languages.js';

declare const LANGUAGE: Language;

export const words = LANGUAGE === 'ko' ? koreanPage : englishPage;
export const scoreWords = LANGUAGE === 'ko' ? koreanScores : englishScores;
