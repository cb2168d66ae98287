import { adventureGoals } from '../engine/adventure.js';
import type { Goal } from '../engine/goals.js';
import type { Plan, Setup } from './plan.js';

const QUICK_SECONDS_A_PAIR = 3;

/** What a level's second and third stars ask for. */
export function goalsOf({ isAdventure }: Setup, { round, pairs }: Plan): [Goal, Goal] {
  if (isAdventure) return adventureGoals[round - 1];
  return [{ type: 'quick', seconds: QUICK_SECONDS_A_PAIR * pairs }, { type: 'unaided' }];
}
