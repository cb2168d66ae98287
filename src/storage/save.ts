// docs/saves.md describes this format.

/** Numbers by name that only ever grow. */
export type Counts = Record<string, number>;

/** One write: the device that made it, and a number higher than any that the device had seen. */
export type Stamp = [device: string, count: number];

/** What the player has chosen in place of the owner's settings. */
export interface Choices {
  tileSet?: string;
  sound?: boolean;
  speech?: boolean;
  untimed?: boolean;
  mode?: string;
  difficulty?: string;
  gravity?: boolean;
}

/** What wins have reached. */
export interface Bests {
  /** The highest score. */
  score?: number;
  /** The quickest win outside a campaign. */
  seconds?: number;
  /** By level: from 0 to 3, and the highest score of that level alone. */
  stars: number[];
  scores?: number[];
}

export interface Results extends Bests {
  /** Rounds finished and those won: by device, and in all. */
  playedOn?: Counts;
  wonOn?: Counts;
  played?: number;
  won?: number;
  /** The wins in a row, when so many rounds had been played. */
  streak?: number;
  streakAt?: number;
}

/** The first result of a daily puzzle. */
export interface DailyResult {
  date: string;
  isWon: boolean;
  seconds: number;
  score: number;
  /** The days won in a row, up to this one. */
  streak: number;
}

/** What outlasts a run. */
export interface Progress {
  best: Results;
  /** The results of the adventure and of each mode, which are kept apart from `best`. */
  modes: Record<string, Results>;
  /** Oldest first. */
  days: DailyResult[];
  isRewarded?: boolean;
}

export interface SavedLesson {
  /** For each pair, a hash of its faces; and its mistakes and whether it is learnt. */
  ids: string;
  marks: string;
  /** The entries of the round in hand, and those of them with a mistake in it. */
  entries?: number[];
  slipped?: number[];
  /** Those with a mistake in the round that has just ended. */
  justMissed?: number[];
  /** The entries still to be practised. */
  practice?: number[];
  /** Those with a mistake in the last practice. */
  missedInPractice?: number[];
}

/** Rounds in a row. Without a record it is between rounds, and `round` is the one to deal. */
export interface Run {
  /** It keeps this under other rules, and on other devices. */
  id: string;
  seed: string;
  round: number;
  /** The score of its other rounds. */
  banked: number;
  /** What each level counts for, since one can be played again. */
  scores?: number[];
  record?: string;
  lesson?: SavedLesson;
}

export interface SavedRun extends Run {
  /** The slot: the key of the setup under which it was played. */
  options: string;
  /** Equal for setups that are one game, whatever small changes its owner makes. */
  family?: string;
  stamp: Stamp;
  /** Higher for a run that was played later. */
  order: number;
  /** The player has gone on with another run in its place. */
  isAside?: boolean;
}

export interface Save extends Progress {
  version: 2;
  choices: Choices;
  /** By choice, the count of the write that made it. */
  chosenAt: Counts;
  /** Newest first. */
  rounds: SavedRun[];
  /** The keys of the owner's setups that have been played. */
  setups: string[];
  /** By device, the last of its writes that this save has seen. */
  writes: Counts;
}

export const EMPTY_SAVE: Save = {
  version: 2,
  choices: {},
  chosenAt: {},
  best: { stars: [] },
  modes: {},
  days: [],
  rounds: [],
  setups: [],
  writes: {},
};
