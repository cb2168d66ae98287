// Outlines of characters, taken from the font LXGW WenKai TC (see NOTICE).
import { createRequire } from 'node:module';
import { openSync } from 'fontkit';
import svgpath from 'svgpath';
import { boundsOf, distance, minus } from './curves.mjs';

const require = createRequire(import.meta.url);
const FOLDER = '@fontsource/lxgw-wenkai-tc';
const SUBSETS = require(`${FOLDER}/unicode.json`);
const LETTERS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q' };
const fonts = new Map();

const holds = (ranges, code) =>
  ranges.split(',').some((range) => {
    const [first, last = first] = range.match(/[\da-f]+/gi).map((hex) => parseInt(hex, 16));
    return code >= first && code <= last;
  });

/** The font comes in many small files, which are much quicker to open than the whole. */
function fontFor(code) {
  const subset = Object.keys(SUBSETS).findLast((name) => holds(SUBSETS[name], code));
  const file = `${FOLDER}/files/lxgw-wenkai-tc-${subset.replace(/[[\]]/g, '')}-700-normal.woff2`;
  if (!fonts.has(file)) fonts.set(file, openSync(require.resolve(file)));
  return fonts.get(file);
}

function direction(from, to) {
  return minus(to, from).map((value) => value / distance(from, to));
}

/** Moves every point of a closed contour outwards from the ink. */
function thicken(points, by) {
  return points.map((point, index) => {
    const others = [...points.slice(index), ...points.slice(0, index)].filter(
      (other) => distance(other, point) > 0,
    );
    const [inX, inY] = direction(others.at(-1), point);
    const [outX, outY] = direction(point, others[0]);
    // The floor keeps a sharp corner from growing a spike.
    const mitre = by / Math.max(0.5, 1 + inX * outX + inY * outY);
    return [point[0] - (inY + outY) * mitre, point[1] + (inX + outX) * mitre];
  });
}

/** Above zero for a contour that runs anticlockwise. */
const areaOf = (points) =>
  points.reduce((sum, [x, y], i) => sum + points.at(i - 1)[0] * y - points.at(i - 1)[1] * x, 0);

const pointsOf = (strokes) => strokes.flatMap(({ points }) => points);

function outlineOf(character, extraWeight) {
  const code = character.codePointAt(0);
  const contours = [];
  for (const { command, args } of fontFor(code).glyphForCodePoint(code).path.commands) {
    if (command === 'moveTo') contours.push([]);
    const points = [args.slice(0, 2), args.slice(2)].filter((point) => point.length);
    if (points.length) contours.at(-1).push({ letter: LETTERS[command], points });
  }
  // Some glyphs carry lone points, which draw nothing.
  const drawn = contours.filter((strokes) => strokes.length > 2);
  // The font's Chinese and Latin glyphs run opposite ways round.
  const area = drawn.reduce((sum, strokes) => sum + areaOf(pointsOf(strokes)), 0);
  const draw = (strokes) => {
    const moved = thicken(pointsOf(strokes), -Math.sign(area) * extraWeight);
    return `${strokes.map(({ letter, points }) => letter + moved.splice(0, points.length)).join('')}z`;
  };
  return svgpath(drawn.map(draw).join('')).scale(1, -1);
}

/**
 * A character centred on `x`, `y` and fitted to a box. It is made bolder by `extraWeight`
 * thousandths of an em, as carved strokes are, and stretched by a quarter at most.
 */
export function glyph(character, [x, y, width, height], extraWeight = 12) {
  const path = outlineOf(character, extraWeight);
  const bounds = boundsOf([path]);
  const across = width / bounds.width;
  const down = height / bounds.height;
  return path
    .translate(-bounds.x, -bounds.y)
    .scale(Math.min(across, down * 1.25), Math.min(down, across * 1.25))
    .translate(x, y)
    .toString();
}
