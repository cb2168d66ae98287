import { Game } from '../engine/game.js';
import { readRecord } from '../engine/record.js';
import { planMatching, type RoundId, type Setup } from './plan.js';

/** A friend's win, to be beaten on the same board. */
export interface Challenge {
  id: RoundId;
  record: string;
  seconds: number;
}

/** The challenge in a link's record, if that is a win on a board which this setup deals. */
export function challengeFor(setup: Setup, record: string): Challenge | undefined {
  try {
    // Options first: the sender must not choose how much work the replay is.
    const plan = planMatching(setup, readRecord(record).rules);
    const game = plan && Game.from(record);
    if (game?.status !== 'won') return undefined;
    const { seed, round, untimed } = plan!;
    return { id: { seed, round, untimed }, record, seconds: game.elapsed };
  } catch {
    return undefined;
  }
}
