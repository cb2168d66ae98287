// The short text in which src/tiles/art.ts gets a layer's outlines.
import { distance, minus, round } from './curves.mjs';
import { shortenArc, simplify } from './strokes.mjs';

const SMALLEST_DETAIL = 1.5;
const COMMANDS = 'mlhvqcWXYZ';

/** One character for a command or a number gzips far better than digits. art.ts unpacks it. */
function pack(token) {
  const code =
    typeof token === 'string'
      ? COMMANDS.indexOf(token)
      : COMMANDS.length + (token < 0 ? -2 * token - 1 : 2 * token);
  // Starting after '#' keeps that character free to mark colours.
  return String.fromCharCode(36 + code);
}

const isVisible = (contour) =>
  contour.some(([start]) => distance(start, contour[0][0]) >= SMALLEST_DETAIL);

export function packContours(contours) {
  let pen = [0, 0];
  return contours
    .filter(isVisible)
    .flatMap((contour) => {
      const start = round(contour[0][0]);
      const strokes = [['m', ...minus(start, pen)], ...simplify(contour)];
      for (const stroke of strokes) {
        const step = { h: [stroke[1], 0], v: [0, stroke[1]] }[stroke[0]] ?? stroke.slice(-2);
        pen = [pen[0] + step[0], pen[1] + step[1]];
      }
      return strokes.flatMap(shortenArc);
    })
    .map(pack)
    .join('');
}
