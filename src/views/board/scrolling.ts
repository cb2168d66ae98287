import { css, html } from 'lit';
import type { Cell } from '../../engine/types.js';
import { strokes } from '../icons.js';
import type { Fit } from './fit.js';
import { centreOf } from './geometry.js';

/** Clockwise from the top. */
const EDGES = ['north', 'east', 'south', 'west'];

/** An arrow for each edge of a board that scrolls. It goes after the scroller. */
export const scrollCues = html`<div class="cues">
  ${EDGES.map((edge) => html`<i class=${edge} hidden>${strokes('m6 15 6-6 6 6')}</i>`)}
</div>`;

/** Shows the arrows of the edges that have more tiles beyond them. */
export function showCues(scroller: Element, { ring }: Fit): void {
  const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
  const beyond = [
    scrollTop,
    scrollWidth - clientWidth - scrollLeft,
    scrollHeight - clientHeight - scrollTop,
    scrollLeft,
  ];
  const cues = scroller.parentElement!.querySelectorAll('.cues > i');
  cues.forEach((cue, edge) => cue.toggleAttribute('hidden', beyond[edge] <= ring));
}

/**
 * Scrolls the board, and never the page, until all these cells show. If they are too far apart, it
 * draws the board smaller until the next call. Returns the scale.
 */
export function reveal(scroller: Element, cells: Cell[], fit: Fit): number {
  const centres = cells.map((cell) => centreOf(cell, fit));
  const [[left, right], [top, bottom]] = [fit.width, fit.height].map((size, axis) => {
    const along = centres.map((centre) => centre[axis]);
    return [Math.min(...along) - size / 2, Math.max(...along) + size / 2 + 2 * fit.ring];
  });
  const { clientWidth, clientHeight, scrollLeft, scrollTop } = scroller;
  const scale = Math.min(clientWidth / (right - left), clientHeight / (bottom - top), 1);
  (scroller.firstElementChild as HTMLElement).style.scale = scale < 1 ? `${scale}` : '';
  const toShow = (now: number, start: number, end: number, view: number): number =>
    Math.min(Math.max(now, end * scale - view), start * scale);
  scroller.scrollLeft = toShow(scrollLeft, left, right, clientWidth);
  scroller.scrollTop = toShow(scrollTop, top, bottom, clientHeight);
  return scale;
}

export const scrollingStyles = css`
  .scroller.scrolls {
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-color: #fff9 #0003;
  }
  [inert] + .cues {
    display: none;
  }
  .cues i {
    position: absolute;
    display: grid;
    place-items: center;
    color: #fff;
    pointer-events: none;
    --dusk: #000a, #0000;
  }
  .cues .icon {
    border-radius: 50%;
    background: #1c2422;
    box-shadow: 0 0 0 1.5px;
    stroke-width: 3;
    rotate: var(--turn);
  }
  .cues .north {
    inset: 0 0 auto;
    height: 26px;
    background: linear-gradient(var(--dusk));
  }
  .cues .east {
    --turn: 90deg;
    inset: 0 0 0 auto;
    width: 26px;
    background: linear-gradient(to left, var(--dusk));
  }
  .cues .south {
    --turn: 180deg;
    inset: auto 0 0;
    height: 26px;
    background: linear-gradient(to top, var(--dusk));
  }
  .cues .west {
    --turn: 270deg;
    inset: 0 auto 0 0;
    width: 26px;
    background: linear-gradient(to right, var(--dusk));
  }
`;
