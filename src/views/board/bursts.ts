import type { Drawing } from '../../tiles/face.js';
import type { Point } from '../../point.js';
import { picture } from './picture.js';
import type { Scene } from './scene.js';

type Shape = (x: number, y: number, size: number) => string;

const spark: Shape = (x, y, size) =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}` +
  `Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}`;
/** Its corners lean with its place, so that no two are alike. */
const shard: Shape = (x, y, size) =>
  `M${x} ${y}l${(size * y) / 25} ${size}l${size} ${(-size * x) / 25 - size}l${-size} ${-size / 2}z`;

/** Rings of one shape, a colour each, from the outside in. */
function burstOf(shape: Shape, count: number, colours: string[]): Drawing {
  const paths = colours.map((colour, ring): [string, string] => {
    const shapes = [...Array(count).keys()].map((index) => {
      const angle = ((index + ring * 0.4) / count) * 2 * Math.PI;
      const radius = 40 - ring * 7 - (index % 2) * 4;
      return shape(radius * Math.sin(angle), radius * Math.cos(angle), 9 - ring * 1.5);
    });
    return [colour, shapes.join('')];
  });
  return { viewBox: '-50 -50 100 100', paths };
}

/** For a match, as a streak grows. */
export const SPARKS = [
  burstOf(spark, 7, ['#ffc21a', '#fff']),
  burstOf(spark, 8, ['#ff8a1f', '#ffd23f', '#fff']),
  burstOf(spark, 10, ['#ff5c9d', '#ffe45c', '#5ce1ff', '#fff']),
];
export const EMBERS = burstOf(shard, 9, ['#3a2a24', '#ff6a1f', '#ffd23f']);
export const RUBBLE = burstOf(shard, 6, ['#59606c', '#b4bcc6', '#7c8490']);
export const SPLINTERS = burstOf(shard, 6, ['#8fdcff', '#fff']);

/** Flies apart from `start` milliseconds on, to `size` cells across. */
export function burst(scene: Scene, at: Point, drawing: Drawing, start: number, size = 2): void {
  const grown = (share: number): string => `scale(${(share * size) / 2}) rotate(${share * 30}deg)`;
  scene.add(
    'burst',
    at,
    [
      [start, 0, grown(0.3)],
      [start + 20, 1, grown(0.35)],
      [start + 240, 1, grown(0.92), 'linear'],
      [start + 420, 0, grown(1.05)],
    ],
    picture(drawing),
  );
}
