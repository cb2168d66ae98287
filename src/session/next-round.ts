import { freshSeed } from '../engine/random.js';
import { DAILY } from '../settings/readers.js';
import type { Run } from '../storage/save.js';
import type { Challenge } from './challenge.js';
import type { Lesson } from './lesson.js';
import type { RoundOrder, Setup } from './plan.js';
import type { Round } from './round.js';

/** Stands in for a random seed on the start screen. */
export const OPEN_SEED = '\0';

/** All that decides which round Start deals. */
export interface Standpoint {
  setup: Setup;
  today: string;
  /** The round in hand. */
  round?: Round;
  /** On the start screen, the stored run. */
  checkpoint?: Run;
  invitation?: Challenge;
  lesson?: Lesson;
  /** The level that the player has picked, and the one to begin at otherwise. */
  pickedLevel?: number;
  firstLevel: number;
  untimed: boolean;
}

export interface NextRound extends RoundOrder {
  banked: number;
}

export const isDaily = ({ options }: Setup): boolean => options.seed === DAILY;

/** Whether a day's first round has a result that counts. A daily campaign or lesson has none. */
export const isDailyPuzzle = (setup: Setup): boolean =>
  isDaily(setup) && !setup.levels && !setup.lessonPairs;

/** The seed that the setup gives every player today, if it is not random. */
export function fixedSeed(setup: Setup, today: string): string | undefined {
  return isDaily(setup) ? today : setup.options.seed?.toString();
}

/** Where a run stands next, and whether it keeps its seed. Undefined begins a new run. */
function goOn({ setup, today, round, checkpoint, lesson }: Standpoint): Partial<Run> | undefined {
  if (!round)
    return checkpoint?.record ? checkpoint : checkpoint && { ...checkpoint, seed: undefined };
  const { plan, game, banked, score } = round;
  if (game.status !== 'won')
    return setup.levels || lesson ? { round: plan.round, banked } : undefined;
  const isOldPuzzle = isDaily(setup) && plan.seed !== today;
  const ends = setup.levels ? plan.round === setup.levels.length : isOldPuzzle || setup.mode;
  return ends ? undefined : { seed: plan.seed, round: plan.round + 1, banked: score };
}

/** The round that Start deals, and the score that it starts with. */
export function nextRound(at: Standpoint, randomSeed = freshSeed()): NextRound {
  const { setup, invitation, lesson, pickedLevel } = at;
  if (invitation)
    return { ...invitation.id, untimed: invitation.id.untimed || at.untimed, banked: 0 };
  let run = goOn(at) ?? { round: at.round ? 1 : at.firstLevel };
  if (pickedLevel && pickedLevel !== run.round) {
    // The adventure's map invites replays, which must not cost the score.
    run = { round: pickedLevel, banked: setup.isAdventure ? run.banked : 0 };
  }
  const { seed = fixedSeed(setup, at.today) ?? randomSeed, round = 1, banked = 0 } = run;
  const entries = lesson?.nextEntries(seed, round, setup.options.kinds);
  return { seed, round, untimed: at.untimed, entries, banked };
}
