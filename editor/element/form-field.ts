import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A script can set a textarea's value, or a page its colours, with no event. So they are looked at. */
const LOOK_INTERVAL = 200;

interface Holder {
  /** Time to see whether the textarea or the page has changed. */
  look(): void;
  /** The form was reset, which also drops what is not in the textarea yet. */
  reset(): void;
  /** The form was to be sent. Returns whether something must be mended first, which it shows. */
  stop(isDraft?: boolean): boolean;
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
    const observer = new MutationObserver(this.#holder.look);
    observer.observe(this.#host, { childList: true, subtree: true });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      observer.disconnect();
    });
    const options = { capture: true, signal };
    const root = this.#host.getRootNode();
    root.addEventListener('click', this.#onClick, options);
    root.addEventListener('submit', this.#onSubmit, options);
    root.addEventListener('reset', this.#onReset, options);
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

  readonly #onReset = (event: Event): void => {
    if (event.target !== this.textarea?.form) return;
    setTimeout(() => event.defaultPrevented || this.#holder.reset());
  };

  /** A page may disable its button at the click, and then wait for an answer that would never come. */
  readonly #onClick = (event: Event): void => {
    const button = (event.target as Element).closest?.<HTMLButtonElement>('[type=submit]');
    if (button) this.#guard(event, button.form, button);
  };

  readonly #onSubmit = (event: Event): void =>
    this.#guard(event, event.target, (event as SubmitEvent).submitter);

  /** Admin pages turn the browser's own check off. A block that they have deleted is only hidden. */
  #guard(event: Event, form: EventTarget | null, button: Element | null): void {
    const { textarea } = this;
    if (!form || form !== textarea?.form) return;
    if (textarea.matches(':read-only') || this.#host.getClientRects().length === 0) return;
    if (!this.#holder.stop(button?.hasAttribute('formnovalidate'))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** The browser cannot point at a textarea that is out of sight. */
  readonly #onInvalid = (event: Event): void => {
    event.preventDefault();
    this.#holder.stop();
  };
}
