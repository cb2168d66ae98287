import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { once } from '../once.js';
import type { ViewState } from '../state.js';

const SAMPLE_SIDE = 48;

/** Whether a cut-out picture is dark or light along its edges, where it meets the background. */
function toneOf(logo: Element): 'dark' | 'light' | '' {
  try {
    const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext('2d')!;
    context.drawImage(logo as HTMLImageElement, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
    const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
    const edge: number[] = [];
    for (let at = 0; at < data.length; at += 4) {
      const isEdge = data[at + 3] >= 64 && Math.min(data[at - 1], data[at + 7]) < 64;
      if (isEdge) edge.push(0.3 * data[at] + 0.6 * data[at + 1] + 0.1 * data[at + 2]);
    }
    const [dark, light] = [edge.filter((luma) => luma < 90), edge.filter((luma) => luma > 215)];
    if (Math.max(dark.length, light.length) <= edge.length / 4) return '';
    return dark.length >= light.length ? 'dark' : 'light';
  } catch {
    // It is no picture, or is one from another site, which cannot be read.
    return '';
  }
}

/** A slot can be in one place only, so the start screen shows a copy of what the header holds. */
function copyLogo(from: Node): void {
  const root = from.getRootNode() as ShadowRoot;
  const slot = root.querySelector<HTMLSlotElement>('slot[name=logo]');
  const place = root.querySelector('.logo-copy');
  const logos = slot?.assignedElements({ flatten: true }) ?? [];
  const copies = logos.map((logo) => logo.cloneNode(true) as Element);
  for (const copy of copies) copy.removeAttribute('slot');
  place?.replaceChildren(...copies);
  const tone = logos.length > 0 ? toneOf(logos[0]) : '';
  for (const each of [slot, place]) each?.setAttribute('data-tone', tone);
}

/** It hears `load` too, since a lazy loader changes the picture later. */
const onChange = {
  handleEvent: (event: Event) => copyLogo(event.currentTarget as Node),
  capture: true,
};

const onShown = (copy: Element): void => queueMicrotask(() => copyLogo(copy));

/** A changed `logo` is a new picture, so that the slot tells of it. */
export function logoSlot({ logo }: ViewState): TemplateResult {
  const own =
    logo && keyed(logo.alt + logo.src, html`<img class="logo" src=${logo.src} alt=${logo.alt} />`);
  return html`<slot name="logo" @slotchange=${onChange} @load=${onChange}>${own ?? nothing}</slot>`;
}

/** The owner's logo once more, for the start screen. Without one, it takes no room. */
export function logo(): TemplateResult {
  return html`<div class="logo-copy" inert ${once(onShown)}></div>`;
}

export const logoStyles = css`
  slot[name='logo']::slotted(*),
  slot > .logo {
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
  /* A dark logo stands on the lighter of the frame's two colours, and a light one on the darker. */
  [data-tone='dark'] {
    --blend: lighten;
  }
  [data-tone='light'] {
    --blend: darken;
  }
  slot:is([data-tone='dark'], [data-tone='light'])::slotted(img),
  :is([data-tone='dark'], [data-tone='light']) img {
    box-sizing: border-box;
    padding: 3px 6px;
    border-radius: 7px;
    background: linear-gradient(var(--text), var(--text)), var(--background);
    background-blend-mode: var(--blend);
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
