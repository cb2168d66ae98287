import { isObject } from './json.js';
import { MAX_SECONDS, type Rules } from './options.js';
import { POWER_UPS, type Remaining } from './types.js';

export type Supply = 'seconds' | keyof Remaining;

/** What a page adds to a round in hand. */
export type Grants = Partial<Record<Supply, number>>;

/** One supply of a grant, as a record holds it: uses, or milliseconds. */
export interface Grant {
  supply: Supply;
  amount: number;
}

/** A supply's code in a record is its place here, from 1. */
export const SUPPLIES: Supply[] = ['seconds', ...POWER_UPS.map((name) => `${name}s` as const)];

/** These bound a record's size. */
export const MOST_GRANTS = 1000;
const MOST_USES = 10_000;

export const isInRange = ({ supply, amount }: Grant): boolean =>
  amount > 0 && amount <= (supply === 'seconds' ? MAX_SECONDS * 1000 : MOST_USES);

/** Whether it adds anything: time needs a clock, and what is unlimited cannot grow. */
export function suits(grant: Grant, rules: Rules): boolean {
  const { supply } = grant;
  const needsClock = supply === 'seconds' || supply === 'freezes';
  if (!isInRange(grant) || (needsClock && !rules.timeLimit)) return false;
  return supply === 'seconds' || rules[supply] !== 'unlimited';
}

/** Each supply with an amount, time first. Undefined if a name or an amount is bad. */
export function readGrants(given: unknown): Grant[] | undefined {
  if (!isObject(given) || Object.keys(given).some((name) => !SUPPLIES.includes(name as Supply)))
    return undefined;
  const grants = SUPPLIES.map((supply) => {
    const value = given[supply] ?? 0;
    const amount = typeof value === 'number' && value >= 0 ? value : NaN;
    return { supply, amount: supply === 'seconds' ? Math.round(amount * 1000) : amount };
  });
  const isGood = ({ amount }: Grant): boolean => Number.isInteger(amount) || amount === Infinity;
  return grants.every(isGood) ? grants.filter(({ amount }) => amount > 0) : undefined;
}
