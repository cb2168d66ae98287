import { Game } from '../engine/game.js';
import { readRecord } from '../engine/record.js';
import type { Run, SavedRun } from '../storage/save.js';
import type { Lesson } from './lesson.js';
import { pairIds, splitIds } from './pair-ids.js';
import { planMatching, type Setup } from './plan.js';
import { Round } from './round.js';

/** A run with its round in hand. */
export function runOf({ plan, banked, game }: Round, lesson?: Lesson): Run {
  const entries = plan.entries?.map(({ index }) => index);
  return {
    seed: plan.seed,
    round: plan.round,
    banked,
    record: game.record,
    lesson: lesson?.toSaved(entries),
  };
}

/** A run without its round: at the next one after a win, and otherwise at the start of this one. */
export function checkpointOf(run: Run, game: Game | undefined, { levels }: Setup): Run {
  const { seed, round, banked } = run;
  const lesson = run.lesson && { ids: run.lesson.ids, marks: run.lesson.marks };
  const last = levels?.length ?? Infinity;
  if (game?.status !== 'won') return { seed, round: Math.min(round, last), banked, lesson };
  if (round >= last) return { seed, round: 1, banked: 0 };
  return { seed, round: round + 1, banked: banked + game.score, lesson };
}

function replayed(record?: string): Game | undefined {
  try {
    return record ? Game.from(record) : undefined;
  } catch {
    return undefined;
  }
}

/** The round of a stored run; undefined if it is not a legal one under this setup. */
export function revive(run: Run, setup: Setup): Round | undefined {
  try {
    const { seed, round, lesson } = run;
    const plan = planMatching(setup, readRecord(run.record).rules, {
      seed,
      round,
      entries: lesson?.entries,
    });
    return plan && new Round(plan, run.banked, Game.from(run.record!));
  } catch {
    return undefined;
  }
}

/** Version 1 stored no family. A run was of a campaign if its levels have stars. */
function familyOf(run: SavedRun, stars: number[]): string | undefined {
  if (run.family || run.options.includes('/')) return run.family;
  if (stars[Math.max(run.round - 2, 0)]) return 'levels';
  const { rows, columns } = replayed(run.record)?.options ?? {};
  return `${rows}x${columns}`;
}

function sharesMostPairs({ lesson }: Run, { lessonPairs }: Setup): boolean {
  if (!lesson || !lessonPairs) return true;
  const stored = splitIds(lesson.ids);
  const ids = new Set(pairIds(lessonPairs));
  return 2 * stored.filter((id) => ids.has(id)).length > stored.length;
}

/**
 * The newest run of the same game under other settings, as a checkpoint to go on from. `seed` is
 * the one that the setup fixes, if any: a page that issues seeds means each to be a new game.
 */
export function inheritedRun(
  runs: readonly SavedRun[],
  setup: Setup,
  seed: string | undefined,
  stars: number[],
): SavedRun | undefined {
  const source = runs.find(
    (run) =>
      !run.isCarried &&
      run.seed === (seed ?? run.seed) &&
      familyOf(run, stars) === setup.family &&
      sharesMostPairs(run, setup),
  );
  if (!source) return undefined;
  const checkpoint = checkpointOf(source, replayed(source.record), setup);
  // A first round of the same size has nothing to carry, and may be another game's.
  const isSameGame = setup.levels || setup.lessonPairs || checkpoint.banked > 0;
  return isSameGame ? { options: source.options, ...checkpoint } : undefined;
}

export const isWon = ({ record }: Run): boolean => replayed(record)?.status === 'won';

export const roundScoreOf = ({ record }: Run): number => replayed(record)?.score ?? 0;

/** Whether a checkpoint has passed another run's round, and has banked all that that run holds. */
export const isFurther = ({ round, banked }: Run, other: Run): boolean =>
  round > other.round && banked >= other.banked + roundScoreOf(other);
