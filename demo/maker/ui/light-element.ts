import { LitElement } from 'lit';
import { onLanguageChange } from '../../../kit/language/index.js';

/** The maker is one page with one stylesheet, so its elements have no shadow roots. */
export class LightElement extends LitElement {
  constructor() {
    super();
    let stop: () => void;
    this.addController({
      hostConnected: () => (stop = onLanguageChange(() => this.requestUpdate())),
      hostDisconnected: () => stop(),
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
