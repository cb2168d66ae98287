import type { Intent } from './commands.js';
import type { Player } from './player.js';
import { streakOn } from './progress.js';
import { roundScoreOf } from './runs.js';

/** With fewer pairs cleared, a stored round is quicker to play again than to be asked about. */
const PAIRS_WORTH_ASKING = 5;

/** The buttons that can throw something away. */
export type RiskyPress = 'start' | 'exit' | 'give-up';

/** What a press would throw away: a score, or with 0 some other progress, such as a streak of days. */
export interface Stake {
  score: number;
  dayStreak?: number;
}

function streakAtStake({ isOnDaysBoard, plan, progress: { daily } }: Player): Stake | undefined {
  const dayStreak = isOnDaysBoard && daily && plan.seed > daily.date && streakOn(plan.seed, daily);
  return dayStreak ? { score: 0, dayStreak } : undefined;
}

/** The round in hand, if it is one that the player could have come back to. */
function roundAtStake({ round, isStored }: Player): Stake | undefined {
  if (!isStored || round?.game.status !== 'playing') return undefined;
  const { plan, game } = round;
  return plan.pairs - game.pairsLeft >= PAIRS_WORTH_ASKING ? { score: game.score } : undefined;
}

/** What the player must be asked about before a press, if anything. */
export function stakeOf(player: Player, type: RiskyPress, intent?: Intent): Stake | undefined {
  const { round, setup, lesson, checkpoint, invitation } = player;
  if (type === 'give-up') return streakAtStake(player);
  const hasBanked = round?.game.status === 'playing' && round.banked > 0;
  const running = hasBanked ? { score: round.score } : roundAtStake(player);
  if (type === 'exit') return player.isKeptOnExit ? undefined : running;
  if (lesson) {
    const startsOver =
      intent === 'start-over' || (!intent && lesson.isComplete && !lesson.practiceLeft);
    return startsOver && lesson.isBegun ? { score: 0 } : undefined;
  }
  if (!setup.levels) return running;
  if (!checkpoint) return roundAtStake(player);
  if (invitation || !intent || intent === checkpoint.round) return undefined;
  const score = (setup.isAdventure ? 0 : checkpoint.banked) + roundScoreOf(checkpoint);
  return score ? { score } : undefined;
}
