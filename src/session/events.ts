import type { FacePair, Slide } from '../engine/outcome.js';
import type { Cell, GameStatus, Move, PowerUp } from '../engine/types.js';
import type { Choices } from './progress.js';

export type Status = 'ready' | 'paused' | GameStatus;

/** Something about saves that the player must be told. Each is a message's key. */
export type Notice = 'restored' | 'badSave';

/** What a command did. Narration, sound, animation, saving and the page's events work from these. */
export type SessionEvent =
  | { type: 'status'; status: Status; previous: Status }
  | { type: 'dealt' }
  /** The round has just been won or lost, and did not come back from a save that way. */
  | { type: 'ended'; status: 'won' | 'lost' }
  | { type: 'tick'; timeLeft: number | null; isFrozen: boolean }
  | { type: 'low-time'; seconds: number }
  | { type: 'selected' | 'deselected'; cell: Cell; face: number }
  | { type: 'refused'; reason: 'different' | 'blocked'; cells: Move; faces: FacePair }
  | {
      type: 'removed';
      cells: Move;
      faces: FacePair;
      /** A bomb's pair has none. */
      path: Cell[] | null;
      slides: Slide[];
      points: number;
      streak: number;
    }
  | { type: 'undone'; cells: Move; faces: FacePair; slides: Slide[]; points: number }
  | { type: 'hinted'; cells: Move; isSafe: boolean }
  | { type: 'powerup'; name: PowerUp }
  | { type: 'dead-end'; reshuffled: boolean }
  | { type: 'chose'; choices: Choices }
  | { type: 'notice'; notice: Notice };
