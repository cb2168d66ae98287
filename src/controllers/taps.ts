import type { ReactiveController, ReactiveElement } from 'lit';
import { isTap, type Finger, type Sample } from '../input/tap.js';
import { click, DragsController, type Place } from './drags.js';

/** A finger that is down on a cell or a button. */
interface Press {
  target: Element;
  place: Place;
  /** What its spots are measured from: it scrolls with the target, and no effect moves it. */
  ground: Element;
  tile: Finger['tile'];
  /** By identifier: its own path, and those of the fingers that were down with it. */
  paths: Map<number, Sample[]>;
}

const TOUCH_EVENTS = ['touchstart', 'touchmove', 'touchend'];

/**
 * Keeps each finger's history, and clicks what it has tapped. Browsers click only for a lone, still
 * finger. The game itself hears only clicks, whoever made them, and each press makes one at most.
 */
export class TapsController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #presses = new Map<number, Press>();
  #answered?: Event;
  #page?: Document;

  constructor(host: ReactiveElement, deselect: () => void) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('click', (event) => this.#passOn(event));
    new DragsController(host, { deselect, isTouched: () => this.#presses.size > 0 });
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#listen('addEventListener');
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
  }

  /** Unlike pointer events, touch events go on while the page scrolls, and can call off its click. */
  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    const root = this.#host.renderRoot;
    root[method]('touchstart', this.#onStart as EventListener, { passive: true });
    root[method]('touchend', this.#onEnd as EventListener);
    root[method]('touchcancel', this.#onEnd as EventListener);
    for (const type of TOUCH_EVENTS)
      this.#page![method](type, this.#note as EventListener, { capture: true, passive: true });
  }

  readonly #onStart = (event: TouchEvent): void => {
    for (const touch of event.changedTouches) {
      const target = (touch.target as Element).closest('.cell, button:enabled');
      if (!target || !this.#host.renderRoot.contains(target)) continue;
      const ground = target.closest('.grid') ?? target;
      const [{ x, y, width, height }, origin] = [target, ground].map((each) =>
        each.getBoundingClientRect(),
      );
      const [left, top] = [x - origin.x, y - origin.y];
      const tile = { left, top, right: left + width, bottom: top + height };
      // Safari reuses a touch as it moves.
      const { screenX, screenY, clientX, clientY } = touch;
      const place = { screenX, screenY, clientX, clientY };
      this.#presses.set(touch.identifier, { target, place, ground, tile, paths: new Map() });
    }
    this.#note(event);
  };

  readonly #note = ({ touches, changedTouches }: TouchEvent): void => {
    for (const { ground, paths } of this.#presses.values()) {
      const { x, y } = ground.getBoundingClientRect();
      for (const { identifier, screenX, screenY, clientX, clientY } of [
        ...touches,
        ...changedTouches,
      ]) {
        if (!paths.has(identifier)) paths.set(identifier, []);
        paths
          .get(identifier)!
          .push({ screen: [screenX, screenY], spot: [clientX - x, clientY - y] });
      }
    }
  };

  readonly #onEnd = (event: TouchEvent): void => {
    for (const { identifier } of event.changedTouches) {
      const press = this.#presses.get(identifier);
      this.#presses.delete(identifier);
      if (!press || event.type !== 'touchend') continue;
      const { target, place, tile, paths } = press;
      const path = paths.get(identifier)!;
      const others = [...paths.values()].filter((each) => each !== path);
      // A lone finger's button is left to the browser, whose click may share or fill the screen.
      if (others.length === 0 && !target.matches('.cell')) continue;
      if (!isTap({ tile, path, others, isBrowserBusy: !event.cancelable })) continue;
      if (event.cancelable) event.preventDefault();
      this.#answered = event;
      click(target, place);
    }
  };

  /** FastClick and its kind swap each tap for a click on the element, whose inside they cannot see. */
  #passOn(event: MouseEvent): void {
    const host = this.#host;
    // A touch that is still on its way through the page has had its click.
    if (event.composedPath()[0] !== host || this.#answered?.eventPhase) return;
    const tapped = host.shadowRoot?.elementFromPoint(event.clientX, event.clientY);
    if (tapped && host.renderRoot.contains(tapped)) {
      tapped.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }
  }
}
