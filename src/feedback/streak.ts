import type { SessionEvent } from '../session/events.js';

const QUICK_MS = 4000;

/** Counts quick matches for sight and sound alone, since classic scoring keeps no streak. */
export class Streak {
  #count = 0;
  #matchedAt = 0;

  /** The streak after this event. */
  after(event: SessionEvent): number {
    const { type } = event;
    if (type === 'dealt' || type === 'refused' || type === 'undone') this.#count = 0;
    if (type !== 'removed' || !event.path) return 0;
    const now = performance.now();
    this.#count = event.streak || (now - this.#matchedAt <= QUICK_MS ? this.#count + 1 : 1);
    this.#matchedAt = now;
    return this.#count;
  }
}
