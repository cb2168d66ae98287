// From a design to the made game that the preview and every export are written from, and back.
import { fromTiles, toTiles, type TileEntry } from '../../../kit/lists/index.js';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { isLesson, settingsOf, type MadeGame } from '../../published/game.js';
import { pictureName, TEXTS, textsFor } from '../../published/texts.js';
import { idInKey, keyFor, newId } from '../../published/id.js';
import { memo } from '../memo.js';
import { isOn, type Design, type Photo } from './design.js';
import { samplePhotos, tableIn } from './samples.js';

export { areSingleWords } from '../../published/game.js';

/** The most that the element takes in `tiles`. */
const MAX_TILES_LENGTH = 2_000_000;

/** The tiles of the photos or the list. A classic game has none. */
export function tilesOf(design: Design): TileEntry[] {
  const { kind, photos, settings } = design;
  if (kind === 'classic') return [];
  if (kind === 'lesson') return toTiles(tableIn(design));
  const texts = textsFor(settings);
  return (photos.length > 0 ? photos : samplePhotos(design)).map(({ src, name }, index) => ({
    src,
    alt: name.trim() || pictureName(texts, index),
  }));
}

export const isTooHeavy = (design: Design): boolean =>
  JSON.stringify(tilesOf(design)).length > MAX_TILES_LENGTH;

/** Nobody finishes a lesson or a campaign in one visit, and a coupon must outlast a reload. */
const remembersByDefault = (game: MadeGame): boolean =>
  isLesson(game) ||
  isOn(game.settings.levels) ||
  isOn(game.settings.modes) ||
  !!game.settings['win-coupon'] ||
  Number(game.settings['win-after']) > 1;

export const toMadeGame = memo((design: Design): MadeGame => {
  const { id, kind, title, passMark, settings, remembers } = design;
  const game: MadeGame = { id, kind, title, passMark, settings, tiles: tilesOf(design) };
  const needsKey = !settings['storage-key'] && (remembers ?? remembersByDefault(game));
  return {
    ...game,
    ...(needsKey && { settings: withSettings(settings, { 'storage-key': keyFor(game) }) }),
    ...(isLesson(game) && design.handIn === false && { handIn: false }),
  };
});

export const toSettings = (design: Design): Settings => settingsOf(toMadeGame(design));

function toPhotos(tiles: TileEntry[]): Photo[] {
  return tiles.flatMap((face, index) => {
    if (typeof face !== 'object' || !('src' in face)) return [];
    const [src, alt] = [String(face.src), String(face.alt ?? '')];
    // A name that stood in for the owner's goes on following the game's language.
    const isUnnamed = Object.values(TEXTS).some((texts) => pictureName(texts, index) === alt);
    return [{ name: isUnnamed ? '' : alt, src, original: src }];
  });
}

/** A game that is reopened goes on under the id and the key that its players have. */
export function toDesign(made: MadeGame): Design {
  const { tiles, settings, ...game } = made;
  const key = settings['storage-key'];
  const id = game.id || idInKey(key) || newId();
  const isOurs = key === keyFor({ ...game, id });
  const photos = game.kind === 'pictures' ? toPhotos(tiles) : [];
  return {
    ...game,
    id,
    settings: isOurs ? withSettings(settings, { 'storage-key': '' }) : settings,
    ...(!!key !== remembersByDefault(made) && { remembers: !!key }),
    photos,
    ...(photos.length > 0 && { approvedNames: photos.map(({ name }) => name) }),
    ...(game.kind === 'lesson' && { table: fromTiles(tiles) }),
  };
}
