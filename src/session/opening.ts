import type { ModeName } from '../settings/modes.js';
import type { Choices, DailyResult, Run } from '../storage/save.js';
import type { Challenge } from './challenge.js';
import { Lesson } from './lesson.js';
import { modeSetup } from './modes.js';
import { fixedSeed, isDaily, isDailyPuzzle } from './next-round.js';
import type { Setup } from './plan.js';
import { inheritedRun, isFurther, isWon } from './runs.js';
import type { Saves, Slot } from './saves.js';

/** Where a game stands when it is entered. */
export interface Opening {
  checkpoint?: Run;
  lesson?: Lesson;
  /** The checkpoint comes from a run under the owner's earlier rules. */
  isInherited: boolean;
}

interface Circumstances {
  today: string;
  daily?: DailyResult;
  mayInherit: boolean;
  usesBookmark: boolean;
}

/** The setup that is played. Until a mode is chosen, it is the first on offer. */
export function activeSetup(owners: Setup, mode: ModeName | undefined, choices: Choices): Setup {
  return owners.modes ? modeSetup(owners, mode ?? owners.modes[0], choices) : owners;
}

export function slotOf({ key, family }: Setup, challenge?: Challenge): Slot {
  return challenge
    ? { name: `${key}/${challenge.id.round}/${challenge.id.seed}` }
    : { name: key, family };
}

/** Of a stored lesson and the owner's bookmark, the one that has come further. */
export function lessonOf({ lessonPairs, bookmark }: Setup, run?: Run): Lesson | undefined {
  if (!lessonPairs) return undefined;
  const [stored, marked] = [new Lesson(lessonPairs), new Lesson(lessonPairs)];
  if (run?.lesson) stored.openSaved(run.lesson);
  if (bookmark) marked.openBookmark(bookmark);
  return (!stored.isBegun && marked.isBegun) || marked.result.done > stored.result.done
    ? marked
    : stored;
}

/** An earlier day's puzzle that has its result already must not stand in the way of today's. */
export function isOldReplay({ seed, round }: Run, today: string, daily?: DailyResult): boolean {
  return round === 1 && seed !== today && !!daily && seed <= daily.date;
}

/** Finds the run to go on from: the slot's own, or else the same game's under other rules. */
export function openSlot(
  saves: Saves,
  setup: Setup,
  slot: Slot,
  { today, daily, mayInherit, usesBookmark }: Circumstances,
): Opening {
  const own = saves.take(slot.name);
  const other =
    mayInherit && slot.family && (!own || own.isCarried)
      ? inheritedRun(saves.runs(), setup, fixedSeed(setup, today), saves.progress().best.stars)
      : undefined;
  // When an owner takes a change back, the player may have played on in between.
  const inherited = other && (!own || isFurther(other, own)) ? other : undefined;
  if (inherited) saves.carry(inherited.options, slot.name);
  let run: Run | undefined = inherited ?? own;
  if (run && isDaily(setup) && run.seed !== today && isWon(run)) run = undefined;
  if (run && slot.family && isDailyPuzzle(setup) && isOldReplay(run, today, daily)) run = undefined;
  const bookmark = usesBookmark ? setup.bookmark : undefined;
  const lesson = lessonOf({ ...setup, bookmark }, run);
  const isBookmarked = !!bookmark && lesson?.toSaved().marks !== run?.lesson?.marks;
  return {
    checkpoint: isBookmarked && !inherited ? undefined : run,
    lesson,
    isInherited: !!inherited,
  };
}
