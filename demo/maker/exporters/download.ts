import { titleOf, type MadeGame } from '../../published/game.js';

export interface Download {
  name: string;
  type: string;
  content: string | Uint8Array;
}

/** For "Week 2: Fruit!", "week-2-fruit" and the ending. */
export function fileName(game: MadeGame, ending: string): string {
  const words = titleOf(game)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return [...words.join('-')].slice(0, 60).join('') + ending;
}
