import type { GameOptions } from '../engine/options.js';
import type { MessageOverrides } from '../i18n/messages.js';
import type { TileEntry } from '../tiles/face.js';
import { TILE_SETS, type TileSetName } from '../tiles/sets.js';
import { choice, game, inPlace, type Descriptor } from './descriptor.js';
import { readLevels } from './levels.js';
import { readMessages } from './messages.js';
import { oneOf, readStorageKey, readSwitch } from './readers.js';
import { readRivals, type Rival } from './rivals.js';
import { RULES } from './rules.js';
import { readTiles } from './tiles.js';

const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Room for a list of pictures given as `data:` addresses. */
const MAX_TILES_LENGTH = 2_000_000;

/**
 * Every setting. Its attribute, its property and their types, the manifest and the reference all
 * come from its entry here.
 */
export const SETTINGS = {
  ...RULES,
  /**
   * The built-in pictures.
   * @values fruit, pets, crystals
   * @default fruit
   */
  tileSet: choice<TileSetName>(oneOf(TILE_SETS)),
  /**
   * The built-in campaign, or your own levels.
   * @values on, off
   * @accepts a JSON list of engine options
   * @default off
   */
  levels: game<boolean | GameOptions[]>(readLevels, { isSwitch: true }),
  /**
   * Your own tiles, in place of the tile set.
   * @accepts a list of up to 1,000 pictures, texts or pairs such as cat=猫
   * @default none
   */
  tiles: game<TileEntry[]>(readTiles, { maxLength: MAX_TILES_LENGTH }),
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
  storageKey: inPlace<string>(readStorageKey),
  /**
   * A win offers a link that gives a friend the same board.
   * @values on, off
   * @default off
   */
  share: inPlace<boolean>(readSwitch),
  /**
   * Other players' progress, shown above the board.
   * @accepts a JSON list of up to 50 of {name, pairsLeft} or {name, record}
   * @default none
   */
  rivals: inPlace<Rival[]>(readRivals),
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
