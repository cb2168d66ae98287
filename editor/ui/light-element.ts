import { LitElement } from 'lit';
import { onLanguageChange } from '../../kit/language/index.js';

/** The parts of a form share its style sheet and its ids, so they have no shadow roots. */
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
