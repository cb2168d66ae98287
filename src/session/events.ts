import type { Grant } from '../engine/grants.js';
import type { FacePair, Slide } from '../engine/outcome.js';
import type { Cell, GameStatus, Move, PowerUp } from '../engine/types.js';
import type { Choices } from '../storage/save.js';

export type Status = 'ready' | 'paused' | GameStatus;

/** Something about saves that the player must be told. Each is a message's key. */
type Notice = 'restored' | 'caughtUp' | 'badSave' | 'notSaved';

/** Why the game does not stand where the player left it. Each is a message's key. */
export type Upset = 'rulesChanged' | 'roundGone' | 'badSave';

export interface MissedPair {
  /** Its place in the owner's list, from 0. */
  entry: number;
  faces: [string, string];
  mistakes: number;
}

export interface LessonResult {
  total: number;
  /** The pairs matched cleanly by now. */
  done: number;
  /** Those of them that never had a mistake. */
  correct: number;
  percent: number;
  missed: MissedPair[];
  isComplete: boolean;
  bookmark: string;
}

/** What a command did. `copies` say which copy of its face each tile is. Narration, sound, animation, saving and the page's events work from these. */
export type SessionEvent =
  | { type: 'status'; status: Status; previous: Status }
  | { type: 'dealt' }
  /** The player has read a level's card, and its clock starts. */
  | { type: 'briefed' }
  /** The round has just been won or lost, and did not come back from a save that way. */
  | { type: 'ended'; status: 'won' | 'lost'; stars?: number }
  /** The countdown has run out, and the page may grant more before the round is lost. */
  | { type: 'time-up' }
  | { type: 'granted'; grants: Grant[] }
  /** The lesson has just ended. */
  | { type: 'complete'; result: LessonResult }
  | { type: 'tick'; timeLeft: number | null; isFrozen: boolean }
  | { type: 'low-time'; seconds: number }
  | { type: 'selected'; cell: Cell; face: number; copy: number }
  | { type: 'deselected' }
  /** A tile under ice was picked. */
  | { type: 'iced'; cell: Cell }
  | { type: 'aimed'; isAiming: boolean }
  | {
      type: 'refused';
      reason: 'different' | 'blocked';
      cells: Move;
      faces: FacePair;
      copies: number[];
      /** For a blocked pair, the free path with the fewest turns; null if they are walled in. */
      detour: Cell[] | null;
    }
  | {
      type: 'removed';
      cells: Move;
      faces: FacePair;
      copies: number[];
      /** A bomb's pair has none. */
      path: Cell[] | null;
      slides: Slide[];
      points: number;
      streak: number;
      melted: Cell[];
      crumbled: Cell[];
      unjammed: boolean;
      secondsGained: number;
    }
  | {
      type: 'undone';
      cells: Move;
      faces: FacePair;
      copies: number[];
      slides: Slide[];
      points: number;
    }
  | { type: 'hinted'; cells: Move; isSafe: boolean }
  | { type: 'powerup'; name: PowerUp }
  | { type: 'dead-end'; reshuffled: boolean }
  | { type: 'chose'; choices: Choices }
  /** There is something new for the page to store. */
  | { type: 'saved' }
  | { type: 'notice'; notice: Notice };
