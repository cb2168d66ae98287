import { LitElement } from 'lit';
import { onLanguageChange } from '../../kit/language/index.js';

/** Draws `host` again whenever the owner's language changes. */
export function followLanguage(host: LitElement): void {
  let stop: () => void;
  host.addController({
    hostConnected: () => (stop = onLanguageChange(() => host.requestUpdate())),
    hostDisconnected: () => stop(),
  });
}

/** The parts of a form share its style sheet and its ids, so they have no shadow roots. */
export class LightElement extends LitElement {
  constructor() {
    super();
    followLanguage(this);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
