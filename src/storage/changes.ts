// What a player's results and choices do to a save.
import { joinResults } from './join.js';
import type { Bests, Choices, Progress, Results, Save, Stamp } from './save.js';

/** The results that are kept under a name, or with none the usual ones. */
export function resultsOf({ best, modes }: Progress, name?: string): Results {
  return name ? (modes[name] ?? { stars: [] }) : best;
}

/** The progress after a round on this device, which without a `win` was lost. */
export function withResult(
  progress: Progress,
  name: string | undefined,
  device: string,
  win?: Bests,
): Progress {
  const before = resultsOf(progress, name);
  const { playedOn = {}, wonOn = {}, played = 0, streak = 0 } = before;
  const results = joinResults(before, {
    stars: [],
    ...win,
    playedOn: { [device]: (playedOn[device] ?? 0) + 1 },
    wonOn: win && { [device]: (wonOn[device] ?? 0) + 1 },
    streak: win ? streak + 1 : 0,
    streakAt: played + 1,
  });
  if (!name) return { ...progress, best: results };
  return { ...progress, modes: { ...progress.modes, [name]: results } };
}

export function withChoices(save: Save, [, count]: Stamp, choices: Choices): Save {
  const counts = Object.fromEntries(Object.keys(choices).map((name) => [name, count]));
  return {
    ...save,
    choices: { ...save.choices, ...choices },
    chosenAt: { ...save.chosenAt, ...counts },
  };
}
