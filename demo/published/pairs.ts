// How a result names an edition and its pairs.
import type { Face, TileEntry } from '../../kit/lists/index.js';
import { hash } from './hash.js';

const CODE_LENGTH = 6;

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
