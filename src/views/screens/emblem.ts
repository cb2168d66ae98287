import { css, html, nothing } from 'lit';
import { drawingOf } from '../../tiles/drawings.js';
import { PICTURES } from '../../tiles/sets.js';
import { picture } from '../board/picture.js';
import type { ViewState } from '../state.js';

const LONGEST_WORD = 9;

/** Three tiles, the outer two joined over the middle one: the whole rule at a glance. */
export function emblem({ ownEntries, context }: ViewState): unknown {
  const short = ownEntries?.filter(({ faces }) =>
    faces.every(({ src, name }) => src || name.length <= LONGEST_WORD),
  );
  if (short && short.length < 2) return nothing;
  const face = (entry: number, side: number): unknown => {
    if (!short) return picture(drawingOf(PICTURES[context.tileSet][entry]));
    const { src, name } = short[entry].faces.at(-side)!;
    return src ? html`<img src=${src} alt="" />` : html`<span .textContent=${name}></span>`;
  };
  return html`<div class="emblem" aria-hidden="true" translate="no">
    ${[face(0, 0), face(1, 0), face(0, 1)].map((content) => html`<div class="tile">${content}</div>`)}
  </div>`;
}

export const emblemStyles = css`
  .emblem {
    --corner: calc(var(--radius) * 0.7);
    --edge: 4px;
    font-size: 14px;
    position: relative;
    display: grid;
    grid-template: 58px / repeat(3, minmax(54px, 1fr));
    gap: 6px;
    padding-top: 16px;
  }
  .emblem::before {
    content: '';
    position: absolute;
    inset: 0 14% 58px;
    border: 4px solid var(--accent);
    border-bottom: 0;
    border-radius: 10px 10px 0 0;
  }
  .emblem .tile {
    border: 1px solid #0002;
  }
  .emblem .tile:nth-child(odd) {
    background: var(--llk-selected, #ffd966);
  }
  .emblem .tile span {
    width: auto;
    margin: 0 3px;
  }
`;
