// The dots and the bamboo, in their traditional places and colours, on a face of 200 by 240.
import { box, cutOut, disc, hole, leaf, petal, place, times, wheel } from './shapes.mjs';

export const RED = '#c81e28';
export const GREEN = '#0b7a43';
export const BLUE = '#17357f';
export const GOLD = '#eda412';
export const IVORY = '#fffaf0';

const INKS = { r: RED, g: GREEN, b: BLUE };

/** One path for each ink, from marks such as `r100,120`: an ink, a place, and perhaps a tilt. */
function arrange(shape, marks) {
  const paths = {};
  for (const mark of marks.split(' ')) {
    const ink = INKS[mark[0]];
    paths[ink] = (paths[ink] ?? '') + place(shape, ...mark.slice(1).split(',').map(Number));
  }
  return Object.entries(paths);
}

/** A coin is mostly ink, so that it stays one round spot when it is six pixels wide. */
function coin(radius) {
  const part = (share) => Math.round(radius * share);
  const middle =
    radius < 40
      ? disc(part(0.5)) + hole(part(0.15))
      : wheel(8, petal(part(0.6), part(0.34))) + hole(part(0.13));
  return disc(radius) + hole(part(radius < 40 ? 0.66 : 0.72)) + middle;
}

const greatCoin = [
  [GREEN, disc(96) + wheel(16, hole(7, 0, -81)) + hole(67)],
  [BLUE, disc(61) + hole(53)],
  [RED, wheel(8, petal(48, 26))],
  [IVORY, disc(16)],
  [GOLD, disc(11)],
].map(([ink, shape]) => [ink, place(shape, 100, 120)]);

export const DOTS = [
  greatCoin,
  arrange(coin(54), 'g100,61 b100,179'),
  arrange(coin(40), 'b42,46 r100,120 g158,194'),
  arrange(coin(43), 'b51,62 g149,62 g51,178 b149,178'),
  arrange(coin(37), 'b42,46 g158,46 r100,120 g42,194 b158,194'),
  arrange(coin(34), 'g60,36 g140,36 r60,132 r140,132 r60,204 r140,204'),
  arrange(coin(29), 'g37,31 g100,55 g163,79 r65,147 r135,147 r65,209 r135,209'),
  arrange(coin(28), 'b64,30 b136,30 b64,90 b136,90 b64,150 b136,150 b64,210 b136,210'),
  arrange(coin(31), 'b33,40 b100,40 b167,40 r33,120 r100,120 r167,120 g33,200 g100,200 g167,200'),
];

/** A cane with a knot at each end and in the middle, and a groove between them. */
function cane(length, width) {
  const knot = width * 0.36;
  const reach = (length - knot) / 2;
  const groove = cutOut(box(4, reach - knot - 4, 2));
  return (
    box(width * 0.66, length - knot, 1) +
    times(3, (i) => place(box(width, knot, knot / 2), 0, (i - 1) * reach)) +
    times(2, (i) => place(groove, 0, (i - 0.5) * reach))
  );
}

const TAIL = [
  [168, 104],
  [146, 124],
  [124, 112],
  [102, 92],
];
const feathers = (draw) =>
  TAIL.map(([degrees, length]) => place(draw(length), 100, 122, degrees)).join('');

/** The one of bamboo is a bird. */
const bird = [
  [GREEN, feathers((length) => petal(length, 34)) + place(cane(86, 26), 48, 196, 82)],
  [IVORY, feathers((length) => disc(11, 0, 18 - length))],
  [
    RED,
    feathers((length) => disc(7, 0, 18 - length)) +
      times(3, (i) => place(petal(32, 12), 56, 36, 28 * i - 8)) +
      'M34 44L4 58L36 64zM58 140h8l-10 48h-8zM78 140h8l-10 46h-8z',
  ],
  [
    GREEN,
    'M28 54C28 24 76 20 79 52C80 70 100 72 116 90Q134 110 128 136C100 160 48 156 34 122C24 98 44 84 40 74Q28 68 28 54z',
  ],
  [IVORY, place(leaf(104, 54, 8), 54, 98, 106) + disc(9, 50, 50)],
  [
    BLUE,
    times(3, (i) => place(leaf(112 - 16 * i, 24, -8), 60, 100, 82 + 18 * i)) + disc(5, 49, 50),
  ],
];

const LONG = cane(108, 44);
const SHORT = cane(72, 40);

export const BAMBOO = [
  bird,
  arrange(LONG, 'b100,60 g100,180'),
  arrange(LONG, 'b100,60 g48,180 g152,180'),
  arrange(LONG, 'b54,60 g146,60 g54,180 b146,180'),
  arrange(LONG, 'g32,60 b168,60 r100,120 b32,180 g168,180'),
  arrange(LONG, 'g34,60 g100,60 g166,60 b34,180 b100,180 b166,180'),
  arrange(SHORT, 'r100,38 g34,120 b100,120 g166,120 g34,202 b100,202 g166,202'),
  arrange(
    cane(104, 34),
    'g20,58 g69,62,32 g131,62,-32 g180,58 b20,182 b69,178,-32 b131,178,32 b180,182',
  ),
  arrange(SHORT, 'g34,38 r100,38 b166,38 g34,120 r100,120 b166,120 g34,202 r100,202 b166,202'),
];
