// From a design to the made game that the preview and every export are written from, and back.
import { fromTiles, type TileEntry } from '../../../kit/lists/index.js';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { isLesson, settingsOf, type MadeGame } from '../../published/game.js';
import { TEXTS, textsFor, type Texts } from '../../published/texts.js';
import { idInKey, keyFor, newId } from '../../published/id.js';
import { memo } from '../../../editor/memo.js';
import { isOn, type Design, type Photo } from './design.js';
import { tilesOf as ownTiles, toPhotos } from '../../../editor/design/tiles.js';

export { isTooHeavy } from '../../../editor/design/tiles.js';

/** The name of a picture that its owner has not named. */
const pictureName = ({ picture }: Texts, index: number): string =>
  picture.replace('{number}', String(index + 1));

/** The tiles of the photos or the list, where every picture has a name. */
export function tilesOf(design: Design): TileEntry[] {
  if (design.kind !== 'pictures') return ownTiles(design);
  const texts = textsFor(design.settings);
  return toPhotos(ownTiles(design)).map(({ src, name }, index) => ({
    src,
    alt: name || pictureName(texts, index),
  }));
}

/** A name that stood in for the owner's goes on following the game's language. */
function withOwnName(photo: Photo, index: number): Photo {
  const isUnnamed = Object.values(TEXTS).some((texts) => pictureName(texts, index) === photo.name);
  return isUnnamed ? { ...photo, name: '' } : photo;
}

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

/** A game that is reopened goes on under the id and the key that its players have. */
export function toDesign(made: MadeGame): Design {
  const { tiles, settings, ...game } = made;
  const key = settings['storage-key'];
  const id = game.id || idInKey(key) || newId();
  const isOurs = key === keyFor({ ...game, id });
  const photos = game.kind === 'pictures' ? toPhotos(tiles).map(withOwnName) : [];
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
