import type { GameOptions } from '../engine/options.js';
import { DAILY } from '../settings/readers.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices } from '../storage/save.js';
import { ADVENTURE } from './campaigns.js';
import type { Setup } from './plan.js';
import { withKey } from './setup.js';

export const DIFFICULTIES = {
  easy: { rows: 6, columns: 6, kinds: 8 },
  normal: { rows: 9, columns: 8, kinds: 16 },
  hard: { rows: 14, columns: 10, kinds: 30 },
} satisfies Record<string, GameOptions>;

export type Difficulty = keyof typeof DIFFICULTIES;

const SHISEN: GameOptions = {
  rows: 8,
  columns: 18,
  kinds: 36,
  timeLimit: 0,
  undos: 'unlimited',
  autoShuffle: false,
};

export function difficultyOf({ difficulty = '' }: Choices): Difficulty {
  return Object.hasOwn(DIFFICULTIES, difficulty) ? (difficulty as Difficulty) : 'normal';
}

const MODE_RULES: Record<ModeName, (choices: Choices) => Partial<Setup>> = {
  quick(choices) {
    const difficulty = difficultyOf(choices);
    const gravity = choices.gravity ? 'down' : 'none';
    return {
      kind: 'quick',
      choices: { difficulty, gravity: !!choices.gravity },
      options: { ...DIFFICULTIES[difficulty], scoring: 'combo', gravity },
      pictures: 'varied',
      resultsName: `quick-${difficulty}`,
      family: `quick-${difficulty}${choices.gravity ? '-gravity' : ''}`,
    };
  },
  adventure: () => ADVENTURE,
  daily: () => ({ kind: 'daily', options: { seed: DAILY }, pictures: 'varied' }),
  shisen: () => ({ options: SHISEN, pictures: 'mahjong' }),
};

const made = new WeakMap<Setup, Map<string, Setup>>();

/** The owner's tiles under a mode's rules. The same object each time. */
function modeSetup(owners: Setup, mode: ModeName, choices: Choices): Setup {
  const rules = { resultsName: mode, family: mode, ...MODE_RULES[mode](choices) };
  const setups = made.get(owners) ?? new Map<string, Setup>();
  if (!setups.has(rules.family)) {
    const { entries, allowUntimed } = owners;
    setups.set(
      rules.family,
      withKey({ key: '', kind: 'plain', options: {}, entries, allowUntimed, mode, ...rules }),
    );
    made.set(owners, setups);
  }
  return setups.get(rules.family)!;
}

/** The setup that is played. Until a mode is chosen, it is the first on offer. */
export function activeSetup(owners: Setup, mode: ModeName | undefined, choices: Choices): Setup {
  return owners.modes ? modeSetup(owners, mode ?? owners.modes[0], choices) : owners;
}

/** Every setup that a player can reach from the owner's. */
export function reachableSetups(owners: Setup): Setup[] {
  const variants = Object.keys(DIFFICULTIES).flatMap((difficulty) => [
    { difficulty },
    { difficulty, gravity: true },
  ]);
  const setups = owners.modes?.flatMap((mode) =>
    variants.map((choices) => modeSetup(owners, mode, choices)),
  );
  return setups ? [...new Set(setups)] : [owners];
}
