// Between the owner's photos or list, and the game's tiles.
import { findDoubts, toTiles, type TileEntry } from '../../kit/lists/index.js';
import { memo } from '../memo.js';
import type { Design, Photo } from './design.js';
import { samplePhotos, tableIn } from './samples.js';

/** The most that the element takes in `tiles`. */
const MAX_TILES_LENGTH = 2_000_000;

/** Each key asks for these several times, and a list may be long. */
export const tilesIn = memo(toTiles);
export const doubtsIn = memo(findDoubts);

/** The tiles of the photos or the list. A classic game has none. */
export function tilesOf(design: Design): TileEntry[] {
  const { kind, photos } = design;
  if (kind === 'classic') return [];
  if (kind === 'lesson') return tilesIn(tableIn(design));
  return (photos.length > 0 ? photos : samplePhotos(design)).map(({ src, name }) => ({
    src,
    ...(name.trim() && { alt: name.trim() }),
  }));
}

export const isTooHeavy = (design: Design): boolean =>
  JSON.stringify(tilesOf(design)).length > MAX_TILES_LENGTH;

export function toPhotos(tiles: TileEntry[]): Photo[] {
  return tiles.flatMap((face) => {
    if (typeof face !== 'object' || !('src' in face)) return [];
    const src = String(face.src);
    return [{ name: String(face.alt ?? ''), src, original: src }];
  });
}
