// How the maker's pages know a lesson's list, and tell a mended list from another one.
import type { Face, TileEntry } from '../../kit/lists/index.js';
import { hash } from './hash.js';

export const CODE_LENGTH = 6;

function nameOf(face: Face): string {
  if (typeof face === 'string') return face;
  return 'text' in face ? face.text : `🖼 ${face.alt ?? ''}`.trim();
}

export const pairsOf = (tiles: TileEntry[]): string[][] =>
  tiles.map((entry) => [entry].flat().map(nameOf));

/** It follows the words, the pictures and their order. Notes and clips do not count. */
export function listCode(tiles: TileEntry[]): string {
  const looks = tiles.flat().map((face) => (face as { src?: string }).src ?? nameOf(face));
  return hash(looks.join('\n'), CODE_LENGTH);
}

/** Whether a list is the same lesson as an earlier one: more than half of that one's words stay. */
export function isSameLesson(pairs: string[][], earlier: string[][]): boolean {
  const [words, before] = [new Set(pairs.flat()), new Set(earlier.flat())];
  return 2 * [...before].filter((word) => words.has(word)).length > before.size;
}
