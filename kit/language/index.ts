// Texts in each language, for our own editors and pages. None of these names is public.
export { counted, digits, language, msg, onLanguageChange, speak, weave } from './current.js';
export { addTranslations, fill, languageFor, LANGUAGES, nameOf, translatorFor } from './owners.js';
export type { Translate, Translations, Values } from './owners.js';
export { playersLanguage, PUBLISHED, type PublishedTexts } from './players.js';
