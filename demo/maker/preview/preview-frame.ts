import { html, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../../kit/language/index.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import type { PreviewMessage } from './messages.js';

/** Without `allow-same-origin`, the game can reach neither the maker nor any storage. */
const SANDBOX = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';

/** One showing of a page. Another object with the same text starts it again. */
export interface Showing {
  html: string;
}

/** Shows a page in a sandboxed frame. The last one stays in view until the next has loaded. */
export class PreviewFrame extends LightElement {
  static override properties = { showing: { attribute: false }, loaded: { state: true } };
  declare showing?: Showing;
  declare onMessage: (message: PreviewMessage) => void;
  declare private loaded?: Showing;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('message', this.#receive);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('message', this.#receive);
  }

  readonly #receive = ({ source, data }: MessageEvent<PreviewMessage>): void => {
    const newest = this.querySelector<HTMLIFrameElement>('iframe:last-of-type');
    if (source === newest?.contentWindow) this.onMessage(data);
  };

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.toggleAttribute('data-loading', this.loaded !== this.showing);
  }

  protected override render(): TemplateResult {
    const showings = [...new Set([this.loaded, this.showing])].filter((each) => each !== undefined);
    return html`${repeat(
      showings,
      (showing) => showing,
      (showing) =>
        html`<iframe
          title=${msg('Preview of your game')}
          sandbox=${SANDBOX}
          allow="fullscreen *; autoplay *"
          .srcdoc=${showing.html}
          @load=${() => (this.loaded = showing)}
        ></iframe>`,
    )}`;
  }
}

customElements.define('preview-frame', PreviewFrame);
