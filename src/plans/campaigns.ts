import { adventure, adventureGoals, LEVELS_A_WORLD } from '../engine/adventure.js';
import { levels as twenty } from '../engine/levels.js';
import type { GameOptions } from '../engine/options.js';
import type { Level, Stop } from '../settings/levels.js';
import { WORLDS } from '../tiles/worlds.js';
import type { Setup } from './plan.js';

/** More buttons than this are no way to pick a level. */
const MOST_WITHOUT_MAP = 200;

/** Levels that say more than their rules get a map. A world holds until a level names another. */
function fromList(list: readonly Level[]): Partial<Setup> {
  const [levels, stops]: [GameOptions[], Stop[]] = [[], []];
  for (const { name, tileSet, goals, world = stops.at(-1)?.world, ...options } of list) {
    levels.push(options);
    stops.push({ name, tileSet, goals, world });
  }
  const hasMap =
    list.length > MOST_WITHOUT_MAP || stops.some((stop) => Object.values(stop).some(Boolean));
  return {
    family: 'levels',
    levels,
    ...(hasMap ? { kind: 'adventure', stops } : { kind: 'levels' }),
  };
}

export const ADVENTURE: Partial<Setup> = {
  ...fromList(
    adventure.map((options, index) => ({
      ...options,
      goals: adventureGoals[index],
      world: WORLDS[Math.floor(index / LEVELS_A_WORLD)].name,
    })),
  ),
  resultsName: 'adventure',
  family: 'adventure',
};

export function campaignOf(levels: true | 'adventure' | Level[]): Partial<Setup> {
  if (levels === true) return { kind: 'levels', family: 'levels', levels: twenty };
  return levels === 'adventure' ? ADVENTURE : fromList(levels);
}
