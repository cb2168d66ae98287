// The 42 mahjong faces, by name: for each, a fill and a path for every layer.
import svgpath from 'svgpath';
import { glyph } from './glyphs.mjs';
import { FLOWERS, SEASONS } from './mahjong-gardens.mjs';
import { BAMBOO, BLUE, DOTS, GREEN, RED } from './mahjong-suits.mjs';
import { box, cutOut, place, times } from './shapes.mjs';

const INK = '#16213d';

/** A number or letter in the corner, for those who read no Chinese. */
const index = (text, ink, width) => [ink, glyph(text, [width / 2 + 1, 28, width, 54], 18)];

const CHARACTERS = [...'一二三四五六七八九'].map((numeral, i) => [
  [INK, glyph(numeral, [123, 53, 144, 100], 20)],
  [RED, glyph('萬', [100, 176, 164, 126], 6)],
  index(String(i + 1), GREEN, 38),
]);

const wind = (character, letter) => [
  [INK, glyph(character, [106, 146, 184, 184], 16)],
  index(letter, RED, letter === 'W' ? 60 : 46),
];

const frame = (width, height, thickness, radius) =>
  box(width, height, radius) + cutOut(box(width - 2 * thickness, height - 2 * thickness, 3));

const corners = times(4, (i) => {
  const [x, y] = [i % 2 ? 1 : -1, i < 2 ? 1 : -1];
  return `M${52 * x} ${80 * y}h${-26 * x}l${26 * x} ${-26 * y}z`;
});

const suit = (name, faces) => faces.map((face, i) => [`${i + 1} of ${name}`, face]);

const FACES = {
  ...Object.fromEntries([
    ...suit('dots', DOTS),
    ...suit('bamboo', BAMBOO),
    ...suit('characters', CHARACTERS),
  ]),
  'east wind': wind('東', 'E'),
  'south wind': wind('南', 'S'),
  'west wind': wind('西', 'W'),
  'north wind': wind('北', 'N'),
  'red dragon': [[RED, glyph('中', [100, 120, 176, 232], 26)]],
  'green dragon': [[GREEN, glyph('發', [100, 120, 198, 216], 10)]],
  'white dragon': [
    [BLUE, place(frame(168, 224, 17, 14) + frame(116, 172, 7, 4), 100, 120)],
    [BLUE, place(corners, 100, 120)],
  ],
  ...FLOWERS,
  ...SEASONS,
};

/** Whole steps from point to point make repeated shapes repeated text, which gzips well. */
const tidy = (d) => svgpath(d).abs().round(0).rel().toString();

export const drawMahjong = () => ({
  viewBox: '0 0 200 240',
  drawings: Object.fromEntries(
    Object.entries(FACES).map(([name, paths]) => [name, paths.map(([ink, d]) => [ink, tidy(d)])]),
  ),
});
