import { html, nothing, render } from 'lit';
import { distance, type Point } from '../../point.js';
import type { Fit } from './fit.js';
import { keptInside } from './geometry.js';
import { Scene, type Step } from './scene.js';

/** How long a match's line takes to draw itself. */
export const DRAWN_AT = 130;
const MOST_TURNS = 2;

export const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Each straight part grows in turn, which needs no painting. The whole line then takes over. */
function growParts(scene: Scene, points: Point[]): void {
  const lengths = points.slice(1).map((point, index) => distance(points[index], point));
  const pace = (DRAWN_AT - 1) / lengths.reduce((sum, length) => sum + length);
  let time = 0;
  lengths.forEach((length, index) => {
    const [from, to] = points.slice(index);
    const part = scene.add('ray', from, [
      [time, 1, 'scaleX(0)', 'linear'],
      [(time += length * pace), 1, 'scaleX(1)'],
      [DRAWN_AT, 1, 'scaleX(1)'],
      [DRAWN_AT, 0, 'scaleX(1)'],
    ]);
    part.style.width = `${length}px`;
    part.style.rotate = `${Math.atan2(to[1] - from[1], to[0] - from[0])}rad`;
  });
}

function addLine(scene: Scene, className: string, points: Point[], steps: Step[]): void {
  const corners = points.join(' ');
  const line = html`<svg>
    <polyline points=${corners}></polyline>
    <polyline part=${className ? nothing : 'link'} points=${corners}></polyline>
  </svg>`;
  render(line, scene.add(`line ${className}`, [0, 0], steps));
}

export function drawLink(scene: Scene, points: Point[]): void {
  const start = scene.isCalm ? 0 : DRAWN_AT;
  addLine(scene, '', points, [
    [start, 0],
    [start, 1],
    [380, 1],
    [520, 0],
  ]);
  scene.later(() => growParts(scene, points));
}

/**
 * Why a pair is blocked: the best way there is, as far as two turns take it, and a cross where it
 * would need a third. With no way at all, there is only a cross on each of `ends`.
 */
export function drawBlocked(
  layer: Element,
  ends: Point[],
  way: Point[] | undefined,
  fit: Fit,
): void {
  const scene = new Scene(layer, 1500);
  const from = (start: number): Step[] => [
    [start, 0],
    [start + 80, 1],
    [1250, 1],
    [1500, 0],
  ];
  const allowed = way?.slice(0, MOST_TURNS + 2);
  if (allowed) addLine(scene, 'detour', allowed, from(0));
  (allowed?.slice(1) ?? ends).forEach((at, index) => {
    const isTurn = allowed && index < MOST_TURNS;
    const spot = keptInside(at, [13, 13], fit);
    scene.add(
      isTurn ? 'turn' : 'turn extra',
      spot,
      from(index * 110),
      isTurn ? `${index + 1}` : '×',
    );
  });
}
