import { LitElement, unsafeCSS, supportsAdoptingStyleSheets, type CSSResultOrNative } from 'lit';

/** A sheet belongs to one document, and Lit's to the one that loaded the script. */
function sheetFor(style: CSSResultOrNative, view: Window & typeof globalThis): CSSStyleSheet {
  const isLits = 'cssText' in style;
  if (view === window) return isLits ? style.styleSheet! : style;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(
    isLits ? style.cssText : [...style.cssRules].map(({ cssText }) => cssText).join(''),
  );
  return sheet;
}

/** Adopts its styles itself, so none is lost when it moves into an iframe, as in editors' previews. */
export class StyledElement extends LitElement {
  #sheets: CSSStyleSheet[] = [];
  #look = unsafeCSS('');

  /** @internal */
  adoptedCallback(): void {
    const root = this.shadowRoot;
    const view = this.ownerDocument.defaultView;
    if (!view || !root || !supportsAdoptingStyleSheets) return;
    const others = root.adoptedStyleSheets.filter((sheet) => !this.#sheets.includes(sheet));
    this.#sheets = [...(this.constructor as typeof LitElement).elementStyles, this.#look].map(
      (style) => sheetFor(style, view),
    );
    root.adoptedStyleSheets = [...this.#sheets, ...others];
  }

  /** @internal A sheet of its own, since a content policy may forbid inline styles. */
  protected _adoptLook(cssText: string): void {
    if (cssText === this.#look.cssText) return;
    this.#look = unsafeCSS(cssText);
    this.adoptedCallback();
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!supportsAdoptingStyleSheets) return super.createRenderRoot();
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    this.adoptedCallback();
    return root;
  }
}
