import { LitElement } from 'lit';

/** The maker is one page with one stylesheet, so its elements have no shadow roots. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
