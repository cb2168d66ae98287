import { html, render } from 'lit';
import type { Fit } from './fit.js';
import { keptInside, type Point } from './geometry.js';
import type { Scene, Step } from './scene.js';

/** How long a match's line takes to draw itself. */
export const DRAWN_AT = 130;
const MOST_TURNS = 2;

const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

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

export function drawLink(scene: Scene, points: Point[]): void {
  const start = scene.isCalm ? 0 : DRAWN_AT;
  const steps: Step[] = [
    [start, 0],
    [start, 1],
    [380, 1],
    [520, 0],
  ];
  const corners = points.join(' ');
  const line = html`<svg>
    <polyline points=${corners}></polyline>
    <polyline part="link" points=${corners}></polyline>
  </svg>`;
  render(line, scene.add('line', [0, 0], steps));
  scene.later(() => growParts(scene, points));
}

/** The best line there is, with its turns counted. Two points alone mean that there is none. */
export function drawDetour(scene: Scene, points: Point[], end: number, fit: Fit): void {
  const from = (start: number): Step[] => [
    [start, 0],
    [start + 80, 1],
    [end - 250, 1],
    [end, 0],
  ];
  const corners = points.join(' ');
  const line = html`<svg>
    <polyline points=${corners}></polyline>
    <polyline points=${corners}></polyline>
  </svg>`;
  render(line, scene.add('line detour', [0, 0], from(0)));
  if (points.length === 2) scene.add('turn extra', midway(points[0], points[1]), from(0), '×');
  points.slice(1, -1).forEach((turn, index) => {
    const steps = from(Math.min(index + 1, 5) * 110);
    scene.add(
      index < MOST_TURNS ? 'turn' : 'turn extra',
      keptInside(turn, [13, 13], fit),
      steps,
      `${index + 1}`,
    );
  });
}
