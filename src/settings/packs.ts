// Our own packs, as paths under dist.
import { PACK_LANGUAGES, tagsFor } from '../i18n/languages.js';
import type { Settings } from './settings.js';

export const MAIN_SCRIPT = 'lian-lian-kan.slim.js';
export const MAHJONG_PACK = 'tile-sets/mahjong.js';

/** A game tells the loader, by this event at its window, which packs it lacks. */
export const PACKS_EVENT = 'lian-lian-kan:packs';

/** As a switch, `modes` offers every mode. */
export function usesMahjong({ tileSet, modes, levels }: Settings): boolean {
  const isInLevel = Array.isArray(levels) && levels.some((level) => level.tileSet === 'mahjong');
  return tileSet === 'mahjong' || isInLevel || modes === true || (modes || []).includes('shisen');
}

/** The one pack for a language as pages write it, or none. */
export function languagePacks(written: string): string[] {
  const tags = tagsFor(written).filter((tag) => PACK_LANGUAGES.includes(tag));
  return tags.map((tag) => `languages/${tag}.js`);
}
