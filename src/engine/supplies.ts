import { POWER_UPS, type Allowance, type PowerUp, type Remaining } from './types.js';

/** Limits that hold even for `unlimited`. They bound a record's size and the work of a replay. */
const MOST_USES = 10_000;
const MOST_SHUFFLES = 100;

/** The power-ups that a round has left. */
export class Supplies {
  readonly #allowed: Remaining;
  readonly #used = { hint: 0, shuffle: 0, undo: 0, bomb: 0, freeze: 0 };
  #total = 0;

  constructor(allowed: Remaining) {
    this.#allowed = { ...allowed };
  }

  get remaining(): Remaining {
    return Object.fromEntries(POWER_UPS.map((name) => [`${name}s`, this.left(name)])) as Remaining;
  }

  get totalUsed(): number {
    return this.#total;
  }

  used(name: PowerUp): number {
    return this.#used[name];
  }

  left(name: PowerUp): Allowance {
    const allowed = this.#allowed[`${name}s`];
    const used = this.#used[name];
    if (this.#total >= MOST_USES || (name === 'shuffle' && used >= MOST_SHUFFLES)) return 0;
    return allowed === 'unlimited' ? allowed : allowed - used;
  }

  add(name: keyof Remaining, uses: number): void {
    if (this.#allowed[name] !== 'unlimited') this.#allowed[name] += uses;
  }

  /** Spends one use, if there is one. */
  take(name: PowerUp): boolean {
    if (this.left(name) === 0) return false;
    this.#used[name]++;
    this.#total++;
    return true;
  }
}
