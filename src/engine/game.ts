import type { Board, Pair } from './board.js';
import { isSameCell } from './cell.js';
import { Countdown } from './countdown.js';
import { deal, shuffle, type Position } from './deal.js';
import { RecordError } from './errors.js';
import { copyJson, quote } from './json.js';
import { allMoves, findMove } from './moves.js';
import { resolveOptions, type GameOptions, type Rules } from './options.js';
import { NO_CHANGE, reversed, type FacePair, type Outcome, type Play } from './outcome.js';
import { readRecord, writeRecord, type Action, type ActionName } from './record.js';
import { search } from './solver.js';
import { Supplies } from './supplies.js';
import {
  addComboPair,
  addPlainPair,
  addTimeBonus,
  liveStreak,
  NO_POINTS,
  type Tally,
} from './tally.js';
import type { Cell, GameStatus, Move, Remaining } from './types.js';

/** A short record can ask for minutes of free shuffles and dead-end checks, so a replay is metered. */
const REPLAY_STEPS = 80_000_000;
const STEPS_PER_SHUFFLED_PAIR = 400;

interface Details {
  streak: number;
  frozen: boolean;
  gaveUp: boolean;
  canUndo: boolean;
  hintPaid: boolean;
  shuffleCount: number;
  powerUpsUsed: number;
}

/** One round. It has no DOM and no clock of its own: tell it the time with `advance`. */
export class Game {
  readonly #rules: Rules;
  readonly #clock: Countdown;
  readonly #supplies: Supplies;
  readonly #actions: Action[] = [];
  readonly #undoStack: [Position, Tally, Outcome][] = [];
  #position: Position;
  #tally = NO_POINTS;
  #shuffleCount = 0;
  #gaveUp = false;
  #stepsWorked = 0;
  /** These hold until the position changes. */
  #isStuck?: boolean;
  #hintPaid = false;
  #searched = false;

  /** Deals a round. Throws an error that names any bad option. */
  constructor(options?: GameOptions) {
    this.#rules = resolveOptions(options);
    this.#clock = new Countdown(this.#rules.timeLimit);
    this.#supplies = new Supplies(this.#rules);
    this.#position = deal(this.#rules);
  }

