import type { Goal } from './goals.js';
import type { GameOptions } from './options.js';
import { canyon } from './worlds/canyon.js';
import { cosmos } from './worlds/cosmos.js';
import type { Design } from './worlds/design.js';
import { glacier } from './worlds/glacier.js';
import { lagoon } from './worlds/lagoon.js';
import { orchard } from './worlds/orchard.js';
import { volcano } from './worlds/volcano.js';

export const LEVELS_A_WORLD = 10;

/** Tuned with test/bench/adventure.js. Saved rounds and records depend on every number. */
const DESIGNS = [orchard, lagoon, canyon, glacier, volcano, cosmos].flat();

/** What holds from a level on. No power-up arrives together with a world's new idea. */
const CHANGES: [level: number, options: GameOptions][] = [
  [13, { undos: 3 }],
  [24, { freezes: 1 }],
  [33, { bombs: 1 }],
  [51, { autoShuffle: false, shuffles: 1, undos: 'unlimited' }],
];

function toOptions(design: Design, index: number): Readonly<GameOptions> {
  const { drawing, kinds, gravity = 'none', timeLimit, timeBonus } = design;
  const lines = drawing.trim().split(/\s+/);
  const options: GameOptions = {
    rows: lines.length,
    columns: lines[0].length,
    layout: lines.join('/'),
    kinds,
    gravity,
    timeLimit,
    ...(timeBonus && { timeBonus }),
    scoring: 'combo',
  };
  for (const [level, change] of CHANGES) if (index + 1 >= level) Object.assign(options, change);
  return Object.freeze(options);
}

/** The second built-in campaign: engine options for each level, world by world. */
export const adventure: readonly Readonly<GameOptions>[] = Object.freeze(DESIGNS.map(toOptions));

/** By level, what its second and third star ask. The first is for clearing it. */
export const adventureGoals: readonly [Goal, Goal][] = DESIGNS.map(({ goals }) => goals);
