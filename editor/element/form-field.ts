import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A script can set a textarea's value, or a page its colours, with no event. So they are looked at. */
const LOOK_INTERVAL = 200;

interface Holder {
  /** Time to see whether the textarea or the page has changed. */
  look(): void;
  /** The form was to be sent. Returns whether something must be mended first, which it shows. */
  stop(): boolean;
}

/** The host's textarea, and the form that it belongs to. */
export class FormField implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #holder: Holder;
  #listening?: AbortController;

  constructor(host: ReactiveControllerHost & HTMLElement, holder: Holder) {
    this.#host = host;
    this.#holder = holder;
    host.addController(this);
  }

  /** A page may add it late, or replace it. */
  get textarea(): HTMLTextAreaElement | null {
    return this.#host.querySelector('textarea');
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const timer = setInterval(this.#holder.look, LOOK_INTERVAL);
    signal.addEventListener('abort', () => clearInterval(timer));
    const options = { capture: true, signal };
    const root = this.#host.getRootNode();
    root.addEventListener('submit', this.#onSubmit, options);
    root.addEventListener('reset', () => setTimeout(this.#holder.look), options);
    this.#host.addEventListener('invalid', this.#onInvalid, options);
    this.#host.addEventListener('input', this.#holder.look, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.textarea?.setCustomValidity('');
  }

  /** As if the owner had typed it. React notices only a value that goes past its own setter. */
  write(text: string): void {
    const { textarea } = this;
    if (!textarea || textarea.value === text) return;
    Reflect.set(HTMLTextAreaElement.prototype, 'value', text, textarea);
    for (const type of ['input', 'change']) {
      textarea.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  /** Admin pages turn the browser's own check off. A block that they have deleted is only hidden. */
  readonly #onSubmit = (event: Event): void => {
    const { textarea } = this;
    const { target, submitter } = event as SubmitEvent;
    if (target !== textarea?.form || submitter?.hasAttribute('formnovalidate')) return;
    if (textarea.matches(':disabled') || this.#host.getClientRects().length === 0) return;
    if (!this.#holder.stop()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** The browser cannot point at a textarea that is out of sight. */
  readonly #onInvalid = (event: Event): void => {
    event.preventDefault();
    this.#holder.stop();
  };
}
