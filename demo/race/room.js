import { randomBytes } from 'node:crypto';
import { verify } from 'lian-lian-kan/engine';

/**
 * @import { GameOptions } from 'lian-lian-kan/engine'
 *
 * @typedef {{ name: string, pairsLeft: number, isOut: boolean, isRacing: boolean }} Rival
 * @typedef {{ type: 'standings', rivals: Rival[], canStart: boolean, isRacing: boolean }} Standings
 * @typedef {Standings
 *   | { type: 'countdown', seconds: number }
 *   | { type: 'go', options: GameOptions }
 *   | { type: 'refused', reason: string }
 *   | { type: 'result', winner: string | null, isYou: boolean }
 *   | { type: 'alive' }} Message
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} token A secret of the player's window, by which it is known when it rejoins.
 * @property {(message: Message) => void} send
 * @property {(reason: string) => void} dismiss
 */

const RULES = { rows: 6, columns: 8, timeLimit: 120, hints: 0, shuffles: 0 };
const PAIRS = (RULES.rows * RULES.columns) / 2;
const MAX_PLAYERS = 8;
/** A hidden tab stops a player's own clock, so the room has one too. */
const LONGEST_RACE_MS = (RULES.timeLimit + 30) * 1000;

/** @param {Player} player */
const idOf = ({ name }) => name.toLowerCase();

/** Players and their race. A name stands for one player, however often they reconnect. */
export class Room {
  /** @type {Map<string, Player>} */
  #players = new Map();
  /** @type {Map<string, { name: string, pairsLeft: number, isOut: boolean }>} Of the latest race. */
  #racers = new Map();
  /** @type {{ options: GameOptions, timer: NodeJS.Timeout } | undefined} */
  #race;
  #countdownMs;

  /** @param {number} countdownMs */
  constructor(countdownMs) {
    this.#countdownMs = countdownMs;
  }

  get isEmpty() {
    return this.#players.size === 0;
  }

  /**
   * Whoever joins during a race waits for the next.
   * @param {Player} player
   * @returns {string | undefined} Why they cannot join.
   */
  join(player) {
    const namesake = this.#players.get(idOf(player));
    if (namesake) {
      // After a cut in the network, the old connection can outlast the player's return.
      const isBack = player.token !== '' && player.token === namesake.token;
      if (!isBack) return 'Someone in that room has this name. Choose another.';
      this.leave(namesake);
      namesake.dismiss('You joined again from another window.');
    }
    if (this.#players.size >= MAX_PLAYERS) return 'That room is full.';
    this.#players.set(idOf(player), player);
    this.#tellStandings();
  }

  /** @param {Player} player */
  leave(player) {
    if (this.#players.get(idOf(player)) !== player) return;
    this.#players.delete(idOf(player));
    if (this.#racerOf(player)) return this.dropOut(player);
    if (!this.#race) this.#racers.delete(idOf(player));
    this.#tellStandings();
  }

  start() {
    if (this.#race || this.#players.size < 2) return;
    const options = { ...RULES, seed: randomBytes(12).toString('hex') };
    // The seed is sent only when the countdown ends, so that nobody can study the board.
    const go = () => {
      race.timer = setTimeout(() => this.#end(), LONGEST_RACE_MS);
      for (const player of this.#players.values()) {
        if (this.#racerOf(player)) player.send({ type: 'go', options });
      }
    };
    const race = (this.#race = { options, timer: setTimeout(go, this.#countdownMs) });
    this.#racers.clear();
    for (const [id, { name }] of this.#players) {
      this.#racers.set(id, { name, pairsLeft: PAIRS, isOut: false });
    }
    this.#tellStandings();
    for (const player of this.#players.values()) {
      player.send({ type: 'countdown', seconds: this.#countdownMs / 1000 });
    }
  }

  /**
   * Progress is only for show: nothing is decided by it.
   * @param {Player} player
   * @param {number} pairsLeft
   */
  progress(player, pairsLeft) {
    const racer = this.#racerOf(player);
    if (!racer || !Number.isInteger(pairsLeft) || pairsLeft < 0) return;
    // A race has no undo, so a player causes at most one message for each pair.
    if (pairsLeft >= racer.pairsLeft) return;
    racer.pairsLeft = pairsLeft;
    this.#tellStandings();
  }

  /**
   * @param {Player} player
   * @param {string} record
   */
  finish(player, record) {
    if (!this.#race || !this.#racerOf(player)) return;
    const verdict = verify(record, this.#race.options);
    if (verdict.valid && verdict.won) return this.#end(player);
    player.send({ type: 'refused', reason: verdict.valid ? 'not-won' : verdict.reason });
    this.dropOut(player);
  }

  /** @param {Player} player */
  dropOut(player) {
    const racer = this.#racerOf(player);
    if (!racer) return;
    racer.isOut = true;
    if ([...this.#racers.values()].every(({ isOut }) => isOut)) this.#end();
    else this.#tellStandings();
  }

  /**
   * The player's place in the race, while they are still in it.
   * @param {Player} player
   */
  #racerOf(player) {
    const racer = this.#racers.get(idOf(player));
    return this.#race && !racer?.isOut ? racer : undefined;
  }

  /** @param {Player} [winner] */
  #end(winner) {
    clearTimeout(this.#race?.timer);
    this.#race = undefined;
    for (const [id, racer] of this.#racers) {
      racer.isOut = false;
      if (!this.#players.has(id)) this.#racers.delete(id);
    }
    for (const player of this.#players.values()) {
      player.send({ type: 'result', winner: winner?.name ?? null, isYou: player === winner });
    }
    this.#tellStandings();
  }

  #tellStandings() {
    /** @type {Map<string, Rival>} */
    const lines = new Map();
    for (const [id, { name }] of this.#players) {
      lines.set(id, { name, pairsLeft: PAIRS, isOut: false, isRacing: false });
    }
    for (const [id, racer] of this.#racers) {
      lines.set(id, { ...racer, isRacing: !!this.#race && !racer.isOut });
    }
    const canStart = !this.#race && this.#players.size >= 2;
    for (const [id, player] of this.#players) {
      const rivals = [...lines].filter(([other]) => other !== id).map(([, line]) => line);
      player.send({ type: 'standings', rivals, canStart, isRacing: !!this.#racerOf(player) });
    }
  }
}
