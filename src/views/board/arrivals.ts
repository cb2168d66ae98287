import type { Slide } from '../../engine/outcome.js';
import type { Cell } from '../../engine/types.js';
import { create } from '../create.js';
import type { Point } from '../../point.js';
import { FACES_A_FRAME } from './face-queue.js';
import type { Fit } from './fit.js';
import { centreOf, countCells, fromScreen, toScreen } from './geometry.js';
import { place, Scene, type Step } from './scene.js';

/*
 * Tiles on their way to their cells. Copies do the moving, in a few groups, while each tile waits
 * unseen in its cell and takes clicks there. The grid itself is never animated: Chromium keeps an
 * old style for an element that was, and brings it back later, `inert` and all.
 */

/** What a skin can have changed through `::part(tile)`, which does not reach a copy. */
const SKIN = ['background', 'border', 'borderRadius', 'boxShadow', 'color'] as const;

interface Arrival {
  cell: Cell;
  /** Those with equal steps move as one. */
  steps: Step[];
}

function skinOf(tile: Element): object {
  const style = getComputedStyle(tile);
  return Object.fromEntries(SKIN.map((name) => [name, style[name]]));
}

/** `canWait`: the copies are made after the next paint, so that a whole board is no long task. */
function arrive(
  layer: Element,
  fit: Fit,
  duration: number,
  all: Arrival[],
  canWait = false,
): Scene | undefined {
  const rows = layer.previousElementSibling!.children;
  const arrivals = all.flatMap(({ cell, steps }) => {
    const [row, column] = toScreen(cell, fit);
    const tile = rows[row].children[column];
    return tile.matches('.tile') ? [{ cell, steps, tile, look: tile.className }] : [];
  });
  if (arrivals.length === 0 || arrivals.length > FACES_A_FRAME) return undefined;
  const scene = new Scene(layer, duration);
  const middle: Point = [(fit.columns * fit.width) / 2, (fit.rows * fit.height) / 2];
  const groups = new Map<string, HTMLElement>();
  for (const { steps, tile } of arrivals) {
    if (!groups.has(`${steps}`)) groups.set(`${steps}`, scene.add('', middle, steps));
    tile.classList.add('arriving');
  }
  const addCopies = (): void => {
    const skins = new Map<string, object>();
    for (const { tile, look } of arrivals) if (!skins.has(look)) skins.set(look, skinOf(tile));
    for (const { cell, steps, tile, look } of arrivals) {
      const copy = create('div', { className: look.replace('cell', 'ghost') });
      const [x, y] = centreOf(cell, fit);
      Object.assign(place(copy, [x - middle[0], y - middle[1]]).style, skins.get(look));
      if (tile.firstChild) copy.append(tile.firstChild.cloneNode(true));
      groups.get(`${steps}`)!.append(copy);
    }
  };
  if (canWait) scene.later(addCopies);
  else addCopies();
  scene.onEnd = () => arrivals.forEach(({ tile }) => tile.classList.remove('arriving'));
  return scene;
}

/** Every cell, with steps from how far down and across it is shown, each from 0 to 1. */
function everyCell(fit: Fit, stepsAt: (down: number, across: number) => Step[]): Arrival[] {
  const { rows, columns } = fit;
  return [...Array(countCells(fit)).keys()].map((index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const steps = stepsAt((row + 0.5) / rows, (column + 0.5) / columns);
    return { cell: fromScreen([row, column], fit), steps };
  });
}

/** The tiles drop in a wave from one corner, and bounce. */
export function deal(layer: Element, fit: Fit): Scene | undefined {
  const lift = (cells: number): string => `translateY(${-cells * fit.height}px)`;
  const wave = everyCell(fit, (down, across) => {
    const start = Math.round((1 - down + across) * 5) * 26;
    return [
      [start, 0, lift(1.2), 'ease-in'],
      [start + 150, 1, lift(0)],
      [start + 215, 1, lift(0.12), 'ease-in'],
      [start + 280, 1, lift(0)],
    ];
  });
  return arrive(layer, fit, 540, wave, true);
}

/** The tiles spiral out from the middle, the inner ones fastest. */
export function swirl(layer: Element, fit: Fit): Scene | undefined {
  const rings = everyCell(fit, (down, across) => {
    const ring = Math.round(Math.max(Math.abs(down - 0.5), Math.abs(across - 0.5)) * 8);
    return [
      [0, 0.5, `rotate(${-560 + ring * 105}deg) scale(0.3)`, 'cubic-bezier(0.25, 0.4, 0.4, 1)'],
      [560 - ring * 25, 1, 'rotate(0deg) scale(1)'],
    ];
  });
  return arrive(layer, fit, 560, rings, true);
}

export function slide(layer: Element, fit: Fit, slides: Slide[]): Scene | undefined {
  const arrivals = slides.map(({ from, to }): Arrival => {
    const [start, end] = [centreOf(from, fit), centreOf(to, fit)];
    const away = (share: number): string =>
      `translate(${(start[0] - end[0]) * share}px,${(start[1] - end[1]) * share}px)`;
    const steps: Step[] = [
      [40, 1, away(1), 'ease-in'],
      [200, 1, away(-0.05)],
      [260, 1, away(0)],
    ];
    return { cell: to, steps };
  });
  return arrive(layer, fit, 260, arrivals);
}
