import type { ReactiveController, ReactiveElement } from 'lit';
import type { Command } from '../session/commands.js';

/** Pauses the game when it cannot be seen: in a hidden tab, out of view, or out of the page. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #send: (command: Command) => boolean;
  readonly #onSeen: () => void;
  #isInView = false;
  #wasPlaying = false;
  #page?: Document;
  readonly #observer = new IntersectionObserver((entries) => {
    const wasInView = this.#isInView;
    this.#isInView = entries[entries.length - 1].isIntersecting;
    if (wasInView && !this.#isInView) {
      this.#send({ type: 'pause' });
      // A hidden element that keeps the full screen leaves the whole page deaf to clicks.
      if (this.#host.shadowRoot!.fullscreenElement) void this.#page!.exitFullscreen();
    }
    this.#check();
  });

  constructor(host: ReactiveElement, send: (command: Command) => boolean, onSeen: () => void) {
    this.#host = host;
    this.#send = send;
    this.#onSeen = onSeen;
    host.addController(this);
  }

  /** Whether the clock may run. Being out of view pauses once, but bars no later `start()`. */
  get isPresent(): boolean {
    return this.#host.isConnected && this.#host.ownerDocument.visibilityState !== 'hidden';
  }

  get isSeen(): boolean {
    return this.isPresent && this.#isInView;
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('visibilitychange', this.#check);
    this.#host.requestUpdate();
    if (this.#wasPlaying) this.#send({ type: 'resume' });
  }

  /** Watches the frame rather than the element, which full screen leaves behind in the page. */
  hostUpdated(): void {
    const { isConnected, renderRoot } = this.#host;
    if (isConnected) this.#observer.observe(renderRoot.querySelector('.frame')!);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#page?.removeEventListener('visibilitychange', this.#check);
    // In a move made by one call, the element is already in its new place.
    if (this.#host.isConnected) return;
    // Frameworks move an element by taking it out and putting it straight back.
    this.#wasPlaying = this.#send({ type: 'pause' });
    queueMicrotask(() => (this.#wasPlaying = false));
  }

  readonly #check = (): void => {
    if (this.isSeen) this.#onSeen();
    else if (!this.isPresent) this.#send({ type: 'pause' });
  };
}
