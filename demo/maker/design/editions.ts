// The lists that a lesson has been published with. A mended list keeps its key and its results.
import type { TileEntry } from '../../../kit/lists/index.js';
import { CODE_LENGTH, isSameLesson, listCode, pairsOf } from '../../published/pairs.js';
import { hash } from '../../published/hash.js';
import type { Design, Edition } from './design.js';

/** The keys that are the maker's, and not the owner's own. */
export const LESSON_KEY = new RegExp(`^lesson-\\w{${CODE_LENGTH}}$`);

/** The edition that these tiles are, or would be once published. */
export function editionOf(
  { title, editions = [] }: Pick<Design, 'title' | 'editions'>,
  tiles: TileEntry[],
): Edition {
  const [code, pairs] = [listCode(tiles), pairsOf(tiles)];
  const earlier =
    editions.find((edition) => edition.code === code) ??
    editions.findLast((edition) => isSameLesson(pairs, edition.pairs));
  return { code, pairs, key: earlier?.key ?? `lesson-${hash(title.trim() + code, CODE_LENGTH)}` };
}

/** The design's editions, with that of these tiles as the newest. */
export function editionsWith(design: Design, tiles: TileEntry[]): Edition[] {
  const edition = editionOf(design, tiles);
  return [...(design.editions ?? []).filter(({ code }) => code !== edition.code), edition];
}
