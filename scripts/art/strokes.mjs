// Redraws an outline with as few whole-number strokes as will do, to keep the download small.
import svgpath from 'svgpath';
import {
  clamp,
  contoursOf,
  distance,
  minus,
  mix,
  pointAt,
  round,
  sample,
  weight,
} from './curves.mjs';

// The side of the viewBox. Coordinates are rounded to whole units of it.
export const GRID = 64;
// How far a simpler stroke may stray from the original, in those units.
const TOLERANCE = 0.55;

function distanceToLine(point, from, to) {
  const x = point[0] - from[0];
  const y = point[1] - from[1];
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy));
  return Math.sqrt((x - dx * share) ** 2 + (y - dy * share) ** 2);
}

/** Whether the polyline `line` passes close to all of `points`. */
const follows = (line, points) =>
  points.every((point) =>
    line.some((to, i) => i > 0 && distanceToLine(point, line[i - 1], to) <= TOLERANCE),
  );

/** How far along a polyline each of its points is, from 0 to 1. */
function progress(points) {
  let length = 0;
  return points
    .map((point, i) => (length += distance(point, points[i - 1] ?? point)))
    .map((walked) => walked / length);
}

/** The Bézier curve from 0, 0 that follows `points` best, by alternating least squares. */
function fit(points, degree) {
  const end = points.at(-1);
  const curve = Array.from({ length: degree + 1 }, (_, i) => mix([0, 0], end, i / degree));
  let times = progress(points);
  for (let pass = 0; pass < 12; pass++) {
    for (let control = 1; control < degree; control++) {
      const weights = times.map((t) => weight(degree, control, t));
      const total = weights.reduce((sum, pull) => sum + pull ** 2, 0);
      const misses = points.map((point, i) => minus(point, pointAt(curve, times[i])));
      curve[control] = curve[control].map((value, axis) =>
        misses.reduce((sum, miss, i) => sum + (miss[axis] * weights[i]) / total, value),
      );
    }
    times = times.map((t, i) => {
      const here = pointAt(curve, t);
      const [dx, dy] = minus(pointAt(curve, t + 0.001), here);
      const [x, y] = minus(points[i], here);
      return clamp(t + (0.001 * (x * dx + y * dy)) / (dx * dx + dy * dy));
    });
  }
  return curve.map(round);
}

/** Single strokes that might stand in for `points`, shortest first, each with the line it draws. */
function* strokesFor(points) {
  const [x, y] = round(points.at(-1));
  yield [y === 0 ? ['h', x] : x === 0 ? ['v', y] : ['l', x, y], [points[0], [x, y]]];
  if (x === 0 && y === 0) return;

  const chord = Math.hypot(x, y);
  const bulge = points
    .map((point) => (point[0] * y - point[1] * x) / chord)
    .reduce((most, height) => (Math.abs(height) > Math.abs(most) ? height : most));
  const exactRadius = Math.abs(bulge / 2 + chord ** 2 / (8 * bulge));
  // SVG grows a radius that is too small into an exact half circle.
  for (const radius of [1, Math.round(exactRadius)].filter((radius) => radius < GRID)) {
    const large = radius > 1 && Math.abs(bulge) > chord / 2;
    const arc = ['a', radius, radius, 0, Number(large), Number(bulge > 0), x, y];
    yield [
      arc,
      contoursOf(svgpath(`M0 0${arc.join(' ')}`))
        .flat()
        .flatMap(sample),
    ];
  }

  for (const [command, degree] of [
    ['q', 2],
    ['c', 3],
  ]) {
    const curve = fit(points, degree);
    yield [
      [command, ...curve.slice(1).flat()],
      Array.from({ length: 25 }, (_, i) => pointAt(curve, i / 24)),
    ];
  }
}

/** One stroke on the grid that draws all of `curves`. A single curve always has one. */
function strokeFor(curves) {
  const start = curves[0][0];
  const end = curves.at(-1).at(-1);
  const exact = curves.flatMap(sample);
  // The line is bent gently towards its rounded ends, so rounding them does not count as straying.
  const points = progress(exact).map((share, i) =>
    minus(
      minus(exact[i], round(start)),
      mix(minus(start, round(start)), minus(end, round(end)), share),
    ),
  );
  for (const [stroke, line] of strokesFor(points)) {
    if (follows(line, points)) return stroke;
  }
  if (curves.length > 1) return undefined;
  const controls = curves[0].slice(1).map((point) => minus(round(point), round(start)));
  return ['lqc'[controls.length - 1], ...controls.flat()];
}

const cost = (strokes) => strokes.flatMap(shortenArc).length;

/** The cheapest strokes that draw a contour. */
export function simplify(contour) {
  const cheapest = [[]];
  for (let end = 1; end <= contour.length; end++) {
    for (let start = end - 1; start >= 0; start--) {
      const stroke = strokeFor(contour.slice(start, end));
      if (!stroke) break;
      const strokes = [...cheapest[start], stroke];
      if (!cheapest[end] || cost(strokes) < cost(cheapest[end])) cheapest[end] = strokes;
    }
  }
  const strokes = cheapest.at(-1).filter(([, ...values]) => values.some(Boolean));
  // A fill closes itself with a straight line.
  return 'lhv'.includes(strokes.at(-1)?.[0]) ? strokes.slice(0, -1) : strokes;
}

/** Our arcs are parts of circles, so one radius will do, and a letter can stand for both flags. */
export function shortenArc(stroke) {
  const [command, radius, , , large, sweep, x, y] = stroke;
  return command === 'a' ? ['WXYZ'[2 * large + sweep], radius, x, y] : stroke;
}
