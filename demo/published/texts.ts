// What players read on the maker's pages, beside the game's own texts. They are model-written.
import { filesFor, type Settings } from '../../kit/settings/index.js';
import texts from './texts.json' with { type: 'json' };

export type Texts = typeof texts.en;

/** By the name of each language's pack. */
export const TEXTS: Record<string, Texts> = texts;

/** The language that a game with these settings speaks: that of its pack, or English. */
export function languageOf({ lang = 'en' }: Settings): string {
  const files = filesFor({ lang });
  return Object.keys(TEXTS).find((tag) => files.includes(`languages/${tag}.js`)) ?? 'en';
}

export const textsFor = (settings: Settings): Texts => TEXTS[languageOf(settings)];

/** The name of a picture that its owner has not named. */
export const pictureName = ({ picture }: Texts, index: number): string =>
  picture.replace('{number}', String(index + 1));
