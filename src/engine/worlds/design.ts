import type { Goal } from '../goals.js';
import type { GameOptions } from '../options.js';

/** A level as it is written down. */
export interface Design extends Pick<GameOptions, 'gravity' | 'timeBonus'> {
  kinds: number;
  timeLimit: number;
  /** For the second and third star. */
  goals: [Goal, Goal];
  /** A layout, one row a line. */
  drawing: string;
}

export const quick = (seconds: number): Goal => ({ type: 'quick', seconds });
export const streak = (count: number): Goal => ({ type: 'streak', count });
export const UNAIDED: Goal = { type: 'unaided' };
export const NO_DEAD_END: Goal = { type: 'no-dead-end' };
