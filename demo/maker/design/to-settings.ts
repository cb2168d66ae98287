// From a design to the made game that the preview and every export are written from, and back.
import { fromTiles } from '../../../kit/lists/index.js';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { isLesson, settingsOf, type MadeGame } from '../../published/game.js';
import { idInKey, keyFor, newId } from '../../published/id.js';
import { memo } from '../../../editor/memo.js';
import { isOn, type Design } from './design.js';
import { tilesOf, toPhotos } from '../../../editor/design/tiles.js';

export { isTooHeavy, tilesOf } from '../../../editor/design/tiles.js';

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
