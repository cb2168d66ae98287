import { titleOf, type MadeGame } from '../../published/game.js';

export interface Download {
  name: string;
  type: string;
  content: string | Uint8Array | Blob;
}

/** For "Week 2: Fruit!", "week-2-fruit", the id and the ending. The id keeps two games apart. */
export function fileName(
  game: Pick<MadeGame, 'id' | 'title' | 'settings'>,
  ending: string,
): string {
  const words = titleOf(game)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return [...words.join('-')].slice(0, 60).join('') + `-${game.id}${ending}`;
}
