import { meetsGoal } from '../engine/goals.js';
import type { DailyResult, Progress, Results } from '../storage/save.js';
import type { Setup } from './plan.js';
import type { Round } from './round.js';
import { goalsOf } from './goals.js';

const NO_RESULTS: Results = { stars: [] };

export function noProgress(): Progress {
  return { choices: {}, best: NO_RESULTS, modes: {} };
}

export function resultsOf({ best, modes }: Progress, { resultsName }: Setup): Results {
  return resultsName ? (modes[resultsName] ?? NO_RESULTS) : best;
}

/** The highest level that the player may pick. */
export function openLevel(progress: Progress, setup: Setup): number {
  const firstUnplayed = [...resultsOf(progress, setup).stars, 0].indexOf(0) + 1;
  return Math.min(firstUnplayed, setup.levels?.length ?? 1);
}

/** A won level's three stars: for clearing it, and for each of its goals. */
export function starsEarned({ game, plan }: Round, setup: Setup): boolean[] {
  return [true, ...goalsOf(setup, plan).map((goal) => meetsGoal(goal, game))];
}

/** The better of each result, and the counts of whichever has seen more rounds. */
function bestOf(a: Results, b: Results = a): Results {
  const stars: number[] = [];
  while (stars.length < Math.max(a.stars.length, b.stars.length)) {
    stars.push(Math.max(a.stars[stars.length] ?? 0, b.stars[stars.length] ?? 0));
  }
  const seconds = Math.min(a.seconds ?? Infinity, b.seconds ?? Infinity);
  return {
    ...((b.played ?? 0) > (a.played ?? 0) ? b : a),
    score: Math.max(a.score ?? 0, b.score ?? 0) || undefined,
    seconds: seconds < Infinity ? seconds : undefined,
    stars,
  };
}

/** All that either has earned, with the choices of the first. Of one day, its result stands too. */
export function merged(a: Progress, b: Progress): Progress {
  const modes = Object.entries({ ...b.modes, ...a.modes }).map(([name, results]) => [
    name,
    bestOf(results, b.modes[name]),
  ]);
  return {
    choices: a.choices,
    best: bestOf(a.best, b.best),
    modes: Object.fromEntries(modes),
    daily: (b.daily?.date ?? '') > (a.daily?.date ?? '') ? b.daily : a.daily,
  };
}

/** The progress after a round has been won or lost. */
export function withResult(progress: Progress, round: Round, setup: Setup): Progress {
  const before = resultsOf(progress, setup);
  const { played = 0, won = 0, streak = 0 } = before;
  const result: Results = { stars: [], played: played + 1, won, streak: 0 };
  if (round.game.status === 'won') {
    Object.assign(result, { score: round.score, won: won + 1, streak: streak + 1 });
    if (setup.levels)
      result.stars[round.plan.round - 1] = starsEarned(round, setup).filter(Boolean).length;
    else result.seconds = round.game.elapsed;
  }
  const results = bestOf(before, result);
  const { resultsName } = setup;
  if (!resultsName) return { ...progress, best: results };
  return { ...progress, modes: { ...progress.modes, [resultsName]: results } };
}

/** Whether a win has beaten a result that was there to beat. */
export function isNewBest(before: Results, after: Results): boolean {
  return after.score! > (before.score ?? Infinity) || after.seconds! < (before.seconds ?? 0);
}

const DAY_MS = 86_400_000;

/** The streak that a win on `date` would extend, or has. */
export function streakOn(date: string, last?: DailyResult): number {
  return last && Date.parse(date) - Date.parse(last.date) <= DAY_MS ? last.streak : 0;
}

/** Only the first result of a day counts. */
export function withDailyResult(progress: Progress, { game, plan }: Round): Progress {
  const date = plan.seed;
  if (date <= (progress.daily?.date ?? '')) return progress;
  const isWon = game.status === 'won';
  const streak = isWon ? streakOn(date, progress.daily) + 1 : 0;
  return { ...progress, daily: { date, isWon, seconds: game.elapsed, score: game.score, streak } };
}
