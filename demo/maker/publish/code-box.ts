import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { icon } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { copy } from './hand-over.js';

export interface Code {
  /** The name of its box. */
  label: string;
  /** The label of its button. */
  action: string;
  text: string;
  /** Without them, the box shows only where the browser keeps its clipboard closed. */
  rows?: number;
  isSecondary?: boolean;
  /** Another control for the row of the button. */
  beside?: TemplateResult;
}

/** A link or code, with a button that copies it. */
class CodeBox extends LightElement {
  static override properties = { code: { attribute: false }, outcome: { state: true } };
  declare code: Code;
  declare private outcome?: 'copied' | 'selected';

  async #copy(): Promise<void> {
    this.outcome = (await copy(this.code.text)) ? 'copied' : 'selected';
    if (this.outcome === 'copied') return;
    await this.updateComplete;
    const box = this.querySelector<HTMLInputElement>('.code')!;
    box.focus();
    box.select();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('code') && changed.get('code')?.text !== this.code.text) {
      this.outcome = undefined;
    }
  }

  #box(): unknown {
    const { label, text, rows = this.outcome === 'selected' ? 3 : 0 } = this.code;
    if (rows === 0) return nothing;
    if (rows > 1) {
      return html`<textarea
        class="code"
        readonly
        rows=${rows}
        translate="no"
        aria-label=${label}
        .value=${text}
      ></textarea>`;
    }
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    return html`<label>
      ${label}<input class="code" readonly translate="no" .value=${text} @focus=${select} />
    </label>`;
  }

  protected override render(): TemplateResult {
    const { action, isSecondary, beside } = this.code;
    const news = { copied: msg('Copied'), selected: msg('Selected: copy it now') };
    return html`${this.#box()}
      <div class="actions">
        <button type="button" class="button ${isSecondary ? '' : 'primary'}" @click=${this.#copy}>
          ${icon('copy')}${action}
        </button>
        ${beside}
        <span class="news" role="status">${this.outcome && news[this.outcome]}</span>
      </div>`;
  }
}

customElements.define('code-box', CodeBox);

export const codeBox = (code: Code): TemplateResult => html`<code-box .code=${code}></code-box>`;
