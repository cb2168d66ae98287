import type { Grants } from '../engine/grants.js';
import type { Cell, PowerUp } from '../engine/types.js';
import type { Choices } from '../storage/save.js';
import type { Challenge } from '../plans/challenge.js';
import type { Setup } from '../plans/plan.js';

/** Why the clock and the board wait, though the round is not paused. The last two wait for the page. */
export type Hold = 'pictures' | 'drawing' | 'dialog' | 'briefing' | 'starting' | 'time-up';

/** What the next Start is to deal: a level, a lesson's missed pairs, the lesson anew, or today's puzzle. */
export type Intent = number | 'practice' | 'start-over' | 'today';

/** The owner offers one. It is earned by the win of a round, or by default the first or a lesson's end. */
export interface Reward {
  after?: number;
}

/** All that can be asked of a session, by a method, a button, a key or a controller. */
export type Command =
  /** Only the player is shown a level's card, and only the player's Exit keeps their choices. */
  | { type: 'start' | 'resume' | 'exit' | 'give-up'; byPlayer?: boolean }
  | { type: 'intend'; intent: Intent }
  /** `back` leaves a start screen, and `look` tells that the page has come to the front. */
  | { type: 'pause' | 'back' | 'look' }
  | { type: 'import'; text: string }
  | { type: 'pick'; cell: Cell }
  /** `aim` arms the bomb, or disarms it: the next tile picked is blown up. */
  | { type: 'deselect' | 'aim' }
  | { type: PowerUp }
  | { type: 'tick' }
  | { type: 'grant'; grants: Grants }
  /** The page has had its say on a `time-up`. */
  | { type: 'time-up' }
  | { type: 'hold'; reason: Hold; isHeld: boolean }
  | { type: 'choose'; choices: Choices }
  /** The owner's settings changed. `overruled` are the player's choices that they replace. */
  | {
      type: 'configure';
      setup: Setup;
      storageKey?: string;
      reward?: Reward;
      overruled: (keyof Choices)[];
    }
  | { type: 'invite'; challenge: Challenge };

/** The buttons that can throw something away. */
export type RiskyPress = 'start' | 'exit' | 'give-up' | 'hint' | 'aim';

/** What a press would throw away: a score, or with 0 some other progress, such as a streak of days. */
export interface Stake {
  score: number;
  dayStreak?: number;
  /** It throws nothing away, but lowers a result. */
  isMistake?: boolean;
}
