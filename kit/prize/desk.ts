// The desk's decisions. All that it remembers is in the store, where nothing is ever overwritten:
// so the first claim of a seed is the only one, however many servers answer and whenever one dies.
import { FREEZE_SECONDS } from '../../src/engine/countdown.js';
import type { Grants } from '../../src/engine/grants.js';
import { resolveOptions, type GameOptions } from '../../src/engine/options.js';
import { verify } from '../../src/engine/verify.js';

type Later<Value> = Value | Promise<Value>;

/** Texts by key, which outlast the server. */
export interface Store {
  get(key: string): Later<string | null | undefined>;
  /**
   * Stores `value` unless the key has one, in one atomic step, and returns once that is durable.
   * After `seconds` it may be deleted. Without them it is kept for good.
   */
  add(key: string, value: string, seconds?: number): Later<unknown>;
}

export interface Offer {
  store: Store;
  /** The engine's options, which the page is sent and the record is checked against. */
  rules: GameOptions;
  /** The most that the page may grant in a round. Default: nothing. */
  grants?: Grants;
  /** The time from a seed to its claim, pauses included. Default: the round's longest, and 30. */
  seconds?: number;
  /** Draws a code. Of claims that come at once each draws one, and one is kept. */
  newCoupon?: () => string;
  /** Is awaited before each answer that holds a coupon, so it may hear of one twice. */
  onCoupon?: (coupon: string) => unknown;
  /** The time in milliseconds. */
  now?: () => number;
}

export interface Claim {
  seed: string;
  record: string;
  /** A secret of the claimant's. With it, a claim whose answer was lost can be made again. */
  key?: string;
}

export interface Answer {
  coupon?: string;
  reason?: string;
}

interface Issued {
  options: GameOptions;
  deadline: number;
}

/** Time for the pictures and the network. */
const GRACE_SECONDS = 30;
const UNTIMED_SECONDS = 3600;
/** How long after its deadline a seed is still known. */
const REMEMBERED_SECONDS = 86_400;
const SEED = /^[\da-f]{24}$/;

const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

function longestRound({ rules, grants = {} }: Offer): number {
  // Bad rules or grants throw here, and not at the first win.
  verify('', { ...rules, seed: 'any' }, { grants });
  const { rows, columns, timeLimit, timeBonus = 0, freezes } = resolveOptions(rules);
  if (timeLimit === 0) return UNTIMED_SECONDS;
  const frozen =
    freezes === 'unlimited' ? Infinity : (freezes + (grants.freezes ?? 0)) * FREEZE_SECONDS;
  const longest = timeLimit + ((rows * columns) / 2) * timeBonus + frozen + (grants.seconds ?? 0);
  return Number.isFinite(longest) ? longest : UNTIMED_SECONDS;
}

/** Issues seeds, and gives one coupon for a win on each. */
export class Desk {
  readonly #offer: Offer;
  readonly #seconds: number;
  readonly #now: () => number;

  constructor(offer: Offer) {
    const longest = longestRound(offer);
    this.#offer = offer;
    this.#seconds = offer.seconds ?? longest + GRACE_SECONDS;
    this.#now = offer.now ?? Date.now;
  }

  /** The seed keeps its rules, so that changing them spoils no round in play. */
  async issue(): Promise<{ options: GameOptions }> {
    const options = { ...this.#offer.rules, seed: randomHex(12) };
    const issued: Issued = { options, deadline: this.#now() + this.#seconds * 1000 };
    await this.#add(`seed:${options.seed}`, issued, this.#seconds + REMEMBERED_SECONDS);
    return { options };
  }

  /** One claim a seed, good or bad. */
  async claim({ seed, record, key }: Claim): Promise<Answer> {
    if (!SEED.test(seed)) return { reason: 'unknown-seed' };
    const item = `claim:${seed}`;
    // A claim with no key can be repeated by nobody.
    key ||= randomHex(12);
    let first = await this.#get<Answer & { key: string }>(item);
    if (!first) {
      const issued = await this.#get<Issued>(`seed:${seed}`);
      if (!issued) return { reason: 'unknown-seed' };
      const answer = this.#judge(record, issued);
      const seconds = answer.coupon ? undefined : this.#seconds + REMEMBERED_SECONDS;
      await this.#add(item, { ...answer, key }, seconds);
      first = await this.#get(item);
      if (!first) throw new Error(`The store's get does not give ${item}, which was just added.`);
    }
    if (first.key !== key) return { reason: 'unknown-seed' };
    if (!first.coupon) return { reason: first.reason };
    await this.#offer.onCoupon?.(first.coupon);
    return { coupon: first.coupon };
  }

  #judge(record: string, { options, deadline }: Issued): Answer {
    if (this.#now() > deadline) return { reason: 'late' };
    const verdict = verify(record, options, { grants: this.#offer.grants });
    if (!verdict.valid) return { reason: verdict.reason };
    if (!verdict.won) return { reason: 'not-won' };
    return { coupon: this.#offer.newCoupon?.() ?? `TILES-${randomHex(6).toUpperCase()}` };
  }

  async #get<Value>(item: string): Promise<Value | undefined> {
    const text = await this.#offer.store.get(item);
    return text ? JSON.parse(text) : undefined;
  }

  #add(item: string, value: object, seconds?: number): Later<unknown> {
    return this.#offer.store.add(item, JSON.stringify(value), seconds);
  }
}
