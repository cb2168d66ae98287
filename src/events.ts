import type { ConfigError } from './settings/read.js';
import type { Allowance, PowerUp } from './engine/types.js';
import type { LessonResult, Status } from './session/events.js';

export type { LessonResult, Status };

export interface TileInfo {
  /** The picture's name or alt text, or the face's text. */
  name: string;
  /** Its place in the tile set, or in the owner's list, from 0. */
  entry: number;
  /** 0, or 1 for the second face of a pair. */
  side: number;
}

export interface ScoreDetail {
  score: number;
  /** Negative for an undo. */
  points: number;
  pairsLeft: number;
  tiles: [TileInfo, TileInfo];
}

export interface WinDetail {
  score: number;
  roundScore: number;
  round: number;
  elapsed: number;
  timeLimit: number;
  record: string;
  /** The level's stars; `null` outside levels. */
  stars: number | null;
}

export interface LoseDetail extends Omit<WinDetail, 'stars'> {
  reason: 'time' | 'gave-up';
}

export interface MismatchDetail {
  reason: 'different' | 'blocked';
  tiles: [TileInfo, TileInfo];
}

export interface PickDetail {
  tile: TileInfo;
}

export interface PowerUpDetail {
  name: PowerUp;
  remaining: Allowance;
}

export interface StateChangeDetail {
  status: Status;
  previous: Status;
}

export interface WaitDetail {
  /** Has the game wait for a promise. Call it before your listener returns or awaits. */
  waitUntil(promise: unknown): void;
}

export interface ClockChangeDetail {
  isRunning: boolean;
}

export interface SoundChangeDetail {
  isOn: boolean;
}

/** The element's events. All bubble and are composed. */
export interface LianLianKanEventMap {
  score: CustomEvent<ScoreDetail>;
  win: CustomEvent<WinDetail>;
  lose: CustomEvent<LoseDetail>;
  mismatch: CustomEvent<MismatchDetail>;
  pick: CustomEvent<PickDetail>;
  complete: CustomEvent<LessonResult>;
  powerup: CustomEvent<PowerUpDetail>;
  statechange: CustomEvent<StateChangeDetail>;
  configerror: CustomEvent<ConfigError>;
  beforestart: CustomEvent<WaitDetail>;
  beforelose: CustomEvent<WaitDetail>;
  clockchange: CustomEvent<ClockChangeDetail>;
  soundchange: CustomEvent<SoundChangeDetail>;
  savechange: CustomEvent<null>;
}

/** The overload of `addEventListener` and `removeEventListener` for those events. */
export type Listening<Target> = <Type extends keyof LianLianKanEventMap>(
  type: Type,
  listener: (this: Target, event: LianLianKanEventMap[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;
