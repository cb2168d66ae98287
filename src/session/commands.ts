import type { Cell, PowerUp } from '../engine/types.js';
import type { Challenge } from './challenge.js';
import type { Setup } from './plan.js';
import type { Choices } from './progress.js';

/** Why the clock and the board wait, though the round is not paused. */
export type Hold = 'pictures';

/** All that can be asked of a session, by a method, a button, a key or a controller. */
export type Command =
  | { type: 'start'; level?: number }
  | { type: 'pause' | 'resume' | 'give-up' | 'exit' }
  | { type: 'pick'; cell: Cell }
  | { type: 'deselect' }
  | { type: PowerUp }
  | { type: 'tick' }
  | { type: 'hold'; reason: Hold; isHeld: boolean }
  | { type: 'choose'; choices: Choices }
  /** The owner's settings changed. `overruled` are the player's choices that they replace. */
  | { type: 'configure'; setup: Setup; storageKey?: string; overruled: (keyof Choices)[] }
  | { type: 'invite'; challenge: Challenge }
  /** Brings back what is stored for the present settings. */
  | { type: 'open'; storageKey?: string };
