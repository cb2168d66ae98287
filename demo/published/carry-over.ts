// A mended lesson has a new link, and so a new save. That begins as a copy of the last link's.
import type { MadeGame } from './game.js';
import { isSameLesson, pairsOf } from './pairs.js';

/** So many links of one lesson are remembered. */
const MAX_LINKS = 5;

interface Opened {
  key: string;
  pairs: string[][];
}

const saveOf = (key: string): string => `lian-lian-kan:${key}`;

/** Only a link with the same key and most of the same words gets a copy, and none is replaced. */
export function carryOver({ settings, tiles }: MadeGame, key: string): void {
  const item = `lian-lian-kan-links:${settings['storage-key']}`;
  const pairs = pairsOf(tiles);
  try {
    const opened: Opened[] = JSON.parse(localStorage.getItem(item) ?? '[]');
    const save = opened
      .filter((earlier) => isSameLesson(pairs, earlier.pairs))
      .map((earlier) => localStorage.getItem(saveOf(earlier.key)))
      .find(Boolean);
    if (save && !localStorage.getItem(saveOf(key))) localStorage.setItem(saveOf(key), save);
    const others = opened.filter((earlier) => earlier.key !== key);
    localStorage.setItem(item, JSON.stringify([{ key, pairs }, ...others].slice(0, MAX_LINKS)));
  } catch {
    // The game itself tells the player when nothing can be stored.
  }
}
