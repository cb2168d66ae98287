// Points, and the Bézier curves that outlines are made of.

export const minus = (point, other) => [point[0] - other[0], point[1] - other[1]];
export const distance = (from, to) => Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
export const mix = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];
export const clamp = (share) => Math.max(0, Math.min(1, share || 0));
export const round = (point) => point.map(Math.round);

/** The pull of one control point at `t` on a Bézier curve of degree 1, 2 or 3. */
export function weight(degree, control, t) {
  let product = control % degree ? degree : 1;
  for (let i = 0; i < degree; i++) product *= i < control ? t : 1 - t;
  return product;
}

export function pointAt(curve, t) {
  let x = 0;
  let y = 0;
  for (let control = 0; control < curve.length; control++) {
    const pull = weight(curve.length - 1, control, t);
    x += curve[control][0] * pull;
    y += curve[control][1] * pull;
  }
  return [x, y];
}

export const sample = (curve) => Array.from({ length: 9 }, (_, i) => pointAt(curve, i / 8));

/** A path as closed contours, each a list of Bézier curves. */
export function contoursOf(path) {
  const contours = [];
  path
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...values], _, x, y) => {
      if (command === 'M') return void contours.push([]);
      const contour = contours.at(-1);
      if (command === 'H') values = [values[0], y];
      if (command === 'V') values = [x, values[0]];
      if (command === 'Z') values = contour[0]?.[0] ?? [x, y];
      const curve = [[x, y]];
      while (curve.length <= values.length / 2)
        curve.push(values.slice(curve.length * 2 - 2, curve.length * 2));
      if (distance(curve[0], curve.at(-1)) > 0.01) contour.push(curve);
    });
  return contours;
}

/** The smallest upright box round some paths. */
export function boundsOf(paths) {
  const points = paths.flatMap((path) => contoursOf(path).flat()).flatMap(sample);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}
