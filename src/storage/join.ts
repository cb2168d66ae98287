// Two saves as one. Every part is a join: the order of the two does not matter, nor how they are
// grouped, nor how often one comes. Keeping the highest so many of a list preserves that.
import { toJson } from '../engine/json.js';
import type { Choices, Counts, DailyResult, Progress, Results, Save, SavedRun } from './save.js';

/** Each day's result holds its streak, so the older ones can go. */
const MAX_DAYS = 30;
const MAX_SETUPS = 50;
const MAX_COUNTS = 500;

type Rank = (number | string | boolean)[];

const compare = (a: Rank, b: Rank): number => {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
};

const highestFirst = <Item>(items: Item[], rank: (item: Item) => Rank): Item[] =>
  [...items].sort((a, b) => compare(rank(b), rank(a)));

/** Of the items that share a name, the one that ranks highest. */
function oneOfEach<Item>(items: Item[], name: (item: Item) => string, rank: (item: Item) => Rank) {
  const byName = new Map(
    highestFirst(items, rank)
      .reverse()
      .map((item) => [name(item), item]),
  );
  return highestFirst([...byName.values()], rank);
}

const namesIn = (...objects: object[]): string[] =>
  [...new Set(objects.flatMap(Object.keys))].sort();

export const sumOf = (counts: Counts = {}): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

export function joinCounts(a: Counts = {}, b: Counts = {}): Counts {
  const entries = [...Object.entries(a), ...Object.entries(b)].filter(([, count]) => count > 0);
  const highest = oneOfEach(
    entries,
    ([name]) => name,
    ([name, count]) => [count, name],
  );
  return Object.fromEntries(highest.slice(0, MAX_COUNTS));
}

function higher(a: number[] = [], b: number[] = []): number[] {
  return [...(a.length > b.length ? a : b).keys()].map((at) => Math.max(a[at] ?? 0, b[at] ?? 0));
}

export function joinResults(a: Results, b: Results): Results {
  const seconds = Math.min(a.seconds ?? Infinity, b.seconds ?? Infinity);
  const [playedOn, wonOn] = [joinCounts(a.playedOn, b.playedOn), joinCounts(a.wonOn, b.wonOn)];
  const [played, won] = [sumOf(playedOn), sumOf(wonOn)];
  const [{ streak = 0, streakAt = 0 }] = highestFirst([a, b], (results) => [
    results.streakAt ?? 0,
    results.streak ?? 0,
  ]);
  return {
    score: Math.max(a.score ?? 0, b.score ?? 0) || undefined,
    seconds: seconds < Infinity ? seconds : undefined,
    stars: higher(a.stars, b.stars),
    scores: (a.scores ?? b.scores) && higher(a.scores, b.scores),
    ...(played > 0 && { played, won, streak, streakAt, playedOn, wonOn }),
  };
}

/** Where two devices have each played a day, its win stands. */
export function joinDays(a: DailyResult[], b: DailyResult[]): DailyResult[] {
  const latest = oneOfEach(
    [...a, ...b],
    ({ date }) => date,
    ({ date, isWon, streak, score, seconds }) => [date, isWon, streak, score, -seconds],
  );
  return latest.slice(0, MAX_DAYS).reverse();
}

export const joinSetups = (a: string[], b: string[]): string[] =>
  [...new Set([...a, ...b])].sort().slice(0, MAX_SETUPS);

export function joinProgress(a: Progress, b: Progress): Progress {
  const modes = namesIn(a.modes, b.modes).map((name) => {
    const [first, second = first] = [a, b].flatMap(({ modes }) =>
      Object.hasOwn(modes, name) ? modes[name] : [],
    );
    return [name, joinResults(first, second)];
  });
  return {
    best: joinResults(a.best, b.best),
    modes: Object.fromEntries(modes),
    days: joinDays(a.days, b.days),
    isRewarded: a.isRewarded || b.isRewarded || undefined,
  };
}

/** The later of each choice. */
function joinChoices(a: Save, b: Save): Choices {
  const choices = (namesIn(a.choices, b.choices) as (keyof Choices)[]).map((name) => {
    const [later] = highestFirst([a, b], ({ chosenAt, choices }) => [
      chosenAt[name] ?? 0,
      `${choices[name] ?? ''}`,
    ]);
    return [name, later.choices[name]];
  });
  return Object.fromEntries(choices.filter(([, choice]) => choice !== undefined));
}

export const nameOfRun = ({ options, stamp }: SavedRun): string => `${options} ${stamp}`;

/** A run goes only if the other save has seen it, and has replaced or ended it since. */
function joinRuns(a: Save, b: Save): SavedRun[] {
  const standing = (own: Save, other: Save): SavedRun[] => {
    const held = new Set(other.rounds.map(nameOfRun));
    const isUnseen = ({ stamp: [device, count] }: SavedRun): boolean =>
      !(count <= other.writes[device]);
    return own.rounds.filter((run) => held.has(nameOfRun(run)) || isUnseen(run));
  };
  const runs = oneOfEach([...standing(a, b), ...standing(b, a)], nameOfRun, (run) => [
    !!run.isAside,
    run.order,
    toJson(run),
  ]);
  return highestFirst(runs, (run) => [run.order, nameOfRun(run)]);
}

/** Saves that hold the same give the same text. */
export function join(a: Save, b: Save): Save {
  return {
    version: 2,
    choices: joinChoices(a, b),
    chosenAt: joinCounts(a.chosenAt, b.chosenAt),
    ...joinProgress(a, b),
    rounds: joinRuns(a, b),
    setups: joinSetups(a.setups, b.setups),
    writes: joinCounts(a.writes, b.writes),
  };
}
