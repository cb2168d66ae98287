import type { ReactiveController, ReactiveElement } from 'lit';
import { isSameCell } from '../engine/cell.js';
import type { Cell } from '../engine/types.js';
import { firstCell } from '../input/cursor.js';
import type { SessionEvent } from '../session/events.js';
import { deal, slide, swirl } from '../views/board/arrivals.js';
import {
  showBroken,
  showNo,
  showRefused,
  showRemoved,
  showReturned,
} from '../views/board/effects.js';
import type { Fit } from '../views/board/fit.js';
import { isCalm, type Scene } from '../views/board/scene.js';
import { reveal } from '../views/board/scrolling.js';
import type { RenderContext } from '../views/state.js';
import { Streak } from '../feedback/streak.js';

/** Tiles drawn smaller than this share of their size are too small to go on picking. */
const SMALLEST_SCALE = 0.7;

const isShuffle = (event: SessionEvent): boolean =>
  (event.type === 'powerup' && event.name === 'shuffle') ||
  (event.type === 'dead-end' && event.reshuffled);

/** Animates what happened, once the board has been drawn in its new state. */
export class AnimationController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #context: () => RenderContext;
  readonly #streak = new Streak();
  #waiting: SessionEvent[] = [];
  /** A deal is shown once its tiles are, which may be after a card or a wait for pictures. */
  #owesDeal = false;
  /** Tiles on their way, which must not outlast the position and the sizes that they show. */
  #arrival?: { scene?: Scene; fit: Fit; isDeal?: boolean };
  /** A hint whose tiles are so far apart that the board is drawn smaller. */
  #zoom?: { cells: Cell[]; scale: number };

  constructor(host: ReactiveElement, context: () => RenderContext) {
    this.#host = host;
    this.#context = context;
    host.addController(this);
  }

  /** `isOpening`: nothing of the game has been seen yet, so its first board is simply there. */
  follow(events: SessionEvent[], isOpening: boolean): void {
    for (const event of events) {
      // Whatever came before a deal belongs to another board.
      if (event.type === 'dealt') [this.#waiting, this.#owesDeal] = [[], !isOpening];
      if (event.type !== 'tick') this.#waiting.push(event);
    }
  }

  hostUpdated(): void {
    const events = this.#waiting.splice(0);
    const isBusy = events.length > 0 || this.#owesDeal || this.#arrival?.scene?.onEnd;
    const layer = isBusy && this.#host.renderRoot.querySelector('.effects');
    if (!layer) return;
    const context = this.#context();
    const { fit } = context;
    const isCovered = layer.previousElementSibling!.querySelector('.tile')?.matches('.covered');
    const arrival = this.#arrival;
    // A page may well give the game more room as it starts, and the deal is then shown at that size.
    if (arrival?.isDeal && arrival.scene?.onEnd && arrival.fit !== fit) this.#owesDeal = true;
    if (isCovered || arrival?.fit !== fit) arrival?.scene?.end();
    for (const event of events) {
      this.#scroll(event, layer, context);
      this.#show(event, layer, context);
    }
    if (isCovered) layer.replaceChildren();
    else if (this.#owesDeal && !layer.closest('[inert]'))
      this.#move(fit, () => deal(layer, fit), true);
  }

  #show(event: SessionEvent, layer: Element, context: RenderContext): void {
    const { fit } = context;
    const { type } = event;
    const streak = this.#streak.after(event);
    if (type === 'selected' || type === 'hinted') this.#move(fit);
    if (type === 'dealt') {
      this.#arrival?.scene?.end();
      layer.replaceChildren();
    }
    if (type === 'removed' || type === 'undone')
      this.#move(fit, () => slide(layer, fit, event.slides));
    if (type === 'removed') {
      showRemoved(layer, event, streak, context);
      showBroken(layer, event, fit);
    }
    if (type === 'undone') showReturned(layer, event.cells, fit);
    if (type === 'refused') showRefused(layer, event, fit);
    if (type === 'iced') showNo(layer, [event.cell], fit, 'ice');
    if (isShuffle(event)) this.#move(fit, () => swirl(layer, fit));
  }

  /** Lands the tiles that are on their way, and sets off the next. */
  #move(fit: Fit, start?: () => Scene | undefined, isDeal = false): void {
    this.#owesDeal = false;
    this.#arrival?.scene?.end();
    this.#arrival = { fit, isDeal, scene: isCalm() ? undefined : start?.() };
  }

  #scroll(event: SessionEvent, layer: Element, { fit, plan }: RenderContext): void {
    const zoom = this.#zoom;
    if (!fit.scrolls && !zoom) return;
    const show = (cells: Cell[]): void => {
      const scale = reveal(layer.closest('.scroller')!, cells, fit);
      this.#zoom = scale < 1 ? { cells, scale } : undefined;
    };
    const { type } = event;
    if (type === 'dealt') show([firstCell(plan)]);
    else if (type === 'hinted') show(event.cells);
    else if (!zoom) return;
    else if (type === 'selected' && zoom.scale < SMALLEST_SCALE) {
      // After one tile of the hint, the player needs the other.
      const at = zoom.cells.findIndex((cell) => isSameCell(cell, event.cell));
      show([zoom.cells[1 - at] ?? event.cell]);
    } else if (type === 'removed' || type === 'undone') show([event.cells[1]]);
    else if (type === 'status' || isShuffle(event)) show([zoom.cells[0]]);
  }
}
