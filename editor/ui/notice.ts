import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { msg } from '../../kit/language/index.js';
import { iconButton } from './controls.js';

const LEAST_MILLISECONDS = 5000;
const MILLISECONDS_A_CHARACTER = 70;

/** One passing message, which stays for long enough to be read. */
export class Notice {
  readonly #host: ReactiveControllerHost;
  #message = '';
  #timer?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  readonly say = (message: string): void => {
    clearTimeout(this.#timer);
    this.#message = message;
    this.#host.requestUpdate();
    const time = LEAST_MILLISECONDS + message.length * MILLISECONDS_A_CHARACTER;
    if (message) this.#timer = window.setTimeout(() => this.say(''), time);
  };

  render(): TemplateResult {
    return html`<div class="notice ${this.#message ? 'shown' : ''}">
      <p id="notice" role="status">${this.#message}</p>
      ${this.#message ? iconButton('close', msg('Dismiss'), () => this.say('')) : nothing}
    </div>`;
  }
}
