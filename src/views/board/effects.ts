import { css, html, render, type TemplateResult } from 'lit';
import type { Slide } from '../../engine/outcome.js';
import type { Cell } from '../../engine/types.js';
import { create } from '../create.js';
import { faceElement } from './faces.js';
import { centreOf } from './geometry.js';
import type { RenderContext } from '../state.js';

/*
 * Effects are drawn on a layer that takes no clicks, over a board that is already settled.
 * Each removes itself when its animation ends.
 */

const SLIDE_MS = 220;
/** What a skin can have changed through `::part(tile)`, which does not reach a copy. */
const SKIN = ['background', 'border', 'borderRadius', 'boxShadow', 'color'] as const;

function add(layer: Element, className: string, [x, y]: number[], content?: unknown): HTMLElement {
  const element = create('div', { className });
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  if (content) render(content, element);
  layer.append(element);
  return element;
}

function play(element: HTMLElement, frames: PropertyIndexedKeyframes, duration: number): Animation {
  const animation = element.animate(frames, { duration, easing: 'ease-out', fill: 'forwards' });
  animation.onfinish = animation.oncancel = () => element.remove();
  return animation;
}

export function drawLine(layer: Element, path: Cell[], context: RenderContext): void {
  const points = path.map((cell) => centreOf(cell, context)).join(' ');
  const line: TemplateResult = html`<svg>
    <polyline points=${points}></polyline>
    <polyline part="link" points=${points}></polyline>
  </svg>`;
  play(add(layer, 'line', [0, 0], line), { opacity: [1, 1, 1, 1, 1, 0] }, 520);
}

export function pop(
  layer: Element,
  cell: Cell,
  face: number,
  context: RenderContext,
  size: number,
): void {
  const ghost = add(layer, 'ghost tile gone', centreOf(cell, context), faceElement(face, context));
  const transform = [1, size, size, 0.2].map((scale) => `scale(${scale})`);
  play(ghost, { transform, opacity: [1, 1, 1, 0] }, 420);
}

export function floatPoints(
  layer: Element,
  cell: Cell,
  points: number,
  context: RenderContext,
): void {
  const label = add(layer, 'points', centreOf(cell, context));
  label.textContent = `+${points}`;
  play(label, { transform: ['none', 'translateY(-130%)'], opacity: [1, 1, 1, 0] }, 800);
}

export function markRefused(layer: Element, cell: Cell, context: RenderContext): void {
  play(add(layer, 'ghost refused', centreOf(cell, context)), { opacity: [1, 1, 1, 0] }, 550);
}

export function fadeIn(grid: Element): Animation {
  return grid.animate({ opacity: [0.1, 1] }, 350);
}

interface SlidingTile extends Slide {
  tile: HTMLElement;
}

/** A copy does the sliding. The tile itself waits unseen in its new cell, and takes clicks there. */
export function slide(layer: Element, slides: SlidingTile[], context: RenderContext): Animation[] {
  const skins = slides.map(({ tile }) => {
    const style = getComputedStyle(tile);
    return Object.fromEntries(SKIN.map((name) => [name, style[name]]));
  });
  return slides.flatMap(({ tile, from, to }, index) => {
    const [start, end] = [centreOf(from, context), centreOf(to, context)];
    const ghost = add(layer, 'ghost tile', end);
    if (tile.firstElementChild) ghost.append(tile.firstElementChild.cloneNode(true));
    Object.assign(ghost.style, skins[index]);
    const away = `translate(${start[0] - end[0]}px,${start[1] - end[1]}px)`;
    return [
      play(ghost, { transform: [away, 'none'] }, SLIDE_MS),
      tile.animate({ opacity: [0, 0] }, SLIDE_MS),
    ];
  });
}

export const effectsStyles = css`
  .effects {
    position: absolute;
    top: var(--ring);
    left: var(--ring);
    z-index: 3;
    pointer-events: none;
  }
  .effects > * {
    position: absolute;
  }
  .ghost {
    width: calc(var(--width) - var(--gap));
    height: calc(var(--height) - var(--gap));
    translate: -50% -50%;
  }
  .gone {
    z-index: 2;
    background: var(--llk-selected, #ffd966);
  }
  .refused {
    border: 3px solid #e02424;
    border-radius: var(--corner);
    background: #e0242433;
  }
  .line {
    z-index: 3;
  }
  .line svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke: #0006;
    stroke-width: calc(var(--side) * 0.09 + 4px);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line [part] {
    stroke: var(--llk-link, #ffe45c);
    stroke-width: calc(var(--side) * 0.09 + 1px);
  }
  .points {
    z-index: 3;
    translate: -50% -70%;
    padding: 0 6px;
    border-radius: 1em;
    background: #1c2422;
    color: #fff;
    font-size: clamp(12px, var(--side) * 0.32, 20px);
    font-weight: 800;
  }
  @media (forced-colors: active) {
    .line [part] {
      stroke: Highlight;
    }
  }
`;
