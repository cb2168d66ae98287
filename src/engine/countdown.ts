export const FREEZE_SECONDS = 10;
/** About 30 years: an untimed round stays within the numbers that a record can hold. */
const LONGEST_MS = 1e12;
/** Ten steps of 0.1 s must make 1000 ms, though their sum falls just short of it. */
const ROUNDING_MS = 1e-6;

/** A round's clock. It is told the time, and shows the rules whole milliseconds. */
export class Countdown {
  readonly #limit: number;
  #exact = 0;
  #deadline: number;
  #frozenUntil = 0;

  constructor(limitSeconds: number) {
    this.#limit = limitSeconds ? Math.max(1, Math.round(limitSeconds * 1000)) : Infinity;
    this.#deadline = this.#limit;
  }

  get now(): number {
    return Math.min(Math.floor(this.#exact + ROUNDING_MS), this.#deadline, LONGEST_MS);
  }

  get isOver(): boolean {
    return this.now >= this.#deadline;
  }

  get isFrozen(): boolean {
    return this.now < this.#frozenUntil;
  }

  get secondsLeft(): number | null {
    if (this.#deadline === Infinity) return null;
    return this.#left / 1000;
  }

  get canFreeze(): boolean {
    return this.#deadline !== Infinity && !this.isFrozen;
  }

  /** Another clock at the same time, which runs on by itself. */
  copy(): Countdown {
    const copy = new Countdown(this.#limit / 1000);
    copy.#exact = this.#exact;
    copy.#deadline = this.#deadline;
    copy.#frozenUntil = this.#frozenUntil;
    return copy;
  }

  advance(milliseconds: number): void {
    this.#exact += milliseconds;
  }

  /** Puts seconds back, up to the limit. Returns how many. */
  extend(seconds: number): number {
    if (this.#limit === Infinity) return 0;
    const gained = Math.min(Math.round(seconds * 1000), Math.max(this.#limit - this.#left, 0));
    this.#deadline += gained;
    return gained / 1000;
  }

  /** Adds time, past the limit too. Whatever passed after it had run out is not charged. */
  add(milliseconds: number): void {
    this.#exact = Math.min(this.#exact, this.#deadline);
    this.#deadline += milliseconds;
  }

  freeze(): void {
    this.#frozenUntil = this.now + FREEZE_SECONDS * 1000;
    this.#deadline += FREEZE_SECONDS * 1000;
  }

  get #left(): number {
    return this.#deadline - Math.max(this.now, this.#frozenUntil);
  }
}
