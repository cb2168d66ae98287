// Between the owner's photos or list, and the game's tiles.
import { PUBLISHED, type PublishedTexts } from '../../kit/language/index.js';
import { toTiles, type TileEntry } from '../../kit/lists/index.js';
import { memo } from '../memo.js';
import { languageOf, type Design, type Photo } from './design.js';
import { samplePhotos, tableIn } from './samples.js';

/** The most that the element takes in `tiles`. */
const MAX_TILES_LENGTH = 2_000_000;

const tilesIn = memo(toTiles);

/** The name of a picture that its owner has not named. */
const pictureName = ({ picture }: PublishedTexts, index: number): string =>
  picture.replace('{number}', String(index + 1));

/** The tiles of the photos or the list. A classic game has none. */
export function tilesOf(design: Design): TileEntry[] {
  const { kind, photos } = design;
  if (kind === 'classic') return [];
  if (kind === 'lesson') return tilesIn(tableIn(design));
  const texts = PUBLISHED[languageOf(design)];
  return (photos.length > 0 ? photos : samplePhotos(design)).map(({ src, name }, index) => ({
    src,
    alt: name.trim() || pictureName(texts, index),
  }));
}

export const isTooHeavy = (design: Design): boolean =>
  JSON.stringify(tilesOf(design)).length > MAX_TILES_LENGTH;

export function toPhotos(tiles: TileEntry[]): Photo[] {
  return tiles.flatMap((face, index) => {
    if (typeof face !== 'object' || !('src' in face)) return [];
    const [src, alt] = [String(face.src), String(face.alt ?? '')];
    // A name that stood in for the owner's goes on following the game's language.
    const isUnnamed = Object.values(PUBLISHED).some((texts) => pictureName(texts, index) === alt);
    return [{ name: isUnnamed ? '' : alt, src, original: src }];
  });
}
