import type { ReactiveController, ReactiveElement } from 'lit';
import { SLIP_PIXELS } from '../input/tap.js';

export type Place = Pick<Touch, 'screenX' | 'screenY' | 'clientX' | 'clientY'>;

interface Game {
  deselect(): void;
  /** Whether touch events are following a press, as they do a pen's on some tablets. */
  isTouched(): boolean;
}

export function click(target: Element, { screenX, screenY, clientX, clientY }: Place): void {
  const how = { bubbles: true, composed: true, cancelable: true, detail: 1 };
  target.dispatchEvent(new MouseEvent('click', { ...how, screenX, screenY, clientX, clientY }));
}

const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === 'touch';

/** How far beyond a tile's edge a pointer is; 0 or less inside it. */
function beyond(tile: Element, { x, y }: PointerEvent): number {
  const { left, top, right, bottom } = tile.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom);
}

/** Makes the clicks for a mouse or a pen that slips off a tile, or drags it to another. */
export class DragsController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Game;
  readonly #held = new Map<number, { tile: Element; press: PointerEvent }>();
  #page?: Document;

  constructor(host: ReactiveElement, game: Game) {
    this.#host = host;
    this.#game = game;
    host.addController(this);
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#listen('addEventListener');
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    const [root, page] = [this.#host.renderRoot, this.#page!];
    root[method]('pointerdown', this.#onPress as EventListener);
    root[method]('touchstart', this.#leaveFingers, { passive: true });
    root[method]('touchmove', this.#keepPress, { passive: false });
    page[method]('dragstart', this.#keepPress);
    page[method]('pointerup', this.#onRelease as EventListener, true);
    page[method]('pointercancel', this.#onRelease as EventListener, true);
  }

  /** While one finger is on another frame, Chrome tells of the next by pointer events alone. */
  readonly #onPress = (press: PointerEvent): void => {
    const tile = (press.target as Element).closest('.cell.tile');
    if (tile && press.button === 0 && !(isFinger(press) && press.isPrimary))
      this.#held.set(press.pointerId, { tile, press });
  };

  /** A finger that does bring touch events is judged by those. */
  readonly #leaveFingers = (): void => {
    for (const [id, { press }] of this.#held) if (isFinger(press)) this.#held.delete(id);
  };

  /** The browser would scroll for a pen, and inside anything draggable begin its own drag. */
  readonly #keepPress = (event: Event): void => {
    if (this.#held.size > 0 && event.cancelable) event.preventDefault();
  };

  readonly #onRelease = (event: PointerEvent): void => {
    const held = this.#held.get(event.pointerId);
    this.#held.delete(event.pointerId);
    if (!held || event.type !== 'pointerup') return;
    const { tile, press } = held;
    const isNear =
      Math.hypot(event.screenX - press.screenX, event.screenY - press.screenY) <= SLIP_PIXELS;
    if (isFinger(event)) return void ((isNear || beyond(tile, event) <= 0) && click(tile, press));
    // A plain click, as most are, is spared the hit test.
    if (isNear && event.composedPath()[0] === tile) return;
    const root = this.#host.shadowRoot!;
    const reached = root.elementFromPoint(event.x, event.y)?.closest('.cell.tile');
    // The browser clicks a tile that was never left.
    if (reached === tile || (isNear && this.#game.isTouched())) return;
    const margin = Math.min(SLIP_PIXELS, tile.clientWidth / 3, tile.clientHeight / 3);
    if (isNear || beyond(tile, event) <= margin) return click(tile, press);
    if (!reached || !root.contains(reached)) return;
    this.#game.deselect();
    click(tile, press);
    if (!tile.matches('.frozen')) click(reached, event);
  };
}
