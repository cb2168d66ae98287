import { html, type TemplateResult } from 'lit';
import { icon } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { copy } from './hand-over.js';

/** Code to read, with a button that copies it. */
export class CodeBox extends LightElement {
  static override properties = {
    name: {},
    code: { attribute: false },
    beside: { attribute: false },
    autoselect: { type: Boolean },
    status: { state: true },
  };
  declare name: string;
  declare code: string;
  /** Another control for the row of the Copy button. */
  declare beside?: TemplateResult;
  declare autoselect: boolean;
  declare private status?: string;

  #select(): void {
    const box = this.querySelector('textarea')!;
    box.focus();
    box.select();
  }

  async #copy(): Promise<void> {
    const isCopied = await copy(this.code);
    if (!isCopied) this.#select();
    this.status = isCopied ? 'Copied' : 'Selected: copy it now';
  }

  protected override firstUpdated(): void {
    if (this.autoselect) requestAnimationFrame(() => this.#select());
  }

  protected override render(): TemplateResult {
    return html`<textarea
        class="code"
        readonly
        rows="6"
        translate="no"
        aria-label="The ${this.name}"
        .value=${this.code}
      ></textarea>
      <div class="actions">
        <button type="button" class="button primary" @click=${this.#copy}>
          ${icon('copy')}Copy ${this.name}
        </button>
        ${this.beside}
        <span class="help" role="status">${this.status}</span>
      </div>`;
  }
}

customElements.define('code-box', CodeBox);
