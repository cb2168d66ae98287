import type { Intent } from './commands.js';
import type { Player } from './player.js';

/** What a press would throw away: a score, or with 0 some other progress. */
export interface Stake {
  score: number;
}

/** What the player must be asked about before Start or Exit, if anything. */
export function stakeOf(
  player: Player,
  type: 'start' | 'exit',
  intent?: Intent,
): Stake | undefined {
  const { round, setup, lesson, checkpoint, invitation } = player;
  const hasBanked = round?.game.status === 'playing' && round.banked > 0;
  const running = hasBanked ? { score: round.score } : undefined;
  if (type === 'exit') return player.isKeptOnExit ? undefined : running;
  if (lesson) {
    const startsOver =
      intent === 'start-over' || (!intent && lesson.isComplete && !lesson.practiceLeft);
    return startsOver && lesson.isBegun ? { score: 0 } : undefined;
  }
  if (!setup.levels) return running;
  if (invitation || !checkpoint || !intent || intent === checkpoint.round) return undefined;
  const score = setup.isAdventure ? 0 : checkpoint.banked;
  return score || checkpoint.record ? { score } : undefined;
}
