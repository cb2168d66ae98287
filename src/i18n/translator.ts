import { PICTURES, type TileSetName } from '../tiles/sets.js';
import { LANGUAGES, resolveLanguage } from './languages.js';
import type { Message, MessageKey, MessageOverrides } from './messages.js';

export type Placeholders = Record<string, string | number>;
export type Translate = (key: MessageKey, values?: Placeholders) => string;

export interface Translator {
  /** The language of the texts, for the `lang` attribute. */
  lang: string;
  t: Translate;
  pictureName(set: TileSetName, index: number): string;
}

function pluralCategory(lang: string, count: number): Intl.LDMLPluralRule {
  try {
    return new Intl.PluralRules(lang).select(count);
  } catch {
    return count === 1 ? 'one' : 'other';
  }
}

function format(message: Message, values: Placeholders, lang: string): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[pluralCategory(lang, Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.keys(values).includes(name) ? String(values[name]) : placeholder,
  );
}

export function translator(tag: string, overrides: MessageOverrides = {}): Translator {
  const language = resolveLanguage(tag);
  const { messages, pictures } = LANGUAGES[language];
  // Overrides on a page whose language is not built in are taken to be in that language.
  const isOwnLanguage = language === 'en' && tag && Object.keys(overrides).length > 0;
  const lang = isOwnLanguage ? tag.trim().replace(/_/g, '-') : language;
  return {
    lang,
    t: (key, values = {}) =>
      format(overrides[key] ?? messages[key], values, key in overrides ? lang : language),
    pictureName(set, index) {
      const name = PICTURES[set][index];
      return overrides[`tile.${name}`] ?? pictures?.[name] ?? name;
    },
  };
}

/** `m:ss`, or `h:mm:ss` from an hour. */
export function clockText(wholeSeconds: number): string {
  const twoDigits = (part: number): string => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(wholeSeconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(wholeSeconds)}`;
}
