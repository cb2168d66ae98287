// From a design to the made game that the preview and every export are written from, and back.
import { fromTiles, toTiles, type TileEntry } from '../../../kit/lists/index.js';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { isLesson, settingsOf, type MadeGame } from '../../published/game.js';
import { pictureName, TEXTS, textsFor } from '../../published/texts.js';
import type { Editor } from '../editor.js';
import { memo } from '../memo.js';
import type { Design, Photo } from './design.js';
import { editionOf, editionsWith, LESSON_KEY } from './editions.js';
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

export const toMadeGame = memo((design: Design): MadeGame => {
  const { kind, title, passMark, settings } = design;
  const game: MadeGame = { kind, title, passMark, settings, tiles: tilesOf(design) };
  if (!isLesson(game)) return game;
  const needsKey = !settings['storage-key'] && design.remembers !== false;
  const key = needsKey && { 'storage-key': editionOf(design, game.tiles).key };
  return {
    ...game,
    settings: withSettings(settings, { ...key }),
    ...(design.handIn === false && { handIn: false }),
  };
});

/** Notes the list that pupils are about to be given. */
export function recordEdition({ design, keep }: Editor): void {
  const game = toMadeGame(design);
  if (design.table && isLesson(game)) keep(() => ({ editions: editionsWith(design, game.tiles) }));
}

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

/** A lesson that is reopened goes on under the key that its pupils have. */
function lessonOf({ title, settings, tiles }: MadeGame): Partial<Design> {
  const key = settings['storage-key'];
  const edition = editionOf({ title }, tiles);
  if (!LESSON_KEY.test(key)) return { remembers: !!key, editions: [edition] };
  return {
    settings: withSettings(settings, { 'storage-key': '' }),
    editions: [{ ...edition, key }],
  };
}

export function toDesign(made: MadeGame): Design {
  const { tiles, ...game } = made;
  return {
    ...game,
    photos: game.kind === 'pictures' ? toPhotos(tiles) : [],
    ...(game.kind === 'lesson' && { table: fromTiles(tiles) }),
    ...(isLesson(made) && lessonOf(made)),
  };
}
