// Which files a game needs.
import { PACK_LANGUAGES } from '../../src/i18n/languages.js';
import { MODES, type ModeName } from '../../src/settings/modes.js';
import { languagePacks, MAHJONG_PACK, MAIN_SCRIPT, usesMahjong } from '../../src/settings/packs.js';
import { skinCss, SKINS, type SkinName } from '../../src/settings/skins.js';
import { toTexts, valueOf } from './read.js';
import type { GivenSettings, Settings } from './types.js';

export const LOADER = 'loader.js';

/** All that the loader may fetch, and that `scriptsFor` can name. */
export const SCRIPTS = [MAIN_SCRIPT, MAHJONG_PACK, ...PACK_LANGUAGES.flatMap(languagePacks)];

const skinPath = (skin: string): string => `skins/${skin}.css`;

/** The skins as style sheets that an owner can adapt, by their paths under dist. */
export function skinFiles(): [path: string, css: string][] {
  return (Object.keys(SKINS) as SkinName[]).map((skin) => {
    const root = `.skin-${skin}`;
    const use = `/* Use it with <lian-lian-kan class="skin-${skin}">. */\n`;
    return [skinPath(skin), use + skinCss(skin, root, (part) => `${root}::part(${part})`)];
  });
}

/** As a switch, `modes` offers every mode. */
export function modesOf(text?: string): readonly ModeName[] {
  const modes = valueOf('modes', text);
  return modes === true ? MODES : modes || [];
}

export function hasMahjong({ 'tile-set': tileSet, modes, levels }: Settings): boolean {
  return usesMahjong({
    tileSet: valueOf('tileSet', tileSet),
    modes: valueOf('modes', modes),
    levels: valueOf('levels', levels),
  });
}

/** The main script, then packs. A game without a `lang` of its own speaks `pageLang`. */
export function scriptsFor(settings: Settings, pageLang = ''): string[] {
  return [
    MAIN_SCRIPT,
    ...(hasMahjong(settings) ? [MAHJONG_PACK] : []),
    ...languagePacks(settings.lang?.trim() || pageLang),
  ];
}

/** Paths under dist: the game's scripts, then its skin for a tag that names that by a class. */
export function filesFor(settings: GivenSettings, pageLang = ''): string[] {
  const texts = toTexts(settings);
  const skin = valueOf('skin', texts.skin) ?? 'none';
  return [...scriptsFor(texts, pageLang), ...(skin === 'none' ? [] : [skinPath(skin)])];
}
