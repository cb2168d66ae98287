import type { MessageOverrides } from '../i18n/messages.js';
import type { TileEntry } from '../tiles/face.js';
import type { TileSetName } from '../tiles/sets.js';
import { BRANDING } from './branding.js';
import { choice, game, inPlace, type Descriptor } from './descriptor.js';
import { readLevels, type Level } from './levels.js';
import { readMessages } from './messages.js';
import { readModes, type ModeName } from './modes.js';
import {
  oneOf,
  readLanguageTags,
  readBundle,
  readShareUrl,
  readSpeak,
  readSwitch,
  readText,
  readTileSet,
  type Speak,
} from './readers.js';
import { readRivals, type Rival } from './rivals.js';
import { RULES } from './rules.js';
import { readTiles } from './tiles.js';

const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Room for a list of pictures given as `data:` addresses. */
const MAX_TILES_LENGTH = 2_000_000;
/** Room for such a list and a logo, escaped once more. */
const MAX_BUNDLE_LENGTH = 5_000_000;
const MAX_KEY_LENGTH = 200;
const MAX_BOOKMARK_LENGTH = 4000;

/**
 * Every setting. Its attribute, its property and their types, the manifest and the reference all
 * come from its entry here.
 */
export const SETTINGS = {
  ...RULES,
  /**
   * The pictures. `mahjong` needs its pack.
   * @values fruit, pets, crystals, mahjong
   * @default fruit
   */
  tileSet: choice<TileSetName>(readTileSet),
  /**
   * The campaign of 20 levels, the adventure of 60, or your own levels.
   * @values on, off, adventure
   * @accepts a JSON list of up to 1,000 levels
   * @default off
   */
  levels: game<boolean | 'adventure' | Level[]>(readLevels, { isSwitch: true }),
  /**
   * Lets the player choose a mode, whose rules replace the element's own.
   * @values on, off
   * @accepts a list of some of quick, adventure, daily, shisen
   * @default off
   */
  modes: game<boolean | ModeName[]>(readModes, { isSwitch: true }),
  /**
   * Your own tiles, in place of the tile set.
   * @accepts a list of up to 1,000 pictures, texts or pairs such as cat=猫
   * @default none
   */
  tiles: game<TileEntry[]>(readTiles, { maxLength: MAX_TILES_LENGTH }),
  /**
   * One pass through the pairs in `tiles`, in short rounds, with a result at the end.
   * @values on, off
   * @default off
   */
  lesson: game<boolean>(readSwitch),
  /**
   * The language of the first faces, then of the second: for glyphs, direction, hyphens and voice.
   * @accepts one or two language tags, such as es, en; und for an unknown one
   * @default none
   */
  tilesLang: inPlace<string>(readLanguageTags),
  /**
   * Which faces are said when picked, by a voice of their own language.
   * @values off, first, second, both
   * @default off
   */
  speak: inPlace<Speak>(readSpeak, { isSwitch: true }),
  /**
   * Under one `storage-key`, lists with the same id share a pupil's marks, however much they differ.
   * @accepts text up to 200 characters
   * @default none
   */
  lessonId: game<string>(readText(MAX_KEY_LENGTH)),
  /**
   * Where a lesson carries on from.
   * @accepts the result.bookmark of the same list
   * @default none
   */
  bookmark: game<string>(readText(MAX_BOOKMARK_LENGTH)),
  /**
   * Starts once the game is in view.
   * @values on, off
   * @default off
   */
  autostart: inPlace<boolean>(readSwitch),
  /**
   * Lets the player turn the clock off before a round.
   * @values on, off
   * @default on
   */
  allowUntimed: game<boolean>(readSwitch),
  /**
   * When off, there are no buttons and no power-up keys.
   * @values on, off
   * @default on
   */
  controls: inPlace<boolean>(readSwitch),
  /**
   * The initial state of the player's sound switch.
   * @values on, off
   * @default off
   */
  sound: choice<boolean>(readSwitch),
  /**
   * Silences sounds, clips and speech at once, as for an advert. The player's switches stay as they are.
   * @values on, off
   * @default off
   */
  muted: inPlace<boolean>(readSwitch),
  /**
   * The colours. `auto` follows the visitor's system.
   * @values auto, light, dark
   * @default auto
   */
  theme: inPlace<Theme>(oneOf(THEMES)),
  /**
   * Your own wording for any text.
   * @accepts a JSON object of texts by key
   * @default none
   */
  messages: inPlace<MessageOverrides>(readMessages),
  /**
   * Keeps the game in progress, best results and settings in the visitor's browser.
   * @accepts text up to 200 characters
   * @default none
   */
  storageKey: inPlace<string>(readText(MAX_KEY_LENGTH)),
  /**
   * A win offers a link that gives a friend the same board.
   * @values on, off
   * @default off
   */
  share: inPlace<boolean>(readSwitch),
  /**
   * The address that challenge links are built on, for a game in a frame or on a hash-routed page.
   * @accepts a web address
   * @default the page's
   */
  shareUrl: inPlace<string>(readShareUrl),
  /**
   * Other players' progress, shown above the board.
   * @accepts a JSON list of up to 50 of {name, pairsLeft} or {name, record}, with 10,000 cells in all records
   * @default none
   */
  rivals: inPlace<Rival[]>(readRivals),
  ...BRANDING,
  /**
   * Any of the others, `lang` too. The element's own win, and unknown names are ignored.
   * @accepts a JSON object of texts by attribute name
   * @default none
   */
  settings: inPlace<Record<string, unknown>>(readBundle, { maxLength: MAX_BUNDLE_LENGTH }),
};

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** What the owner has set, parsed. */
export type Settings = {
  [Name in SettingName]?: (typeof SETTINGS)[Name] extends Descriptor<infer Value> ? Value : never;
};

/** The settings that decide which rounds are dealt. */
export const GAME_SETTINGS = SETTING_NAMES.filter((name) => SETTINGS[name].change === 'new-game');

/** The player's choices that give way to these changed settings. */
export function overruledChoices(changed: SettingName[]): ('tileSet' | 'sound')[] {
  return changed.filter((name) => SETTINGS[name].change === 'overrules-choice') as (
    'tileSet' | 'sound'
  )[];
}
