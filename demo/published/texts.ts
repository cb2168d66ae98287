// What players read on the maker's pages. The texts are `published` in src/i18n/languages.
import { playersLanguage, PUBLISHED, type PublishedTexts } from '../../kit/language/index.js';
import type { Settings } from '../../kit/settings/index.js';

export { PUBLISHED as TEXTS };
export type Texts = PublishedTexts;

/** The language that a game with these settings speaks: that of its pack, or English. */
export const languageOf = ({ lang = 'en' }: Settings): string => playersLanguage(lang);

export const textsFor = (settings: Settings): Texts => PUBLISHED[languageOf(settings)];
