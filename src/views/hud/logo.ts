import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** A slot can be in one place only, so the start screen shows a copy of what the header holds. */
function copyLogo(from: Node): void {
  const root = from.getRootNode() as ShadowRoot;
  const logos = root.querySelector<HTMLSlotElement>('slot[name=logo]')?.assignedElements() ?? [];
  const copies = logos.map((logo) => logo.cloneNode(true) as Element);
  for (const copy of copies) copy.removeAttribute('slot');
  root.querySelector('.logo-copy')?.replaceChildren(...copies);
}

/** It hears `load` too, since a lazy loader changes the picture later. */
const onChange = {
  handleEvent: (event: Event) => copyLogo(event.currentTarget as Node),
  capture: true,
};

function onShown(copy?: Element): void {
  if (copy) queueMicrotask(() => copyLogo(copy));
}

export const logoSlot = html`<slot name="logo" @slotchange=${onChange} @load=${onChange}></slot>`;

/** The owner's logo once more, for the start screen. Without one, it takes no room. */
export function logo(): TemplateResult {
  return html`<div class="logo-copy" inert ${ref(onShown)}></div>`;
}

export const logoStyles = css`
  slot[name='logo']::slotted(*) {
    flex: none;
    align-self: center;
    width: auto !important;
    max-width: min(132px, 21cqw) !important;
    max-height: 36px !important;
    margin: 0 !important;
    overflow: hidden;
    object-fit: contain;
  }
  slot[name='logo']::slotted(svg) {
    height: 36px;
  }
  .logo-copy:empty {
    display: none;
  }
  .logo-copy :is(img, svg) {
    display: block;
    width: auto;
    max-width: min(100%, 220px);
    height: clamp(32px, 11cqh, 72px);
    margin: auto;
    object-fit: contain;
  }
`;
