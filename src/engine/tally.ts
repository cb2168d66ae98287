const PAIR_POINTS = 100;
const STREAK_WINDOW_MS = 4000;
const STREAK_POINTS = 20;
const LONGEST_PAID_STREAK = 10;
const POINTS_PER_SECOND_LEFT = 10;

/** A round's score, by what earned it. */
export interface Points {
  readonly pairs: number;
  readonly streaks: number;
  readonly time: number;
}

/** A round's points, and the run of quick matches that ended at `matchedAt`. */
export interface Tally extends Points {
  readonly streak: number;
  readonly bestStreak: number;
  readonly matchedAt: number;
}

export const NO_POINTS: Tally = {
  pairs: 0,
  streaks: 0,
  time: 0,
  streak: 0,
  bestStreak: 0,
  matchedAt: 0,
};

export function scoreOf({ pairs, streaks, time }: Points): number {
  return pairs + streaks + time;
}

/** The streak that a match made now would extend. */
export function liveStreak({ streak, matchedAt }: Tally, now: number): number {
  return now - matchedAt <= STREAK_WINDOW_MS ? streak : 0;
}

/** A pair that neither earns nor extends a streak: any in classic scoring, and a bomb's. */
export function addPlainPair(tally: Tally): Tally {
  return { ...tally, pairs: tally.pairs + PAIR_POINTS, streak: 0 };
}

export function addComboPair(tally: Tally, now: number): Tally {
  const before = liveStreak(tally, now);
  return {
    pairs: tally.pairs + PAIR_POINTS,
    streaks: tally.streaks + STREAK_POINTS * Math.min(before, LONGEST_PAID_STREAK),
    time: tally.time,
    streak: before + 1,
    bestStreak: Math.max(tally.bestStreak, before + 1),
    matchedAt: now,
  };
}

export function addTimePoints(tally: Tally, secondsLeft: number): Tally {
  return { ...tally, time: POINTS_PER_SECOND_LEFT * Math.floor(secondsLeft) };
}
