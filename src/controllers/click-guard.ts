import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the player's clicks for the game, whatever the page has put round it. */
export class ClickGuardController implements ReactiveController {
  readonly #host: ReactiveElement;
  #page?: Document;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('click', (event) => this.#onClick(event));
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('dragstart', this.#onDragStart);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('dragstart', this.#onDragStart);
  }

  #onClick(event: MouseEvent): void {
    const host = this.#host;
    if (event.target !== host) return;
    // Page builders wrap whole blocks in links, which a click on the game must not follow.
    if (host.closest('a, label, summary')) event.preventDefault();
    if (event.composedPath()[0] !== host) return;
    // FastClick and its kind swap each tap for a click on the element, whose inside they cannot see.
    const tapped = host.shadowRoot?.elementFromPoint(event.clientX, event.clientY);
    if (tapped && host.renderRoot.contains(tapped)) {
      tapped.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    }
  }

  /** Inside anything draggable, a click that slips would become a drag and be lost. */
  readonly #onDragStart = (event: Event): void => {
    if (this.#host.renderRoot.querySelector('.cell:active')) event.preventDefault();
  };
}
