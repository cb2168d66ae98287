// What players read around a published game.
import { tagsFor } from '../../src/i18n/languages.js';
import { PUBLISHED } from '../../src/i18n/published.js';

export type { PublishedTexts } from '../../src/i18n/messages.js';
export { PUBLISHED };

/** Which of the game's languages a tag such as `pt_BR` is. English stands in for any other. */
export const playersLanguage = (written: string): string =>
  tagsFor(written).find((tag) => Object.hasOwn(PUBLISHED, tag)) ?? 'en';
