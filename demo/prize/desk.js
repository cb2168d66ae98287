import { randomBytes } from 'node:crypto';
import { verify } from 'lian-lian-kan/engine';

/**
 * The rules, which the page is sent and the record is checked against. With its own pictures the
 * element would work `kinds` out from how many there are, so it is stated.
 */
export const RULES = { rows: 6, columns: 6, kinds: 8, timeLimit: 90, hints: 1, shuffles: 1 };

/** Time for the pictures and the network. A record's own timings prove nothing, and pauses count. */
const GRACE_SECONDS = 30;
export const DEADLINE_MS = (RULES.timeLimit + GRACE_SECONDS) * 1000;
const MAX_OPEN_SEEDS = 10_000;
const MAX_KEPT_ANSWERS = 10_000;

/**
 * @typedef {{ coupon?: string, reason?: string }} Answer
 * @typedef {{ seed: string, record: string, key?: string }} Claim
 */

/** Issues seeds, and gives one coupon for a win on each. A real shop keeps them in its database. */
export class PrizeDesk {
  /** @type {Map<string, number>} By seed, oldest first. */
  #deadlines = new Map();
  /** @type {Map<string, { key: string, answer: Answer }>} By seed, oldest first. */
  #answered = new Map();
  #now;

  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  issue() {
    for (const [seed, deadline] of this.#deadlines) {
      if (deadline < this.#now()) this.#deadlines.delete(seed);
      else break;
    }
    if (this.#deadlines.size >= MAX_OPEN_SEEDS) return { reason: 'busy' };
    const seed = randomBytes(12).toString('hex');
    this.#deadlines.set(seed, this.#now() + DEADLINE_MS);
    return { options: { ...RULES, seed } };
  }

  /**
   * One claim a seed, good or bad. An answer can be lost on its way, so a claim that comes again
   * with the same `key` gets the same answer.
   * @param {Claim} claim
   * @returns {Answer}
   */
  claim({ seed, record, key }) {
    const earlier = this.#answered.get(seed);
    if (earlier && earlier.key === key) return earlier.answer;
    const deadline = this.#deadlines.get(seed);
    if (deadline === undefined) return { reason: 'unknown-seed' };
    this.#deadlines.delete(seed);
    const answer = this.#now() > deadline ? { reason: 'late' } : this.#judge(seed, record);
    if (typeof key === 'string') this.#answered.set(seed, { key, answer });
    if (this.#answered.size > MAX_KEPT_ANSWERS) {
      const [oldest] = this.#answered.keys();
      this.#answered.delete(oldest);
    }
    return answer;
  }

  /**
   * @param {string} seed
   * @param {string} record
   */
  #judge(seed, record) {
    const verdict = verify(record, { ...RULES, seed });
    if (!verdict.valid) return { reason: verdict.reason };
    if (!verdict.won) return { reason: 'not-won' };
    return { coupon: `TILES-${randomBytes(4).toString('hex').toUpperCase()}` };
  }
}
