import type { Board, Pair } from './board.js';
import { numberCopies } from './copies.js';
import { Countdown } from './countdown.js';
import { deal, shuffle, type Position } from './deal.js';
import type { Details } from './details.js';
import { RecordError } from './errors.js';
import { isInRange, MOST_GRANTS, readGrants, suits, type Grant, type Grants } from './grants.js';
import { copyJson, quote } from './json.js';
import { Meter, payForDeal, payForReading } from './meter.js';
import { allMoves, type Budget } from './moves.js';
import { resolveOptions, type GameOptions, type Rules } from './options.js';
import { outcomeOf, type Effects, type Outcome, type Play } from './outcome.js';
import { readRecord, writeRecord, type Action, type ActionName } from './record.js';
import { partnerOf, search } from './solver.js';
import { Supplies } from './supplies.js';
import {
  addComboPair,
  addPlainPair,
  addTimePoints,
  liveStreak,
  NO_POINTS,
  scoreOf,
  type Tally,
} from './tally.js';
import type { Cell, GameStatus, Move, Obstacles, Remaining } from './types.js';

/** One round. It has no DOM and no clock of its own: tell it the time with `advance`. */
export class Game {
  readonly #rules: Rules;
  readonly #clock: Countdown;
  readonly #supplies: Supplies;
  readonly #actions: Action[] = [];
  readonly #grants: Grant[] = [];
  readonly #undoStack: [Position, Tally, Pair][] = [];
  readonly #meter = new Meter();
  #position: Position;
  #tally = NO_POINTS;
  #shuffleCount = 0;
  #gaveUp = false;
  #fewestPairs = Infinity;
  #pastDeadEnds = 0;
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
    return Game.replay(record, { steps: Infinity });
  }

  /** @internal `from`, paid for out of a budget that replays can share. `too-large` once spent. */
  static replay(record: string, budget: Budget): Game {
    payForReading(budget, record);
    const { rules, actions } = readRecord(record);
    payForDeal(budget, rules);
    const game = new Game(rules);
    actions.forEach(({ name, at, cells, grant }, index) => {
      if (game.status === 'playing') game.#clock.advance(at - game.#clock.now);
      if (game.#clock.now !== at || !(name === 'now' || game.#act(name, cells, grant))) {
        throw new RecordError('illegal', `action ${index + 1} (${name}) breaks the rules`);
      }
      game.#meter.payFrom(budget);
    });
    return game;
  }

  /** The options in force, with every default filled in. */
  get options(): Rules {
    return copyJson(this.#rules);
  }

  /** Rows of faces, counted from 1; 0 is an empty cell, a hole or a stone. */
  get board(): number[][] {
    return this.#board.toRows((tile) => this.#board.faces.shown[tile]);
  }

  get obstacles(): Obstacles {
    return this.#board.obstacles;
  }

  get status(): GameStatus {
    if (this.pairsLeft === 0) return 'won';
    return this.#gaveUp || this.#clock.isOver ? 'lost' : 'playing';
  }

  /** This round's points. */
  get score(): number {
    return scoreOf(this.#tally);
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
    return this.after(0).record;
  }

  /** @internal What the element shows beyond the public state. */
  get details(): Details {
    const { pairs, streaks, time, bestStreak } = this.#tally;
    return {
      points: { pairs, streaks, time },
      streak: liveStreak(this.#tally, this.#clock.now),
      bestStreak,
      deadEnds: this.#pastDeadEnds + Number(this.isStuck),
      hintsUsed: this.#supplies.used('hint'),
      frozen: this.#clock.isFrozen,
      gaveUp: this.#gaveUp,
      canUndo: this.#undoStack.length > 0,
      hintPaid: this.#hintPaid,
      shuffleCount: this.#shuffleCount,
      powerUpsUsed: this.#supplies.totalUsed,
      grants: this.#grants,
    };
  }

  /** @internal Row by row, a number for each tile that stays with it as it slides. */
  get tileIds(): number[] {
    return this.#board.toRows((tile) => tile).flat();
  }

  /** @internal By cell, which copy of its face a tile is, from 0. A shuffle moves it with the face. */
  get copies(): number[][] {
    const { board, copies = numberCopies(board) } = this.#position;
    return board.toRows((tile) => copies[tile]);
  }

  /** @internal */
  get isStuck(): boolean {
    return (this.#isStuck ??= this.pairsLeft > 0 && this.#meter.findsNoMove(this.#board));
  }

  /** `a`, the turns and `b`; null unless the two tiles match and link. */
  link(a: Cell, b: Cell): Cell[] | null {
    const board = this.#board;
    return board.path(board.tileAt(a), board.tileAt(b));
  }

  /** @internal For two free tiles that match but do not link: the path with the fewest turns. */
  blockedPath(a: Cell, b: Cell): Cell[] | null {
    const board = this.#board;
    return board.detour(board.tileAt(a), board.tileAt(b));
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
    return !!this.#act('match', [a, b]);
  }

  /** The next move of a solution, or else any legal move. Asking again is free. */
  hint(): Move | null {
    const shown = this.status === 'playing' && (this.#hintPaid || this.#act('hint'));
    return shown ? this.#toMove(this.#bestLine()[0]) : null;
  }

  shuffle(): boolean {
    return !!this.#act('shuffle');
  }

  undo(): boolean {
    return !!this.#act('undo');
  }

  /** Removes the tile in `cell` and a match for it, linked or not. */
  bomb(cell: Cell): boolean {
    return !!this.#bomb(cell);
  }

  freeze(): boolean {
    return !!this.#act('freeze');
  }

  giveUp(): boolean {
    return !!this.#act('give-up');
  }

  /** Adds seconds and uses, and returns whether any were. Seconds revive a round whose time is up. */
  grant(grants: Grants): boolean {
    const given = readGrants(grants);
    if (!given?.every(isInRange)) return false;
    return given.filter((grant) => this.#act('grant', undefined, grant)).length > 0;
  }

  /** @internal Acts, and reports what that did; null if the rules do not allow it. */
  play(play: Play): Outcome | null {
    const [before, score] = [this.#board.copy(), this.score];
    const cells = play.name === 'match' ? play.cells : undefined;
    const effects = play.name === 'bomb' ? this.#bomb(play.cell) : this.#act(play.name, cells);
    return effects && outcomeOf(before, this.#board, effects, this.score - score);
  }

  /** Lets time pass. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0) {
      throw new RangeError(`advance() got ${quote(seconds)}; expected seconds from 0`);
    }
    if (this.status === 'playing') this.#clock.advance(seconds * 1000);
  }

  /** @internal What these three would be after `advance(seconds)`. Changes nothing. */
  after(seconds: number): Pick<Game, 'elapsed' | 'timeLeft' | 'record'> {
    const clock = this.#clock.copy();
    if (this.status === 'playing') clock.advance(seconds * 1000);
    const [rules, actions, count] = [this.#rules, this.#actions, this.#actions.length];
    return {
      elapsed: clock.now / 1000,
      timeLeft: clock.secondsLeft,
      get record(): string {
        const now: Action = { name: 'now', at: clock.now };
        return writeRecord({ rules, actions: [...actions.slice(0, count), now] });
      },
    };
  }

  get #board(): Board {
    return this.#position.board;
  }

  #toMove([a, b]: Pair, board = this.#board): Move {
    return [board.cellOf(a), board.cellOf(b)];
  }

  #bomb(cell: Cell): Effects | null {
    const partner = partnerOf(this.#position, this.#board.tileAt(cell));
    return partner ? this.#act('bomb', [cell, this.#board.cellOf(partner)]) : null;
  }

  #bestLine(): Pair[] {
    if (!this.#searched) this.#position = { ...this.#position, line: search(this.#position) };
    this.#searched = true;
    return this.#position.line;
  }

  /** The one way in for play and replay alike. */
  #act(name: ActionName, cells?: Move, grant?: Grant): Effects | null {
    if (grant) return this.#grant(grant);
    if (this.status !== 'playing') return null;
    const pair = cells?.map((cell) => this.#board.tileAt(cell)) as Pair | undefined;
    if (!this.#allows(name, pair)) return null;
    if (name !== 'match' && name !== 'give-up' && !this.#supplies.take(name as 'hint')) return null;
    this.#actions.push({ name, at: this.#clock.now, cells: pair && this.#toMove(pair) });
    if (name === 'shuffle' || name === 'undo' || name === 'bomb') this.#countDeadEnd();

    if (pair) return this.#remove(pair, name === 'match');
    if (name === 'undo') return this.#undo();
    if (name === 'hint') this.#hintPaid = true;
    else if (name === 'shuffle') this.#shuffle();
    else if (name === 'freeze') this.#clock.freeze();
    else this.#gaveUp = true;
    return {};
  }

  #grant(grant: Grant): Effects | null {
    const { supply, amount } = grant;
    const isOpen =
      supply === 'seconds' ? this.pairsLeft && !this.#gaveUp : this.status === 'playing';
    if (!isOpen || !suits(grant, this.#rules) || this.#grants.length >= MOST_GRANTS) return null;
    this.#actions.push({ name: 'grant', at: this.#clock.now, grant });
    this.#grants.push(grant);
    if (supply === 'seconds') this.#clock.add(amount);
    else this.#supplies.add(supply, amount);
    return {};
  }

  #allows(name: ActionName, pair: Pair = [0, 0]): boolean {
    if (name === 'match') return this.#board.isLegal(...pair);
    if (name === 'bomb') return this.#board.faces.match(...pair) && this.#board.isFree(pair[0]);
    if (name === 'hint') return !this.#hintPaid && !this.isStuck;
    if (name === 'undo') return this.#undoStack.length > 0;
    return name !== 'freeze' || this.#clock.canFreeze;
  }

  /** A position that is left by a match was no dead end, so only the others are looked at. */
  #countDeadEnd(): void {
    if (this.#isStuck ?? this.#meter.seemsStuck(this.#board)) this.#pastDeadEnds++;
  }

  #remove(pair: Pair, linked: boolean): Effects {
    const { scoring, autoShuffle, timeBonus = 0 } = this.#rules;
    const combo = scoring === 'combo';
    // Also with no undos, since one may be granted.
    this.#undoStack.push([this.#position, this.#tally, pair]);
    const board = this.#board.copy();
    const unjammed = board.remove(...pair);
    this.#meter.addRemoval(board);
    const isFurther = board.pairsLeft < this.#fewestPairs;
    const secondsGained = linked && isFurther ? this.#clock.extend(timeBonus) : 0;
    this.#fewestPairs = Math.min(this.#fewestPairs, board.pairsLeft);
    let tally =
      combo && linked ? addComboPair(this.#tally, this.#clock.now) : addPlainPair(this.#tally);
    if (combo && board.pairsLeft === 0) tally = addTimePoints(tally, this.timeLeft ?? 0);
    this.#moveTo({ ...this.#position, board }, tally);
    const reshuffled = autoShuffle && this.isStuck;
    if (reshuffled) {
      this.#countDeadEnd();
      this.#shuffle(!isFurther);
    }
    return { pair, unjammed, secondsGained, reshuffled };
  }

  #undo(): Effects {
    const [position, tally, pair] = this.#undoStack.pop()!;
    this.#moveTo(position, tally);
    return { pair };
  }

  #shuffle(isRepeated = false): void {
    this.#meter.addShuffle(this.#board, isRepeated);
    this.#moveTo(shuffle(this.#position, this.#rules, ++this.#shuffleCount), this.#tally);
  }

  #moveTo(position: Position, tally: Tally): void {
    this.#position = position;
    this.#tally = tally;
    this.#hintPaid = this.#searched = false;
    this.#isStuck = undefined;
  }
}
