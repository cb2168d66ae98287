import { css, html, nothing } from 'lit';
import { drawingOf } from '../../tiles/drawings.js';
import type { TileFace } from '../../tiles/face.js';
import { picture } from '../board/picture.js';
import type { RenderContext, ViewState } from '../state.js';

const SHORT_WORD = 9;

/** A face outside the board. A picture that failed to load is shown by its name. */
export function smallFace(
  { name, src, drawing, lang }: TileFace,
  { failedPictures }: RenderContext,
): unknown {
  if (drawing) return picture(drawing);
  if (src && !failedPictures.has(src)) return html`<img src=${src} alt=${name} />`;
  return html`<span lang=${lang ?? nothing} dir="auto" .textContent=${name}></span>`;
}

/** Two kinds to show. They do not depend on the seed, which may be a secret until Start. */
function samples({ setup: { entries: ownEntries }, context }: ViewState): TileFace[][] {
  if (!ownEntries)
    return [1, 2].map((face) => [
      context.faces.get(face)?.[0] ?? { name: '', drawing: drawingOf('banana') },
    ]);
  const isShown = ({ src }: TileFace): boolean => !!src && !context.failedPictures.has(src);
  // Pictures come first, and then the shortest words.
  const lengthOf = (faces: TileFace[]): number =>
    Math.max(...faces.map((face) => (isShown(face) ? 0 : Math.max(face.name.length, SHORT_WORD))));
  return ownEntries.map(({ faces }) => faces).sort((a, b) => lengthOf(a) - lengthOf(b));
}

/** Three tiles, the outer two joined over the middle one: the whole rule at a glance. */
export function emblem(state: ViewState): unknown {
  const [pair, other] = samples(state);
  if (!other) return nothing;
  const hasPaths = state.context.plan.rules.paths !== false;
  return html`<div
    part="emblem"
    class="emblem ${hasPaths ? 'joined' : ''}"
    aria-hidden="true"
    translate="no"
  >
    ${[pair[0], other[0], pair.at(-1)!].map((face) => html`<div class="tile ${[...face.name].length < 3 ? 'glyph' : ''}">${smallFace(face, state.context)}</div>`)}
  </div>`;
}

export const emblemStyles = css`
  .emblem {
    position: relative;
    display: grid;
    grid-template: 58px / repeat(3, minmax(54px, auto));
    gap: 6px;
    white-space: nowrap;
  }
  .emblem .tile > :is(svg, img) {
    width: 42px;
    height: 42px;
  }
  .glyph {
    font-size: 22px;
  }
  .emblem .tile > span {
    width: auto;
    max-width: calc(100% - 10px);
    margin: 0 5px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .emblem .tile:nth-child(odd) {
    background: var(--llk-selected, #ffd966);
    animation: hop 0.6s 0.3s;
  }
  .joined {
    padding-top: 16px;
  }
  .joined::before {
    content: '';
    position: absolute;
    inset: 0 14% 58px;
    border: 4px solid var(--accent);
    border-bottom: 0;
    border-radius: 10px 10px 0 0;
  }
  @keyframes hop {
    40% {
      transform: scale(1.12);
    }
  }
`;
