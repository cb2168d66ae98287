import type { Grant } from './grants.js';
import type { Points } from './tally.js';

/** What the element shows of a round beyond its public state. */
export interface Details {
  /** These add up to the score. */
  points: Points;
  streak: number;
  /** An undo takes this back, as it does the streak. */
  bestStreak: number;
  /** How often the board has had no move, free shuffle or not. An undo does not lower it. */
  deadEnds: number;
  hintsUsed: number;
  /** A freeze holds the countdown. */
  frozen: boolean;
  gaveUp: boolean;
  canUndo: boolean;
  hintPaid: boolean;
  shuffleCount: number;
  powerUpsUsed: number;
  /** What the page has added, in order. */
  grants: readonly Grant[];
}
