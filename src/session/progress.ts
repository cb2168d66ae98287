import type { Choices, Results } from '../storage/save-file.js';
import type { Round } from './round.js';

export const QUICK_SECONDS_A_PAIR = 3;

export type { Choices, Results };

/** What outlasts a round. */
export interface Progress {
  choices: Choices;
  best: Results;
}

/** A won level's three stars: cleared, quickly, and with no power-up. */
export function starsEarned({ game, plan }: Round): boolean[] {
  return [true, game.elapsed <= QUICK_SECONDS_A_PAIR * plan.pairs, !game.details.powerUpsUsed];
}

/** The better of each result. */
export function bestOf(a: Results, b: Results): Results {
  const stars: number[] = [];
  while (stars.length < Math.max(a.stars.length, b.stars.length)) {
    stars.push(Math.max(a.stars[stars.length] ?? 0, b.stars[stars.length] ?? 0));
  }
  const seconds = Math.min(a.seconds ?? Infinity, b.seconds ?? Infinity);
  return {
    score: Math.max(a.score ?? 0, b.score ?? 0) || undefined,
    seconds: seconds < Infinity ? seconds : undefined,
    stars,
  };
}

export function resultsOfWin(round: Round, isLevel: boolean): Results {
  const stars: number[] = [];
  if (isLevel) stars[round.plan.round - 1] = starsEarned(round).filter(Boolean).length;
  const score = round.score;
  return { score, seconds: isLevel ? undefined : round.game.elapsed, stars };
}
