import type { ReactiveController, ReactiveElement } from 'lit';

/** The game's least height where the page sets none. */
const SHORTEST = 300;
/** Scripts that size a frame may leave out the margins of its page. */
const MARGINS = 20;

/**
 * The game is no taller than its window. An iframe that follows its content would then never grow,
 * so in one of those the screen's height is the limit instead.
 */
export class FrameHeightController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** The window, if it is a frame's. */
  #view?: Window;
  #followsContent = false;
  #last?: { frame: number; content: number };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const view = this.#host.ownerDocument.defaultView;
    this.#view = view && view.parent !== view ? view : undefined;
    this.#view?.addEventListener('resize', this.#check);
    if (this.#host.hasUpdated) this.#check();
  }

  hostUpdated(): void {
    if (!this.#last) this.#check();
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('resize', this.#check);
    this.#last = undefined;
  }

  readonly #check = (): void => {
    const view = this.#view;
    const strut = this.#host.renderRoot.querySelector<HTMLElement>('.strut');
    if (!view) return strut?.style.setProperty('--window', '');
    const frame = view.innerHeight;
    const content = (): number => view.document.documentElement.offsetHeight;
    const last = this.#last;
    const hasCaughtUp =
      !!last && Math.abs(frame - last.content) <= 1 && Math.abs(last.frame - last.content) > 1;
    const keepsUp = this.#followsContent && frame >= content() - MARGINS;
    // A frame too short for any game is taken to be waiting for its content.
    this.#followsContent = frame < SHORTEST || hasCaughtUp || keepsUp;
    strut?.style.setProperty('--window', this.#followsContent ? `${view.screen.height}px` : '');
    this.#last = { frame, content: content() };
  };
}