  /** The game that wrote `record`. Throws on a bad one, with the `reason` that `verify` gives. */
  static from(record: string): Game {
    const { rules, actions } = readRecord(record);
    const game = new Game(rules);
    actions.forEach(({ name, at, cells }, index) => {
      if (game.status === 'playing') game.#clock.advance(at - game.#clock.now);
      if (game.#clock.now !== at || !(name === 'now' || game.#act(name, cells))) {
        throw new RecordError('illegal', `action ${index + 1} (${name}) breaks the rules`);
      }
      if (game.#stepsWorked > REPLAY_STEPS)
        throw new RecordError('too-large', 'it is too much work');
    });
    return game;
  }

  /** The options in force, with every default filled in. */
  get options(): Rules {
    return copyJson(this.#rules);
  }

  /** Rows of faces, counted from 1; 0 is an empty cell or a hole. */
  get board(): number[][] {
    return this.#board.toRows((tile) => this.#board.faces.shown[tile]);
  }

  get status(): GameStatus {
    if (this.pairsLeft === 0) return 'won';
    return this.#gaveUp || this.#clock.isOver ? 'lost' : 'playing';
  }

  /** This round's points. */
  get score(): number {
    return this.#tally.score;
  }

  get pairsLeft(): number {
    return this.#board.pairsLeft;
  }

  /** Seconds played, freezes included. */
  get elapsed(): number {
    return this.#clock.now / 1000;
  }

  /** Seconds on the countdown; null when untimed. */
  get timeLeft(): number | null {
    return this.#clock.secondsLeft;
  }

  get remaining(): Remaining {
    return this.#supplies.remaining;
  }

  /** The round so far, as a short URL-safe string for `Game.from` and `verify`. */
  get record(): string {
    const now: Action = { name: 'now', at: this.#clock.now };
    return writeRecord({ rules: this.#rules, actions: [...this.#actions, now] });
  }

  /** @internal What the element shows beyond the public state. */
  get details(): Details {
    return {
      streak: liveStreak(this.#tally, this.#clock.now),
      frozen: this.#clock.isFrozen,
      gaveUp: this.#gaveUp,
      canUndo: this.#undoStack.length > 0,
      hintPaid: this.#hintPaid,
      shuffleCount: this.#shuffleCount,
      powerUpsUsed: this.#supplies.totalUsed,
    };
  }

  /** @internal Row by row, a number for each tile that stays with it as it slides. */
  get tileIds(): number[] {
    return this.#board.toRows((tile) => tile).flat();
  }

  /** @internal */
  get isStuck(): boolean {
    return (this.#isStuck ??= this.pairsLeft > 0 && !this.#findMove());
  }

  /** `a`, the turns and `b`; null unless the two tiles match and link. */
  link(a: Cell, b: Cell): Cell[] | null {
    const board = this.#board;
    const first = board.tileAt(a);
    const second = board.tileAt(b);
    return board.faces.match(first, second) ? board.path(first, second) : null;
  }

  /** Every legal pair, once. */
  moves(): Move[] {
    return allMoves(this.#board).map((pair) => this.#toMove(pair));
  }

  /** Moves that clear the board from here; null if a bounded search finds none. */
  solution(): Move[] | null {
    const line = this.#bestLine();
    if (line.length < this.pairsLeft) return null;
    const board = this.#board.copy();
    return line.map((pair) => {
      const move = this.#toMove(pair, board);
      board.remove(...pair);
      return move;
    });
  }

  match(a: Cell, b: Cell): boolean {
    return !!this.play({ name: 'match', cells: [a, b] });
  }

  /** The next move of a solution, or else any legal move. Asking again is free. */
  hint(): Move | null {
    const shown = this.status === 'playing' && (this.#hintPaid || this.play({ name: 'hint' }));
    return shown ? this.#toMove(this.#bestLine()[0]) : null;
  }

  shuffle(): boolean {
    return !!this.play({ name: 'shuffle' });
  }

  undo(): boolean {
    return !!this.play({ name: 'undo' });
  }

  /** Removes the tile in `cell` and a match for it, linked or not. */
  bomb(cell: Cell): boolean {
    return !!this.play({ name: 'bomb', cell });
  }

  freeze(): boolean {
    return !!this.play({ name: 'freeze' });
  }

  giveUp(): boolean {
    return !!this.play({ name: 'give-up' });
  }

  /** @internal Acts, and reports what that did; null if the rules do not allow it. */
  play(play: Play): Outcome | null {
    if (play.name === 'match') return this.#act('match', play.cells);
    if (play.name !== 'bomb') return this.#act(play.name);
    const partner = this.#partnerOf(play.cell);
    return partner ? this.#act('bomb', [play.cell, partner]) : null;
  }

  /** Lets time pass. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0) {
      throw new RangeError(`advance() got ${quote(seconds)}; expected seconds from 0`);
    }
    if (this.status === 'playing') this.#clock.advance(seconds * 1000);
  }

  get #board(): Board {
    return this.#position.board;
  }

  #toMove([a, b]: Pair, board = this.#board): Move {
    return [board.cellOf(a), board.cellOf(b)];
  }

  /** A tile's partner in the known solution is the one least likely to be missed. */
  #partnerOf(cell: Cell): Cell | undefined {
    const { board, line } = this.#position;
    const tile = board.tileAt(cell);
    const candidates = [...(line.find((pair) => pair.includes(tile)) ?? []), ...board.tiles()];
    const partner = candidates.find((other) => board.has(other) && board.faces.match(tile, other));
    return partner ? board.cellOf(partner) : undefined;
  }

  #findMove(): Pair | null {
    const budget = { steps: Number.MAX_SAFE_INTEGER };
    const move = findMove(this.#board, 0, budget);
    this.#stepsWorked += Number.MAX_SAFE_INTEGER - budget.steps;
    return move;
  }

  #bestLine(): Pair[] {
    if (!this.#searched) this.#position = { board: this.#board, line: search(this.#position) };
    this.#searched = true;
    return this.#position.line;
  }

  /** The one way in for play and replay alike. */
  #act(name: ActionName, cells?: Move): Outcome | null {
    if (this.status !== 'playing') return null;
    const pair = cells?.map((cell) => this.#board.tileAt(cell)) as Pair | undefined;
    if (!this.#allows(name, pair)) return null;
    if (name !== 'match' && name !== 'give-up' && !this.#supplies.take(name as 'hint')) return null;
    this.#actions.push({ name, at: this.#clock.now, cells: pair && this.#toMove(pair) });

    if (pair) return this.#remove(pair, name === 'match');
    if (name === 'undo') return this.#undo();
    if (name === 'hint') this.#hintPaid = true;
    else if (name === 'shuffle') this.#shuffle();
    else if (name === 'freeze') this.#clock.freeze();
    else this.#gaveUp = true;
    return NO_CHANGE;
  }

  #allows(name: ActionName, pair: Pair = [0, 0]): boolean {
    if (name === 'match') return this.#board.isLegal(...pair);
    if (name === 'bomb') return this.#board.faces.match(...pair);
    if (name === 'hint') return !this.#hintPaid && !this.isStuck;
    if (name === 'undo') return this.#undoStack.length > 0;
    return name !== 'freeze' || this.#clock.canFreeze;
  }

  #remove(pair: Pair, linked: boolean): Outcome {
    const { scoring, undos, autoShuffle } = this.#rules;
    const combo = scoring === 'combo';
    const board = undos !== 0 ? this.#board.copy() : this.#board;
    const faces = pair.map((tile) => board.faces.shown[tile]) as FacePair;
    const removed = { cells: this.#toMove(pair), faces };
    const origins = new Map<number, Cell>();
    board.remove(...pair, origins);
    const slides = [...origins]
      .map(([tile, from]) => ({ from, to: board.cellOf(tile) }))
      .filter(({ from, to }) => !isSameCell(from, to));
    let tally =
      combo && linked ? addComboPair(this.#tally, this.#clock.now) : addPlainPair(this.#tally);
    if (combo && board.pairsLeft === 0) tally = addTimeBonus(tally, this.timeLeft ?? 0);
    const outcome = { removed, slides, points: tally.score - this.score, reshuffled: false };
    if (undos !== 0) this.#undoStack.push([this.#position, this.#tally, outcome]);
    this.#moveTo({ board, line: this.#position.line }, tally);
    if (!autoShuffle || !this.isStuck) return outcome;
    this.#shuffle();
    return { ...outcome, reshuffled: true };
  }

  #undo(): Outcome {
    const [position, tally, removal] = this.#undoStack.pop()!;
    const points = tally.score - this.score;
    this.#moveTo(position, tally);
    return reversed(removal, points);
  }

  #shuffle(): void {
    this.#stepsWorked += STEPS_PER_SHUFFLED_PAIR * this.pairsLeft;
    this.#moveTo(shuffle(this.#board, this.#rules, ++this.#shuffleCount), this.#tally);
  }

  #moveTo(position: Position, tally: Tally): void {
    this.#position = position;
    this.#tally = tally;
    this.#hintPaid = this.#searched = false;
    this.#isStuck = undefined;
  }
}
