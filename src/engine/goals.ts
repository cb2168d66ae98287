import type { Game } from './game.js';

/** What a star asks of a round, beyond clearing it. */
export type Goal =
  | { type: 'quick'; seconds: number }
  | { type: 'unaided' }
  | { type: 'no-dead-end' }
  | { type: 'streak'; count: number };

/** Whether the round meets a goal as it stands. The star also needs the win. */
export function meetsGoal(goal: Goal, game: Game): boolean {
  switch (goal.type) {
    case 'quick':
      return game.elapsed <= goal.seconds;
    case 'unaided':
      return game.details.powerUpsUsed === 0;
    case 'no-dead-end':
      return game.details.deadEnds === 0;
    case 'streak':
      return game.details.bestStreak >= goal.count;
  }
}
