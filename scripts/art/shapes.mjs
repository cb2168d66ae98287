// Plain shapes as path data. All run clockwise but the holes, so they can share a path.
import svgpath from 'svgpath';

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');

/** A shape drawn round 0, 0, then turned clockwise, scaled and moved to `x`, `y`. */
export const place = (shape, x, y, degrees = 0, scale = 1) =>
  svgpath(shape).rotate(degrees).scale(scale).translate(x, y).toString();

/** Copies of a shape, spread evenly round 0, 0. */
export const wheel = (count, shape) => times(count, (i) => place(shape, 0, 0, (360 * i) / count));

const circle = (radius, x, y, sweep) =>
  `M${x - radius} ${y}a1 1 0 0 ${sweep} ${2 * radius} 0a1 1 0 0 ${sweep} ${-2 * radius} 0z`.replaceAll(
    'a1 1',
    `a${radius} ${radius}`,
  );

export const disc = (radius, x = 0, y = 0) => circle(radius, x, y, 1);
export const hole = (radius, x = 0, y = 0) => circle(radius, x, y, 0);

/** A rectangle round 0, 0 with round corners. */
export function box(width, height, radius) {
  const corner = (x, y) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  return `M${-across / 2} ${-height / 2}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** A mirror image runs the other way round, which makes a hole of a symmetric shape. */
export const cutOut = (shape) => svgpath(shape).scale(-1, 1).toString();

/** A pointed leaf that grows upwards from 0, 0, its middle bent sideways by `bend`. */
export const leaf = (length, width, bend = 0) =>
  `M0 0Q${bend - width} ${-length / 2} 0 ${-length}Q${bend + width} ${-length / 2} 0 0z`;

/** A round-ended petal that grows upwards from 0, 0. */
export const petal = (length, width) =>
  `M0 0L${-width / 2} ${width / 2 - length}a${width / 2} ${width / 2} 0 0 1 ${width} 0z`;
