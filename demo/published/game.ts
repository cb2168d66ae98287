// The one description of a made game. Every export is written from it, and is read back into it.
import { areSingleWords, KINDS, type Kind } from '../../editor/design/kinds.js';
import type { TileEntry } from '../../kit/lists/index.js';
import { withSettings, type Settings } from '../../kit/settings/index.js';
import { idInKey, isId } from './id.js';
import { languageOf, textsFor } from './texts.js';

export { areSingleWords, KINDS, type Kind };

/** Plain JSON, with nothing that its owner has left out. Links store it, so it can only grow. */
export interface MadeGame {
  /** Empty in an export from before games had one. */
  id: string;
  kind: Kind;
  title: string;
  passMark: string;
  settings: Settings;
  /** Those of the photos or the list. A classic game has none. */
  tiles: TileEntry[];
  /** A lesson has "Hand in", unless this is false. */
  handIn?: false;
  /** Set while a page is written, and never stored. In an LMS, the LMS takes the result. */
  isInLms?: true;
}

export const titleOf = ({ title, settings }: Pick<MadeGame, 'title' | 'settings'>): string =>
  title.trim() || textsFor(settings).untitled;

export const isLesson = ({ kind, tiles }: MadeGame): boolean =>
  kind === 'lesson' && !areSingleWords(tiles);

export function readMessages(text = '{}'): object | undefined {
  try {
    const messages: unknown = JSON.parse(text);
    return messages instanceof Object && !Array.isArray(messages) ? messages : undefined;
  } catch {
    return undefined;
  }
}

/** The settings of the game's tag. `changes` are what one route needs to be different. */
export function settingsOf(game: MadeGame, changes: Settings = {}): Settings {
  const { kind, settings, tiles } = game;
  const title = game.title.trim();
  const messages = readMessages(settings.messages);
  const key = changes['storage-key'] ?? settings['storage-key'];
  // Some languages call the game after mahjong, which is no name for an owner's own.
  const isUnnamed = !title && !settings.heading && !Object(messages).title;
  return withSettings(settings, {
    ...(isUnnamed && languageOf(settings) !== 'en' && { heading: titleOf(game) }),
    ...((key || game.isInLms) && isLesson(game) && { 'lesson-id': game.id || idInKey(key) }),
    ...(title && messages && { messages: JSON.stringify({ ...messages, title }) }),
    ...(tiles.length > 0 && { tiles: JSON.stringify(tiles) }),
    // By itself, a small board would leave some of the photos out.
    ...(kind === 'pictures' && !settings.kinds && { kinds: String(tiles.length) }),
    ...(kind === 'lesson' && areSingleWords(tiles) && { lesson: '' }),
    ...changes,
  });
}

/** Takes a description from outside, less any setting that is unknown. Throws if it is none. */
export function readGame(game: MadeGame): MadeGame {
  const { id = '', kind, title, passMark, settings, tiles, handIn } = game;
  const hasTexts = [title, passMark, ...Object.values(settings)].every(
    (value) => typeof value === 'string',
  );
  const hasTiles = Array.isArray(tiles) && (kind === 'classic') === (tiles.length === 0);
  const isKnown = KINDS.includes(kind) && (id === '' || isId(id));
  if (!isKnown || !hasTexts || !hasTiles) throw new TypeError('Not a made game');
  return {
    id,
    kind,
    title,
    passMark,
    settings: withSettings(settings, {}),
    tiles,
    ...(handIn === false && { handIn }),
  };
}
