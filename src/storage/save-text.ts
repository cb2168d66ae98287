import { isObject, toJson } from '../engine/json.js';
import { migrate, type StoredSave } from './migrate.js';
import type { Save } from './save.js';

const MAX_LENGTH = 2_000_000;
const MAX_LISTED = 1000;

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isSwitch: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isSeconds: Check = (value) => typeof value === 'number' && isCount(Math.floor(value));
const listOf =
  (passes: Check): Check =>
  (list) =>
    Array.isArray(list) && list.length <= MAX_LISTED && list.every(passes);
const tableOf =
  (passes: Check): Check =>
  (table) =>
    isObject(table) && listOf(passes)(Object.values(table));
const shape =
  (needed: Record<string, Check>, optional: Record<string, Check> = {}): Check =>
  (value) =>
    isObject(value) &&
    Object.entries(needed).every(([name, passes]) => passes(value[name])) &&
    Object.entries(optional).every(
      ([name, passes]) => value[name] === undefined || passes(value[name]),
    );

const isNumbers = listOf(isCount);
const isCounts = tableOf(isCount);
const isResults = shape(
  { stars: listOf((count) => isCount(count) && (count as number) <= 3) },
  {
    score: isCount,
    seconds: isSeconds,
    scores: isNumbers,
    playedOn: isCounts,
    wonOn: isCounts,
    played: isCount,
    won: isCount,
    streak: isCount,
    streakAt: isCount,
  },
);
const isLesson = shape(
  { ids: isText, marks: isText },
  {
    entries: isNumbers,
    slipped: isNumbers,
    justMissed: isNumbers,
    practice: isNumbers,
    missedInPractice: isNumbers,
  },
);
const isRun = shape(
  {
    options: isText,
    seed: isText,
    round: (round) => isCount(round) && round !== 0,
    banked: isCount,
  },
  {
    id: isText,
    scores: isNumbers,
    record: isText,
    lesson: isLesson,
    family: isText,
    stamp: (stamp) => Array.isArray(stamp) && isText(stamp[0]) && isCount(stamp[1]),
    order: isCount,
    isAside: isSwitch,
    isCarried: isSwitch,
  },
);
const isChoices = shape(
  {},
  {
    tileSet: isText,
    sound: isSwitch,
    speech: isSwitch,
    untimed: isSwitch,
    mode: isText,
    difficulty: isText,
    gravity: isSwitch,
  },
);
const isDay = shape({
  date: isText,
  isWon: isSwitch,
  seconds: isSeconds,
  score: isCount,
  streak: isCount,
});
const isSave = shape(
  {
    version: (version) => version === 1 || version === 2,
    choices: isChoices,
    best: isResults,
    rounds: listOf(isRun),
  },
  {
    chosenAt: isCounts,
    modes: tableOf(isResults),
    daily: isDay,
    days: listOf(isDay),
    isRewarded: isSwitch,
    setups: listOf(isText),
    writes: isCounts,
    device: isText,
  },
);

export interface ParsedSave {
  save: Save;
  /** As it was written. */
  version: number;
  device?: string;
}

/** The save of any release; undefined if it is damaged, oversized or newer. */
export function parseSave(text: string): ParsedSave | undefined {
  try {
    const stored: StoredSave = text.length <= MAX_LENGTH && JSON.parse(text);
    if (!isSave(stored)) return undefined;
    return { save: migrate(stored), version: stored.version, device: stored.device };
  } catch {
    return undefined;
  }
}

/** Only the text that stays on a device names that device. */
export const saveText = (save: Save, device?: string): string =>
  toJson({ ...save, daily: save.days.at(-1), device });
