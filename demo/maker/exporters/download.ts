import type { Face, TileEntry } from '../../../kit/lists/index.js';
import { titleOf, type MadeGame } from '../../published/game.js';

export interface Download {
  name: string;
  type: string;
  content: string | Uint8Array | Blob;
}

const NAMING_WORDS = 3;

function wordOf(face: Face): string {
  if (typeof face === 'string') return face;
  return 'text' in face ? face.text : (face.alt ?? '');
}

export function firstWords(tiles: TileEntry[]): string {
  const words = tiles.slice(0, NAMING_WORDS).map((entry) => wordOf([entry].flat()[0]));
  return words.join(', ') + (tiles.length > NAMING_WORDS ? '…' : '');
}

/** For "Week 2: Fruit!", "week-2-fruit", the id and the ending. The id keeps two games apart. */
export function fileName(
  game: Pick<MadeGame, 'id' | 'title' | 'settings'> & Partial<MadeGame>,
  ending: string,
): string {
  const isListed = game.kind === 'lesson' && !game.title.trim();
  const words = (isListed ? firstWords(game.tiles!) : titleOf(game))
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return [...words.join('-')].slice(0, 60).join('') + `-${game.id}${ending}`;
}
