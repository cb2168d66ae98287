// Keeps one player's socket from costing the relay more than a player should.

/**
 * @import { WebSocket } from 'ws'
 * @import { Message } from './room.js'
 */

/** A whole race is under 30 messages. */
export const MAX_MESSAGES_A_SECOND = 60;
/** What may wait to be sent to a player who has stopped reading. */
export const MAX_BACKLOG_BYTES = 64_000;
const HEARTBEAT_MS = 10_000;
const POLICY_VIOLATION = 1008;

export class Connection {
  #socket;
  #onGone = () => {};

  /** @param {WebSocket} socket */
  constructor(socket) {
    this.#socket = socket;
    // `ws` closes the socket itself after an error, such as an oversized message.
    socket.on('error', () => {});
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  /**
   * The player is gone at once, since the other end may never answer the goodbye.
   * @param {string} reason
   */
  dismiss(reason) {
    this.#socket.close(POLICY_VIOLATION, reason);
    this.#onGone();
  }

  /**
   * @param {(text: string) => void} onMessage
   * @param {() => void} onGone May be called twice.
   */
  listen(onMessage, onGone) {
    const socket = this.#socket;
    let second = 0;
    let count = 0;
    const isAllowed = () => {
      if (socket.readyState !== socket.OPEN) return false;
      const now = Math.floor(performance.now() / 1000);
      count = now === second ? count + 1 : 1;
      second = now;
      if (count > MAX_MESSAGES_A_SECOND) this.dismiss('Too many messages.');
      return count <= MAX_MESSAGES_A_SECOND;
    };
    this.#onGone = onGone;
    socket.on('message', (data) => isAllowed() && onMessage(String(data)));
    // `ws` answers every ping by itself.
    socket.on('ping', () => {
      if (isAllowed() && socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    });
    socket.on('close', onGone);
    this.#dropWhenSilent();
  }

  /** A network that has gone sends no goodbye. A page cannot see pings, so it gets `alive`. */
  #dropWhenSilent() {
    const socket = this.#socket;
    let hasAnswered = true;
    const heartbeat = setInterval(() => {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
      this.send({ type: 'alive' });
    }, HEARTBEAT_MS);
    socket.on('pong', () => (hasAnswered = true));
    socket.on('close', () => clearInterval(heartbeat));
  }
}
