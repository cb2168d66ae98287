// What earlier releases left out of a save is filled in here, and nowhere else. The same text must
// give the same save on every device, so nothing here is random.
import { toJson } from '../engine/json.js';
import { seededRandom } from '../engine/random.js';
import { readRecord } from '../engine/record.js';
import { join, joinCounts, joinDays, sumOf } from './join.js';
import { EMPTY_SAVE } from './save.js';
import type { Counts, DailyResult, Results, Save, SavedRun } from './save.js';

type StoredRun = Omit<SavedRun, 'id' | 'stamp' | 'order'> &
  Partial<SavedRun> & {
    /** A run under later rules has gone on from it. */
    isCarried?: boolean;
  };

export type StoredSave = Pick<Save, 'choices' | 'best'> &
  Partial<Omit<Save, 'version' | 'rounds'>> & {
    version: number;
    rounds: StoredRun[];
    daily?: DailyResult;
    device?: string;
  };

/** Rounds that no device is named for may be the same ones in two saves, so they share a count. */
function withRest(counts: Counts = {}, total = 0): Counts {
  return joinCounts(counts, { '': (counts[''] ?? 0) + total - sumOf(counts) });
}

function withDevices(results: Results): Results {
  const { playedOn, wonOn, played = 0, won, streakAt } = results;
  return {
    ...results,
    playedOn: withRest(playedOn, played),
    wonOn: withRest(wonOn, won),
    streakAt: played > sumOf(playedOn) ? played : streakAt,
  };
}

/** Version 1 stored no family. A run was of a campaign if its levels have stars. */
function familyOf(
  { family, options, round, record }: StoredRun,
  best: Results,
): string | undefined {
  if (family || options.includes('/')) return family;
  if (best.stars[Math.max(round - 2, 0)]) return 'levels';
  try {
    const { rows, columns } = readRecord(record).rules;
    return `${rows}x${columns}`;
  } catch {
    return undefined;
  }
}

function idOf(run: StoredRun, all: StoredRun[]): string {
  const { family, isCarried, options } = run;
  const isHeir = (other: StoredRun): boolean => other.family === family && !other.isCarried;
  return (isCarried && !run.lesson && all.find(isHeir)?.options) || options;
}

/** The levels that are in a run's score already. On the map, those may lie ahead of it. */
function scoresOf({ family, round }: StoredRun, { best, modes }: StoredSave): number[] | undefined {
  if (family === 'levels') return best.scores?.slice(0, round - 1);
  if (family !== 'adventure') return undefined;
  return modes?.adventure?.scores?.map((score, at) => (at === round - 1 ? 0 : score));
}

function runsOf(save: StoredSave): SavedRun[] {
  const { rounds, best } = save;
  const all = rounds.map((run) => (run.id ? run : { ...run, family: familyOf(run, best) }));
  let order = 0;
  return [...all].reverse().map((stored) => {
    const { isCarried, ...run } = stored;
    order = run.order ?? order + 1;
    return {
      ...run,
      ...(!run.id && { scores: scoresOf(stored, save) }),
      ...(isCarried && { isAside: true }),
      id: run.id ?? idOf(stored, all),
      stamp: run.stamp ?? [seededRandom(toJson(run))(2 ** 30).toString(36), 1],
      order,
    };
  });
}

export function migrate(stored: StoredSave): Save {
  const rounds = runsOf(stored);
  const modes = Object.entries(stored.modes ?? {}).map(([name, each]) => [name, withDevices(each)]);
  const save: Save = {
    ...EMPTY_SAVE,
    ...stored,
    version: 2,
    best: withDevices(stored.best),
    modes: Object.fromEntries(modes),
    days: joinDays(stored.days ?? [], stored.daily ? [stored.daily] : []),
    rounds,
    writes: joinCounts(Object.fromEntries(rounds.map(({ stamp }) => stamp)), stored.writes),
  };
  return join(save, save);
}
