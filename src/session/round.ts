import { isSameCell } from '../engine/cell.js';
import { Game } from '../engine/game.js';
import type { Grants } from '../engine/grants.js';
import type { FacePair, Outcome } from '../engine/outcome.js';
import type { Cell, Move, Obstacles, PowerUp } from '../engine/types.js';
import type { SessionEvent } from './events.js';
import type { Plan } from '../plans/plan.js';

const LOW_TIME_WARNINGS = [10, 30];

/** One dealt board, with its selection and its hint. Turns picks and power-ups into moves. */
export class Round {
  readonly plan: Plan;
  readonly game: Game;
  /** The score of the rounds before it. */
  readonly banked: number;
  /** The board as last changed. A new array means that it must be drawn again. */
  faces: number[][];
  copies: number[][];
  obstacles: Obstacles;
  selected?: Cell;
  hinted?: Move;
  /** Bomb was pressed first, and waits for a tile. */
  isAiming = false;
  #lastSecondsLeft: number;

  constructor(plan: Plan, banked: number, game = new Game(plan.rules)) {
    this.plan = plan;
    this.banked = banked;
    this.game = game;
    ({ board: this.faces, copies: this.copies, obstacles: this.obstacles } = game);
    this.#lastSecondsLeft = game.timeLeft ?? 0;
  }

  get score(): number {
    return this.banked + this.game.score;
  }

  faceAt([row, column]: Cell): number {
    return this.faces[row]?.[column] ?? 0;
  }

  /** Such a round is not lost until the page has had its chance to grant more. */
  get isOutOfTime(): boolean {
    return this.game.status === 'lost' && !this.game.details.gaveUp;
  }

  get isGranted(): boolean {
    return this.game.details.grants.length > 0;
  }

  grant(grants: Grants): SessionEvent[] {
    const before = this.game.details.grants.length;
    if (!this.game.grant(grants)) return [];
    this.#lastSecondsLeft = this.game.timeLeft ?? 0;
    return [{ type: 'granted', grants: this.game.details.grants.slice(before) }];
  }

  clearMarks(): void {
    this.selected = this.hinted = undefined;
    this.isAiming = false;
  }

  tick(): SessionEvent[] {
    const { timeLeft, details } = this.game;
    const seconds = Math.ceil(timeLeft ?? 0);
    const isLow = LOW_TIME_WARNINGS.some((mark) => seconds <= mark && mark < this.#lastSecondsLeft);
    this.#lastSecondsLeft = seconds;
    const tick: SessionEvent = { type: 'tick', timeLeft, isFrozen: details.frozen };
    return isLow ? [tick, { type: 'low-time', seconds }] : [tick];
  }

  pick(cell: Cell): SessionEvent[] {
    const face = this.faceAt(cell);
    const first = this.selected;
    if (!face) return [];
    if (this.obstacles.ice.some((iced) => isSameCell(iced, cell))) return [{ type: 'iced', cell }];
    if (isSameCell(first, cell)) return this.deselect();
    this.selected = cell;
    if (this.isAiming) return this.use('bomb');
    if (!first || this.#areOnOneSide(first, cell))
      return [{ type: 'selected', cell, face, copy: this.#copyAt(cell) }];
    return this.#tryPair([first, cell]);
  }

  /** Blows up the selected tile, or with none arms or disarms the bomb. */
  aim(): SessionEvent[] {
    if (this.selected || !this.game.remaining.bombs) return this.use('bomb');
    this.isAiming = !this.isAiming;
    return [{ type: 'aimed', isAiming: this.isAiming }];
  }

  deselect(): SessionEvent[] {
    if (this.isAiming) return this.aim();
    const cell = this.selected;
    this.selected = undefined;
    return cell ? [{ type: 'deselected' }] : [];
  }

  /** No events, if it cannot be used. */
  use(name: PowerUp): SessionEvent[] {
    if (name === 'hint') return this.#hint();
    const cell = this.selected;
    const outcome =
      name === 'bomb' ? cell && this.game.play({ name, cell }) : this.game.play({ name });
    if (!outcome) return [];
    return [...(name === 'freeze' ? [] : this.#follow(outcome, null)), { type: 'powerup', name }];
  }

  #copyAt([row, column]: Cell): number {
    return this.copies[row][column];
  }

  #areOnOneSide(a: Cell, b: Cell): boolean {
    const { twoFaced } = this.plan.rules;
    const faces = [this.faceAt(a), this.faceAt(b)];
    return faces[0] * faces[1] > 0 && faces.every((face) => twoFaced.includes(Math.abs(face)));
  }

  #tryPair(cells: Move): SessionEvent[] {
    const path = this.game.link(...cells);
    const outcome = path && this.game.play({ name: 'match', cells });
    if (outcome) return this.#follow(outcome, path);
    const faces = cells.map((cell) => this.faceAt(cell)) as FacePair;
    const reason = Math.abs(faces[0]) === Math.abs(faces[1]) ? 'blocked' : 'different';
    const copies = cells.map((cell) => this.#copyAt(cell));
    const detour = reason === 'blocked' ? this.game.blockedPath(...cells) : null;
    // Left selected, the wrong tile would make the next try a mistake against its own pair.
    if (this.plan.isLesson && reason === 'different') this.selected = undefined;
    return [{ type: 'refused', reason, cells, faces, copies, detour }];
  }

  /** Takes in a change of the board, and tells of it. */
  #follow(outcome: Outcome, path: Cell[] | null): SessionEvent[] {
    const { removed, restored, reshuffled, ...effects } = outcome;
    const { slides, points } = effects;
    const { game } = this;
    const copies = removed?.cells.map((cell) => this.#copyAt(cell)) ?? [];
    ({ board: this.faces, copies: this.copies, obstacles: this.obstacles } = game);
    this.clearMarks();
    if (restored) {
      const faces = [...restored.faces].sort((a, b) => b - a) as FacePair;
      return [
        {
          type: 'undone',
          cells: restored.cells,
          faces,
          copies: restored.cells.map((cell) => this.#copyAt(cell)),
          slides,
          points,
        },
      ];
    }
    if (!removed) return [];
    const { streak } = game.details;
    const events: SessionEvent[] = [
      { type: 'removed', ...removed, ...effects, copies, path, streak },
    ];
    if (reshuffled || game.isStuck) events.push({ type: 'dead-end', reshuffled });
    return events;
  }

  #hint(): SessionEvent[] {
    // Asking again for the hint on show spends nothing.
    const isPaid = this.game.details.hintPaid;
    const cells = this.game.hint();
    if (!cells) return [];
    // With a tile still selected, the first click on the hint would be a mistake or a deselection.
    this.clearMarks();
    this.hinted = cells;
    const shown: SessionEvent = { type: 'hinted', cells, isSafe: this.game.solution() !== null };
    return isPaid ? [shown] : [shown, { type: 'powerup', name: 'hint' }];
  }
}
