import { html, type TemplateResult } from 'lit';
import type { Download } from '../exporters/index.js';
import { icon } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { download } from './hand-over.js';

interface Offer {
  action: string;
  make: () => Download;
  isSecondary?: boolean;
}

/** A download in a dialog, which would cover the page's notice of it. */
class DownloadButton extends LightElement {
  static override properties = { offer: { attribute: false }, news: { state: true } };
  declare offer: Offer;
  declare private news?: string;

  protected override render(): TemplateResult {
    const { action, make, isSecondary } = this.offer;
    return html`<button
        type="button"
        class="button ${isSecondary ? '' : 'primary'}"
        @click=${() => (this.news = download(make()))}
      >
        ${icon('download')}${action}
      </button>
      <span class="news" role="status">${this.news}</span>`;
  }
}

customElements.define('download-button', DownloadButton);

export const downloadButton = (offer: Offer): TemplateResult =>
  html`<download-button class="actions" .offer=${offer}></download-button>`;
