import type { Game } from '../engine/game.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices } from '../storage/save.js';
import type { Summary } from './courses/index.js';
import type { Status, Upset } from './events.js';
import type { Challenge } from '../plans/challenge.js';
import type { Plan, Setup } from '../plans/plan.js';
import type { Round } from './round.js';

export type { Summary };

/** An object's values, without the methods that change them. */
type Values<Of> = {
  readonly [Name in keyof Of as Of[Name] extends CallableFunction ? never : Name]: Of[Name];
};

export type RoundView = Values<Omit<Round, 'game'>> & { readonly game: Values<Game> };

/** A session as the screens and the page see it. */
export type SessionView = Readonly<{
  status: Status;
  isLive: boolean;
  /** A level's card is on show. */
  isBriefing: boolean;
  /** The page has asked the game to wait. */
  isWaiting: boolean;
  upset?: Upset;
  setup: Setup;
  plan: Plan;
  mode?: ModeName;
  /** A friend's board that is on offer. */
  invitation?: Challenge;
  /** The round in hand; and with none, the stored one that Start goes on with. */
  round?: RoundView;
  resumed?: RoundView;
  score: number;
  isRewardEarned: boolean;
  choices: Readonly<Choices>;
  summary: Summary;
}>;
