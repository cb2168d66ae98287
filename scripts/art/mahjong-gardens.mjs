// The flowers and the seasons. Any two of a family match, so each family has a panel of its own.
import { glyph } from './glyphs.mjs';
import { GOLD, GREEN, IVORY } from './mahjong-suits.mjs';
import { box, disc, leaf, petal, place, times, wheel } from './shapes.mjs';

const ROSE = '#b81d5b';
const BLUSH = '#ffd9e2';
const NIGHT = '#1c4a94';

const panel = (colour, inset, radius) => [
  colour,
  place(box(200 - 2 * inset, 240 - 2 * inset, radius - inset), 100, 120),
];

const flower = (character, ...plant) => [
  panel(ROSE, 0, 52),
  panel(BLUSH, 10, 52),
  ...plant,
  [ROSE, glyph(character, [60, 58, 68, 68], 6)],
];

const season = (character, ...emblem) => [
  panel(NIGHT, 0, 16),
  ...emblem.map(([ink, shape]) => [ink, place(shape, 120, 161)]),
  [IVORY, glyph(character, [56, 52, 84, 80], 8)],
];

/** Leaves from one point, each given as its angle, length, width and bend. */
const spray = (x, y, ...leaves) =>
  leaves.map(([degrees, ...size]) => place(leaf(...size), x, y, degrees)).join('');

const blossoms = (shape) => place(shape, 80, 156) + place(shape, 144, 88, 30, 0.76);
const orchids = (shape) => place(shape, 138, 76, 15) + place(shape, 56, 138, -20, 0.66);

export const FLOWERS = {
  'plum blossom': flower(
    '梅',
    [
      '#5a3222',
      'M50 220L106 160L134 96L142 38L148 40L144 100L122 156L166 170L164 177L116 170L68 226z',
    ],
    [
      '#e02548',
      blossoms(wheel(5, disc(20, 0, -27)) + disc(20)) + disc(13, 164, 172) + disc(10, 145, 36),
    ],
    [IVORY, blossoms(wheel(5, petal(22, 7)))],
    [GOLD, blossoms(disc(9))],
  ),
  orchid: flower(
    '蘭',
    [
      GREEN,
      spray(
        104,
        222,
        [12, 140, 10, -14],
        [42, 112, 18, -34],
        [68, 76, 16, -24],
        [-28, 90, 12, 16],
        [-66, 84, 16, 26],
      ),
    ],
    ['#6d2fb5', orchids(wheel(5, leaf(50, 30)))],
    [IVORY, orchids(disc(11))],
    [GOLD, orchids(disc(7))],
  ),
  chrysanthemum: flower(
    '菊',
    [GREEN, spray(104, 222, [-62, 76, 34], [66, 70, 30], [4, 70, 10])],
    ['#d3600a', place(wheel(16, petal(64, 20)), 120, 138)],
    ['#fbb91c', place(wheel(12, petal(44, 16)), 120, 138, 15)],
    ['#8f3d08', disc(13, 120, 138)],
  ),
  'bamboo flower': flower(
    '竹',
    ['#4f9a2c', times(3, (i) => place(box(24, 62, 6), 116 + 7 * i, 190 - 67 * i, 6))],
    [
      GREEN,
      spray(114, 150, [-66, 88, 24], [-104, 94, 26], [-140, 80, 22]) +
        spray(128, 92, [50, 68, 22], [112, 60, 22], [150, 92, 24]),
    ],
  ),
};

const twig = 'M-5 0V-70H5V0z';
const barb = place(box(9, 30, 4), 10, -50, 48) + place(box(9, 30, 4), -10, -50, -48);

export const SEASONS = {
  spring: season(
    '春',
    ['#7fd957', spray(0, 68, [-52, 80, 34], [50, 80, 34]) + place(twig, 0, 68)],
    ['#ff7fae', 'M-22 -62L0 -40L4 -70L26 -44L50 -60C58 -10 36 14 8 14C-24 12 -38 -16 -22 -62z'],
    ['#ffc2d8', spray(8, 14, [2, 84, 46])],
  ),
  summer: season('夏', ['#ffa41c', wheel(12, 'M-11 -44L0 -72L11 -44z')], ['#ffd83d', disc(40)]),
  autumn: season(
    '秋',
    [
      '#ff8033',
      spray(
        0,
        26,
        [14, 100, 44],
        [-28, 84, 38],
        [56, 84, 38],
        [-74, 66, 30],
        [102, 62, 30],
        [194, 48, 9],
      ),
    ],
    ['#ffd08a', spray(0, 26, [14, 76, 6], [-28, 60, 6], [56, 60, 6])],
  ),
  winter: season('冬', ['#cdeeff', wheel(6, twig + barb) + disc(17)], [NIGHT, disc(8)]),
};
