// The languages that an owner is spoken to in. Each text is looked up by its English.
import { tagsFor } from '../../src/i18n/languages.js';

export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ja', 'es', 'pt', 'fr', 'de'];

/** From English to one language, with the same `{placeholders}`. */
export type Translations = Record<string, string>;

/** What fills the placeholders, by name or by place. */
export type Values = Record<string, unknown> | unknown[];

export type Translate = (english: string, values?: Values) => string;

const loaded = new Map<string, Translations>();

export function addTranslations(language: string, translations: Translations): void {
  loaded.set(language, { ...loaded.get(language), ...translations });
}

/** Which of the languages a tag such as `pt_BR` or `zh-TW` is, if any. */
export const languageFor = (written: string): string | undefined =>
  tagsFor(written).find((tag) => LANGUAGES.includes(tag));

/** A language's own name for itself. */
export function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

export function fill(text: string, values: Values | undefined, language: string): string {
  if (!values) return text;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = (values as Record<string, unknown>)[name];
    return typeof value === 'number' ? value.toLocaleString(language) : String(value);
  });
}

/** English stands in for any other language. */
export function translatorFor(written = 'en'): Translate {
  const language = languageFor(written) ?? 'en';
  return (english, values) => fill(loaded.get(language)?.[english] || english, values, language);
}
