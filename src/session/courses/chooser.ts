import type { ModeName } from '../../settings/modes.js';
import type { CommonSummary, Surroundings } from '../course.js';
import type { Position } from '../position.js';
import { streakOn } from './daily.js';

export interface ChooserSummary extends CommonSummary {
  kind: 'chooser';
  offered: readonly ModeName[];
  /** Those with a round to go on with, the last played first. */
  unfinished: ModeName[];
  /** The adventure's stars so far. */
  stars: number;
  dayStreak: number;
}

/** The list of modes. */
export function chooserSummary(position: Position, { save, today }: Surroundings): ChooserSummary {
  return {
    kind: 'chooser',
    startLabel: 'start',
    outcome: 'won',
    isNewBest: false,
    showsRound: false,
    canGoBack: false,
    offered: position.owners.modes!,
    unfinished: position.unfinished.map(({ mode }) => mode!),
    stars: (save.modes.adventure?.stars ?? []).reduce((sum, count) => sum + count, 0),
    dayStreak: streakOn(today, save),
  };
}
