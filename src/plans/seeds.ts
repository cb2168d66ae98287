import { DAILY } from '../settings/readers.js';
import type { Setup } from './plan.js';

// The daily seed combines with levels and lessons, so it is no course's own.

/** Stands in for a random seed on the start screen. */
export const OPEN_SEED = '\0';

export const isDated = ({ options }: Setup): boolean => options.seed === DAILY;

/** The seed that the setup gives every player today, if it is not random. */
export function fixedSeed(setup: Setup, today: string): string | undefined {
  return isDated(setup) ? today : setup.options.seed?.toString();
}

/** Whether a run from this seed can be one of the setup. A page that issues seeds means each to be a new game. */
export const fitsSeed = (setup: Setup, seed: string, today: string): boolean =>
  seed === (fixedSeed(setup, today) ?? seed);
