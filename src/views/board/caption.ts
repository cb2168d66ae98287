import { css, html, nothing } from 'lit';
import type { BoardState, RenderContext, Requests } from '../state.js';
import { faceOf, nameOf } from './faces.js';
import { labelKey } from './text-fit.js';

/**
 * The whole of a text that its tile cuts short, while it is selected or under the cursor. It lies
 * over the buttons, since any tile may be its partner. A click on it lets the tile go.
 */
export function caption(
  { faces, copies, selected, cursor, isLive }: BoardState,
  context: RenderContext,
  requests: Requests,
): unknown {
  for (const cell of isLive ? [selected, cursor] : []) {
    const number = cell && faces[cell[0]][cell[1]];
    const face = number && faceOf(number, context, copies[cell[0]][cell[1]]);
    if (!face || !context.fit.labels.get(labelKey(face))?.shownLines) continue;
    return html`<p
      class="caption ${cell === selected ? 'kept' : ''}"
      dir="auto"
      lang=${face.lang ?? context.pageLang}
      translate="no"
      aria-hidden="true"
      .textContent=${nameOf(face, context)}
      @click=${() => selected && requests.pick(selected)}
    ></p>`;
  }
  return nothing;
}

export const captionStyles = css`
  .caption {
    grid-area: status / status / controls / controls;
    position: absolute;
    inset: auto -2px 0;
    display: none;
    place-items: center;
    min-height: calc(100% - 4px);
    padding: 3px 8px;
    border: 1px solid;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--text);
    color: var(--background);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .kept {
    display: grid;
  }
  @supports selector(:has(*)) {
    .stage:has(:focus-visible) ~ .caption {
      display: grid;
    }
    .controls:has(:focus-visible) ~ .caption {
      display: none;
    }
  }
  @container (min-width: 521px) and (max-height: 420px) {
    .caption {
      grid-area: controls;
    }
  }
`;
