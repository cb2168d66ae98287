import { toJson } from '../engine/json.js';
import { memo } from '../memo.js';
import type { Challenge } from '../plans/challenge.js';
import { activeSetup } from '../plans/modes.js';
import { planRound, type Plan, type Setup } from '../plans/plan.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices, Run, SavedRun } from '../storage/save.js';
import type { Intent } from './commands.js';
import type { Upset } from './events.js';
import type { Round } from './round.js';

interface Place {
  /** The setup from the owner's settings, and the one that is played: the same, or a mode's. */
  owners: Setup;
  setup: Setup;
  mode?: ModeName;
  choices: Choices;
  /** Where its run is stored: under the setup's key, or beside that for a friend's board. */
  slot: string;
  /** The stored run that it goes on from. */
  source?: SavedRun;
  friend?: Challenge;
  /** The modes' setups that hold an unfinished round, the last played first. */
  unfinished: Setup[];
  intent?: Intent;
  upset?: Upset;
  /** A pupil has had help, and so has been told what it costs. */
  hasHadHelp?: boolean;
}

/** The list of modes, or a start screen. Start goes on with `run` and its `stored` round, if any. */
export interface BeforeRound extends Place {
  stage: 'choosing' | 'ready';
  run?: Run;
  stored?: Round;
  round?: undefined;
  isNewBest?: undefined;
}

interface WithRound extends Place {
  stage: 'in-round' | 'result';
  run: Run;
  stored?: undefined;
  round: Round;
  isNewBest?: boolean;
}

/** Where the player stands. It is never changed: each step makes the next. */
export type Position = Readonly<BeforeRound | WithRound>;

export function holding(position: Position, run: Run, round: Round): Position & WithRound {
  const stage = round.game.status === 'won' ? 'result' : 'in-round';
  return { ...position, stage, run, round, stored: undefined, intent: undefined, isNewBest: false };
}

/** With a start screen's stored round in hand, if it has one. */
export function takenUp(position: Position): Position {
  const { stage, run, stored } = position;
  return stage === 'ready' && stored ? holding(position, run!, stored) : position;
}

/** The friend's board that is on offer: until it is cleared in their time, or less. */
export function invitationAt({ friend, round }: Position): Challenge | undefined {
  const isMet = round?.game.status === 'won' && round.game.elapsed <= (friend?.seconds ?? 0);
  return isMet ? undefined : friend;
}

/** The choices that lead to a mode's unfinished round, unless those in force do. */
export function leadingToRound(position: Position, mode?: string): Choices | undefined {
  const held = position.unfinished.filter((setup) => setup.mode === mode);
  const chosen = held[0] && activeSetup(position.owners, held[0].mode, position.choices);
  return held.includes(chosen) ? undefined : held[0]?.choices;
}

/** Plans a run's round at a position. It gives the same object for as long as that is the same. */
export function planner(): (position: Position, run: Run) => Plan {
  const plan = memo((setup: Setup, order: string) => planRound(setup, JSON.parse(order)));
  return ({ setup, friend, choices }, { seed, round, lesson }) => {
    const untimed = !!(friend?.id.untimed || choices.untimed);
    return plan(setup, toJson({ seed, round, untimed, entries: lesson?.entries }));
  };
}
