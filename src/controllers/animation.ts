import type { ReactiveController, ReactiveElement } from 'lit';
import type { Slide } from '../engine/outcome.js';
import type { Cell } from '../engine/types.js';
import { firstCell } from '../input/cursor.js';
import type { SessionEvent } from '../session/events.js';
import { cellElement } from '../views/board/board.js';
import { drawLine, fadeIn, floatPoints, markRefused, pop, slide } from '../views/board/effects.js';
import { centreOf } from '../views/board/geometry.js';
import type { RenderContext } from '../views/state.js';

/** Animates what happened, once the board has been drawn in its new state. */
export class AnimationController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #context: () => RenderContext;
  #waiting: SessionEvent[] = [];
  /** Animations of the tiles themselves, which must not outlast the position that they show. */
  #onBoard: Animation[] = [];

  constructor(host: ReactiveElement, context: () => RenderContext) {
    this.#host = host;
    this.#context = context;
    host.addController(this);
  }

  follow(events: SessionEvent[]): void {
    for (const event of events) {
      // Whatever came before a deal belongs to another board.
      if (event.type === 'dealt') this.#waiting = [];
      if (event.type !== 'tick') this.#waiting.push(event);
    }
  }

  hostUpdated(): void {
    const events = this.#waiting.splice(0);
    const layer = events.length > 0 && this.#host.renderRoot.querySelector('.effects');
    if (!layer) return;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    for (const event of events) this.#show(event, layer, isCalm);
  }

  #show(event: SessionEvent, layer: Element, isCalm: boolean): void {
    const context = this.#context();
    const { type } = event;
    if (type === 'refused') for (const cell of event.cells) markRefused(layer, cell, context);
    if (type === 'hinted') for (const cell of event.cells) this.#reveal(cell, layer, context);
    if (type === 'removed') {
      const { path, cells, faces, points } = event;
      if (path) drawLine(layer, path, context);
      if (isCalm) return;
      cells.forEach((cell, index) => pop(layer, cell, faces[index], context, path ? 1.15 : 1.7));
      floatPoints(layer, cells[1], points, context);
    }
    if (type === 'dealt' || (type === 'status' && event.status === 'paused')) this.#clear(layer);
    if (type === 'dealt') this.#reveal(firstCell(context.plan), layer, context);
    if (isCalm) return;
    if (type === 'removed' || type === 'undone') this.#slideTiles(event.slides, layer, context);
    const isShuffle =
      (type === 'powerup' && event.name === 'shuffle') || (type === 'dead-end' && event.reshuffled);
    if (isShuffle) this.#onBoard.push(fadeIn(layer.previousElementSibling!));
  }

  #clear(layer: Element): void {
    for (const animation of this.#onBoard.splice(0)) animation.cancel();
    layer.replaceChildren();
  }

  #slideTiles(slides: Slide[], layer: Element, context: RenderContext): void {
    if (context.plan.rules.gravity === 'none') return;
    const tiles = slides.map(({ from, to }) => ({
      tile: cellElement(this.#host.renderRoot, to, context)!,
      from,
      to,
    }));
    for (const animation of this.#onBoard) animation.cancel();
    this.#onBoard = slide(layer, tiles, context);
  }

  /** Scrolls a board that overflows, and never the page, until the cell shows. */
  #reveal(cell: Cell, layer: Element, context: RenderContext): void {
    const scroller = layer.closest('.scrolls');
    if (!scroller) return;
    const { width, height, ring } = context.fit;
    const [x, y] = centreOf(cell, context);
    const toShow = (now: number, centre: number, size: number, view: number): number =>
      Math.min(Math.max(now, centre + size / 2 + 2 * ring - view), centre - size / 2);
    scroller.scrollLeft = toShow(scroller.scrollLeft, x, width, scroller.clientWidth);
    scroller.scrollTop = toShow(scroller.scrollTop, y, height, scroller.clientHeight);
  }
}
