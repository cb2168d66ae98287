import { OptionError, RecordError, type Refusal } from './errors.js';
import { Game } from './game.js';
import { readGrants, SUPPLIES, type Grant, type Grants } from './grants.js';
import { toJson } from './json.js';
import { resolveOptions, type GameOptions } from './options.js';
import { readRecord, type Action } from './record.js';

export type Verdict =
  { valid: true; won: boolean; score: number; elapsed: number } | { valid: false; reason: Refusal };

function isWithin(actions: Action[], most: Grant[]): boolean {
  const left = new Map(most.map(({ supply, amount }) => [supply, amount]));
  for (const { grant } of actions)
    if (grant) left.set(grant.supply, (left.get(grant.supply) ?? 0) - grant.amount);
  return [...left.values()].every((amount) => amount >= 0);
}

/**
 * Checks that `record` is a legal round under exactly these options, which must include a `seed`
 * or a `board`, and with no more than these `grants`. Bad options throw; a bad record never does.
 */
export function verify(
  record: unknown,
  options: GameOptions,
  { grants = {} }: { grants?: Grants } = {},
): Verdict {
  const most = readGrants(grants);
  if (!most) throw new OptionError('grants', grants, `numbers from 0 for ${SUPPLIES.join(', ')}`);
  const expected = resolveOptions(options);
  if (options?.seed == null && !options?.board) {
    throw new OptionError('seed', options?.seed, 'the seed or the board that was issued');
  }
  try {
    // Options first: the sender must not choose how much work the replay is.
    const { rules, actions } = readRecord(record);
    if (toJson(rules) !== toJson(expected)) return { valid: false, reason: 'options' };
    if (!isWithin(actions, most)) return { valid: false, reason: 'grant' };
    const { status, score, elapsed } = Game.from(record as string);
    return { valid: true, won: status === 'won', score, elapsed };
  } catch (error) {
    if (error instanceof RecordError) return { valid: false, reason: error.reason };
    throw error;
  }
}
