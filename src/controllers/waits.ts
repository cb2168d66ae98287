import { pageEvent } from '../page/events.js';
import type { Command, Intent } from '../session/commands.js';

interface Game {
  send(command: Command): boolean;
  /** Whether the session still waits, or has been moved on by Exit or by a method. */
  isWaiting(): boolean;
  /** With no key, the line is cleared. */
  say(key?: 'notStarted'): void;
}

/** Gives the page its say before a round starts and before one is lost to the clock. */
export class Waits {
  readonly #host: EventTarget;
  readonly #game: Game;
  /** The promises of the latest question. The answer to an earlier one comes too late. */
  #asked?: unknown[];

  constructor(host: EventTarget, game: Game) {
    this.#host = host;
    this.#game = game;
  }

  /** The player has pressed Start. */
  start(intent?: Intent): void {
    const { send, isWaiting, say } = this.#game;
    if (isWaiting()) return;
    // A page that cancels the event starts the round itself, and one that waits may change the seed.
    const intend = (): unknown => intent && send({ type: 'intend', intent });
    const hold = (isHeld: boolean): unknown => send({ type: 'hold', reason: 'starting', isHeld });
    intend();
    const waits = this.#ask('beforestart', (isAllowed, isKept) => {
      if (isAllowed && isKept) {
        intend();
        send({ type: 'start', byPlayer: true });
      }
      if (isWaiting()) hold(false);
      if (!isKept) say('notStarted');
    });
    if (!waits) return;
    say();
    hold(true);
  }

  timeUp(): void {
    if (this.#game.isWaiting()) this.#ask('beforelose', () => this.#game.send({ type: 'time-up' }));
  }

  /** Calls `then` at once, or when the listeners' promises have settled. Returns whether it waits. */
  #ask(
    type: 'beforestart' | 'beforelose',
    then: (isAllowed: boolean, isKept: boolean) => void,
  ): boolean {
    const promises: unknown[] = (this.#asked = []);
    const waitUntil = (promise: unknown): void => {
      if (event.eventPhase === Event.NONE)
        throw new Error(`Call waitUntil before your ${type} listener awaits.`);
      promises.push(promise);
    };
    const event = pageEvent(type, { waitUntil });
    const isAllowed = this.#host.dispatchEvent(event);
    if (promises.length === 0) {
      then(isAllowed, true);
      return false;
    }
    void Promise.allSettled(promises).then((answers) => {
      const isKept = answers.every(({ status }) => status === 'fulfilled');
      if (this.#asked === promises && this.#game.isWaiting()) then(isAllowed, isKept);
    });
    return true;
  }
}
