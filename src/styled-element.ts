import { LitElement, unsafeCSS, supportsAdoptingStyleSheets, type CSSResultOrNative } from 'lit';
import { LATE_STYLES } from './views/styles.js';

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

/**
 * Adopts its styles itself, in the order of `styles`. So the late ones cost nothing until they are
 * needed, and none is lost when the element moves into an iframe, as editors' previews have it do.
 */
export class StyledElement extends LitElement {
  #waiting: CSSResultOrNative[] = LATE_STYLES;
  #sheets: CSSStyleSheet[] = [];
  #look = unsafeCSS('');

  /** @internal */
  adoptedCallback(): void {
    const root = this.shadowRoot;
    const view = this.ownerDocument.defaultView;
    if (!view || !root || !supportsAdoptingStyleSheets) return;
    const others = root.adoptedStyleSheets.filter((sheet) => !this.#sheets.includes(sheet));
    this.#sheets = [...(this.constructor as typeof LitElement).elementStyles, this.#look]
      .filter((style) => !this.#waiting.includes(style))
      .map((style) => sheetFor(style, view));
    root.adoptedStyleSheets = [...this.#sheets, ...others];
  }

  /** @internal */
  protected _adoptLateStyles(): void {
    if (this.#waiting.length === 0) return;
    this.#waiting = [];
    this.adoptedCallback();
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
