import { Game } from '../engine/game.js';
import type { Rules } from '../engine/options.js';
import { readRecord } from '../engine/record.js';
import { memo } from '../memo.js';
import { reachableSetups } from './modes.js';
import { planMatching, type RoundId, type Setup } from './plan.js';

/** A friend's win, to be beaten on the same board. */
export interface Challenge {
  setup: Setup;
  id: RoundId;
  record: string;
  seconds: number;
}

function orNothing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// Every element on a page is offered the same link, which is read and replayed once for them all.
const rulesIn = memo((record: string): Rules | undefined =>
  orNothing(() => readRecord(record).rules),
);
const replay = memo((record: string): Game | undefined => orNothing(() => Game.from(record)));

/** The challenge in a link's record, if that is a win on a board which the owner's setup deals. */
export function challengeFor(owners: Setup, record: string): Challenge | undefined {
  const rules = rulesIn(record);
  for (const setup of rules && !owners.lessonPairs ? reachableSetups(owners) : []) {
    // Options first: the sender must not choose how much work the replay is.
    const plan = orNothing(() => planMatching(setup, rules!));
    const game = plan && replay(record);
    if (!plan || game?.status !== 'won' || game.details.grants.length > 0) continue;
    const { seed, round, untimed } = plan;
    return { setup, id: { seed, round, untimed }, record, seconds: game.elapsed };
  }
  return undefined;
}
