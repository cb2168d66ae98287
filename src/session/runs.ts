// What a save's runs are worth, and how one is written.
import { Game } from '../engine/game.js';
import { toJson } from '../engine/json.js';
import { joinSetups, nameOfRun } from '../storage/join.js';
import type { Run, Save, SavedRun, Stamp } from '../storage/save.js';
import type { Course } from './course.js';
import type { Position } from './position.js';

const MAX_RUNS = 50;

const replays = new WeakMap<Run, Game | undefined>();

/** A run's round as it stands, to be read and never played. Undefined if it has no legal one. */
export function gameOf(run: Run): Game | undefined {
  try {
    if (!replays.has(run)) replays.set(run, run.record ? Game.from(run.record) : undefined);
  } catch {
    replays.set(run, undefined);
  }
  return replays.get(run);
}

export const worthOf = (run: Run): number =>
  run.banked + Math.max(gameOf(run)?.score ?? 0, run.scores?.[run.round - 1] ?? 0);

export function isSameState(a?: Run, b?: Run): boolean {
  const stateOf = (run?: Run): string =>
    toJson([run?.id, run?.seed, run?.round, run?.banked, run?.record, run?.lesson]);
  return stateOf(a) === stateOf(b);
}

/** Past the limit, the oldest go: first those with no finished round, then those set aside. */
function withinLimit(runs: SavedRun[]): SavedRun[] {
  const valueOf = ({ banked, scores, lesson, isAside }: SavedRun): number =>
    banked || scores || lesson ? (isAside ? 1 : 2) : 0;
  const [newest, ...others] = runs;
  const kept = new Set(others.sort((a, b) => valueOf(b) - valueOf(a)).slice(0, MAX_RUNS - 1));
  return runs.filter((run) => run === newest || kept.has(run));
}

/**
 * Stores `run` in place of the one that it has gone on from; with none, that one has ended. Any
 * other in its slot is set aside, as are its own states under other rules.
 */
export function withRun(
  save: Save,
  stamp: Stamp,
  run: Run | undefined,
  { slot, source, setup, owners }: Position,
  course: Course,
): Pick<Save, 'rounds' | 'setups'> {
  const ended = source?.id === run?.id || source?.lesson ? undefined : source?.id;
  const states = course.statesOf(save.rounds, run ?? source);
  const others = save.rounds.flatMap((other) => {
    const isHere = other.options === slot;
    const isSource = !!source && nameOfRun(other) === nameOfRun(source);
    const hasEnded = other.id === ended && (isSource || other.isAside);
    if (hasEnded || (isHere && (isSource || course.isSpent(other)))) return [];
    const givesWay = run && (isHere || states.includes(other));
    return givesWay ? { ...other, isAside: true } : other;
  });
  const family = slot === setup.key ? setup.family : undefined;
  const own = run
    ? [{ ...run, options: slot, family, stamp, order: stamp[1], isAside: undefined }]
    : [];
  return {
    rounds: withinLimit([...own, ...others]),
    setups: joinSetups(save.setups, [owners.key]),
  };
}
