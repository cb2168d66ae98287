import type { TileEntry } from '../../kit/lists/index.js';

export const KINDS = ['classic', 'pictures', 'lesson'] as const;
export type Kind = (typeof KINDS)[number];

/** Single words are matched with themselves, in an ordinary game and not in a lesson. */
export const areSingleWords = (tiles: TileEntry[]): boolean => !tiles.some(Array.isArray);
