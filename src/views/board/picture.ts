import { html, render, svg } from 'lit';
import type { Drawing } from '../../tiles/face.js';
import { create } from '../create.js';

const originals = new WeakMap<Drawing, Element>();

/** A drawing as an `<svg>`. A large board has hundreds, and copying one is quickest. */
export function picture(drawing: Drawing): Element {
  if (!originals.has(drawing)) {
    const holder = create('div');
    const paths = drawing.paths.map(([fill, d]) => svg`<path fill=${fill} d=${d}></path>`);
    render(html`<svg viewBox=${drawing.viewBox} aria-hidden="true">${paths}</svg>`, holder);
    const original = holder.firstElementChild!;
    // Without Lit's markers, there is a third as much to copy.
    original.replaceChildren(...original.children);
    originals.set(drawing, original);
  }
  return originals.get(drawing)!.cloneNode(true) as Element;
}
