import { html, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { icon } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';

/** On a small screen, this keeps the form, the preview and the ways to publish a tap away. */
export class JumpBar extends LightElement {
  #lastField?: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('focusin', this.#remember);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('focusin', this.#remember);
  }

  readonly #remember = ({ target }: Event): void => {
    if (target instanceof HTMLElement && target.closest('.panel')) this.#lastField = target;
  };

  /** Back to where the owner was working. Focusing the field itself would raise the keyboard. */
  #edit(): void {
    const field = this.#lastField?.isConnected ? this.#lastField : undefined;
    const panel =
      field?.closest<HTMLElement>('.panel') ?? document.querySelector<HTMLElement>('.panel')!;
    (field ?? panel).scrollIntoView({ block: field ? 'center' : 'start' });
    panel.focus({ preventScroll: true });
  }

  #goTo(id: string): void {
    const part = document.getElementById(id)!;
    part.scrollIntoView();
    part.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`<nav aria-label=${msg('Parts of the maker')}>
      <button type="button" @click=${this.#edit}>${icon('edit')}${msg('Edit')}</button>
      <button type="button" @click=${() => this.#goTo('preview')}>
        ${icon('play')}${msg('Preview')}
      </button>
      <button type="button" @click=${() => this.#goTo('publish')}>
        ${icon('download')}${msg('Publish')}
      </button>
    </nav>`;
  }
}

customElements.define('jump-bar', JumpBar);
