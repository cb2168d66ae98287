import { css, html, type TemplateResult } from 'lit';
import type { Cell } from '../../engine/types.js';
import { cells } from './cells.js';
import { cssVariables } from '../css-variables.js';
import { onScreen, sizeOnScreen } from './geometry.js';
import type { BoardState, RenderContext, Requests } from '../state.js';

/** The board's cell that holds `target`, from its place among the rows. */
function cellOf(target: EventTarget | null, context: RenderContext): Cell | undefined {
  const element = (target as Element).closest('.cell');
  const place = (child: Element): number => [...child.parentElement!.children].indexOf(child);
  return element
    ? onScreen([place(element.parentElement!), place(element)], context.fit.turned)
    : undefined;
}

export function cellElement(
  root: ParentNode,
  cell: Cell,
  context: RenderContext,
): HTMLElement | undefined {
  const [row, column] = onScreen(cell, context.fit.turned);
  return root.querySelector('.grid')?.children[row]?.children[column] as HTMLElement | undefined;
}

export function boardView(
  board: BoardState,
  context: RenderContext,
  requests: Requests,
): TemplateResult {
  const { width, height, gap, ring, scrolls } = context.fit;
  const side = Math.min(width, height);
  const pixels = { width, height, gap, ring, side, edge: Math.min(Math.round(side / 14), 4) };
  const variables = Object.entries(pixels).map(([name, size]) => [name, `${size}px`]);
  const withCell = (request: (cell: Cell) => void) => (event: Event) => {
    const cell = cellOf(event.target, context);
    if (cell) request(cell);
  };
  return html`<div
    class="scroller ${scrolls ? 'scrolls' : ''}"
    tabindex="-1"
    ?inert=${!board.isLive}
  >
    <div
      class="sheet"
      translate="no"
      ${cssVariables({ ...Object.fromEntries(variables), columns: sizeOnScreen(context)[1] })}
    >
      <div
        part="board"
        class="grid"
        role="grid"
        aria-label=${context.texts.t('board')}
        @click=${withCell((cell) => requests.pick(cell))}
        @focusin=${withCell((cell) => requests.moveCursor(cell))}
        ${cells(board, context)}
      ></div>
      <div class="effects" aria-hidden="true"></div>
    </div>
  </div>`;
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
  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-color: #fff9 #0003;
  }
  .sheet {
    --corner: min(var(--side) * 0.2, var(--radius) * 0.75);
    position: relative;
    flex: none;
    margin: auto;
    padding: var(--ring);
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
  .cell.tile {
    cursor: pointer;
  }
  .cleared {
    background: #00000012;
  }
  .covered {
    opacity: 0.22;
  }
  .tile.selected {
    z-index: 1;
    background: var(--llk-selected, #ffd966);
    box-shadow:
      inset 0 0 0 2px #6b3d00,
      0 4px 8px #0007;
    transform: translateY(-5%) scale(1.06);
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
    .cell.tile:hover:not(.selected, :focus-visible) {
      box-shadow:
        inset 0 0 0 2px var(--llk-selected, #ffd966),
        0 1px #0005;
    }
  }
  @media (forced-colors: active) {
    .tile.selected {
      border: 4px solid Highlight;
    }
  }
`;
