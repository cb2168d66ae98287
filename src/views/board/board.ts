import { css, html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../../engine/types.js';
import { cssVariables } from '../css-variables.js';
import type { BoardState, RenderContext, Requests } from '../state.js';
import { cells, moveTabStop } from './cells.js';
import { fromScreen, toScreen } from './geometry.js';
import { scrollCues, showCues } from './scrolling.js';

/** The board's cell that holds `target`, from its place among the rows. */
function cellOf(target: EventTarget | null, { fit }: RenderContext): Cell | undefined {
  const element = (target as Element).closest('.cell');
  const place = (child: Element): number => [...child.parentElement!.children].indexOf(child);
  return element ? fromScreen([place(element.parentElement!), place(element)], fit) : undefined;
}

export function cellElement(
  root: ParentNode,
  cell: Cell,
  { fit }: RenderContext,
): HTMLElement | undefined {
  const [row, column] = toScreen(cell, fit);
  return root.querySelector('.grid')?.children[row]?.children[column] as HTMLElement | undefined;
}

export function boardView(
  board: BoardState,
  context: RenderContext,
  requests: Requests,
): TemplateResult {
  const { fit } = context;
  const { width, height, gap, ring, columns, scrolls, isTall } = fit;
  const side = Math.min(width, height);
  const pixels = { width, height, gap, ring, side, edge: Math.min(Math.round(side / 12), 5) };
  const variables = Object.entries(pixels).map(([name, size]) => [name, `${size}px`]);
  const pick = ({ target }: Event): void => {
    const cell = cellOf(target, context);
    if (cell) requests.pick(cell);
  };
  const followFocus = ({ target }: Event): void => {
    const cell = cellOf(target, context);
    if (!cell) return;
    moveTabStop(target as HTMLElement);
    requests.moveCursor(cell);
  };
  return html`<div
      class="scroller ${scrolls ? 'scrolls' : ''}"
      dir="ltr"
      tabindex="-1"
      ?inert=${!board.isLive}
      @scroll=${(event: Event) => showCues(event.target as Element, fit)}
    >
      <div
        class="sheet ${isTall ? 'tall' : ''}"
        translate="no"
        ${cssVariables({ ...Object.fromEntries(variables), columns })}
      >
        <div
          part="board"
          class="grid"
          role="grid"
          aria-label=${context.texts.t('board')}
          @click=${pick}
          @focusin=${followFocus}
          ${cells(board, context)}
        ></div>
        <div class="effects" aria-hidden="true"></div>
      </div>
    </div>
    ${scrolls ? scrollCues : nothing}`;
}

export const boardStyles = css`
  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: hidden;
    overflow: clip;
    isolation: isolate;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .sheet {
    --corner: var(--llk-tile-radius, min(var(--side) * 0.2, var(--radius) * 0.75));
    position: relative;
    flex: none;
    margin: auto;
    padding: var(--ring);
    transform-origin: 0 0;
  }
  .tall {
    --corner: var(--llk-tile-radius, min(var(--side) * 0.13, var(--radius) * 0.5));
  }
  .row {
    display: flex;
    width: calc(var(--columns) * var(--width));
    height: var(--height);
    contain: layout size style;
  }
  .cell {
    flex: none;
    width: calc(var(--width) - var(--gap));
    height: calc(var(--height) - var(--gap));
    margin: calc(var(--gap) / 2);
    border-radius: var(--corner);
    scroll-margin: 12px;
  }
  /* Their coloured foot parts them, so these stay upright even in a square cell. */
  .tall :is(.cell, .ghost) {
    height: var(--height);
    margin-block: 0;
  }
  .cell.tile {
    cursor: pointer;
  }
  .cell.frozen {
    cursor: default;
  }
  .aiming .cell.tile:not(.frozen) {
    cursor: crosshair;
  }
  .cleared {
    background: #00000012;
  }
  .covered {
    opacity: 0.22;
  }
  .tile.selected {
    z-index: 1;
    background: var(--llk-selected, linear-gradient(#ffe993, #ffcd45));
    box-shadow:
      inset 0 0 0 2px #6b3d00,
      0 0 0 2px #fff9,
      0 4px 8px #0007;
    transform: translateY(-2px) scale(1.04);
    transition: transform 0.1s;
  }
  .hinted {
    position: relative;
  }
  .hinted::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px dashed #c4125f;
    border-radius: inherit;
    background: #ff3d8b22;
  }
  .hinted > * {
    animation: beckon 0.7s 3;
  }
  @keyframes beckon {
    50% {
      transform: scale(1.22) rotate(-7deg);
    }
  }
  .cell:focus-visible {
    z-index: 2;
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow:
      inset 0 0 0 2px #111,
      0 0 0 5px #111;
  }
  @media (hover: hover) {
    .cell.tile:hover:not(.selected, .frozen, :focus-visible) {
      box-shadow:
        inset 0 0 0 2px var(--llk-selected, #ffd966),
        var(--body),
        0 1px #0006;
    }
  }
  /* A pick waits for the release, so the press is answered at once. */
  .cell.tile:active:not(.selected, .frozen) {
    background: var(--llk-selected, #ffeeb0);
  }
  @media (forced-colors: active) {
    .tile.selected {
      border: 4px solid Highlight;
    }
  }
`;
