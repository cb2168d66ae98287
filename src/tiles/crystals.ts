import {
  bevel,
  brilliant,
  flip,
  gem,
  mirrored,
  move,
  peak,
  points,
  polygon,
  star,
  turn,
  wheel,
  type Outline,
} from './gem.js';

const RUBY = 'fbb f67 e24 b13 802';
const GARNET = 'e78 c24 912 701 401';
const ROSE = 'fde fad f7b d49 a27';
const AMBER = 'fd9 fb4 f82 d51 a30';
const GOLD = 'ffb fe6 fc2 e91 b60';
const PERIDOT = 'efa be5 8c2 591 371';
const EMERALD = 'afc 4d9 1b6 085 053';
const JADE = '6c8 295 074 053 032';
const TEAL = 'aff 4dd 1ab 078 056';
const ICE = 'dff aef 6cf 3ae 17b';
const SAPPHIRE = 'bdf 6af 36e 24b 128';
const AMETHYST = 'ecf c9f 95e 73b 428';
const ONYX = 'aac 668 445 223 112';

const prism = (width: number, top: number, foot: number): Outline =>
  mirrored(0, top, width, top + width * 1.2, width * 0.6, foot);

const rib = (step: number): Outline =>
  move(turn(mirrored(0, -76, 13, -62, 0, 0), step / 17), 0, 40);

const blade = points(0, 0, 0, -52, 40, -28);

/** In the order of sets.ts. The most distinct come first: small games deal only those. */
export const drawCrystals = (): string[] => [
  // diamond
  gem(ICE, brilliant, mirrored(28, -40, 50, -12, 0, 46)),
  // heart
  gem(RUBY, bevel(13), mirrored(0, -28, 16, -44, 35, -44, 50, -26, 48, -1, 0, 47)),
  // star
  gem(GOLD, peak, move(star(5, 52, 25), 0, 4)),
  // emerald
  gem(EMERALD, bevel(13), mirrored(20, -49, 35, -34, 35, 34, 20, 49)),
  // amethyst
  gem(
    AMETHYST,
    bevel(7),
    ...[-0.09, 0.09].map((turns) => move(turn(prism(15, -74, -8), turns), turns * 50, 50)),
  ) + gem(AMETHYST, bevel(9), prism(19, -50, 49)),
  // drop
  gem(SAPPHIRE, brilliant, mirrored(0, -50, 29, -10, 36, 16, 25, 40, 0, 50)),
  // moon
  gem(
    GOLD,
    bevel(6),
    points(
      16,
      -48,
      -4,
      -26,
      -6,
      0,
      12,
      18,
      46,
      16,
      28,
      41,
      -2,
      49,
      -31,
      37,
      -46,
      10,
      -42,
      -20,
      -19,
      -43,
    ),
  ),
  // triangle
  gem(TEAL, bevel(16), mirrored(0, -45, 50, 42)),
  // ring
  gem(GOLD, bevel(5), ...wheel(8, mirrored(13.5, -32, 7.5, -18)).map((link) => move(link, 0, 17))) +
    gem(ROSE, brilliant, mirrored(15, -50, 27, -35, 0, -7)),
  // clover
  gem(
    PERIDOT,
    bevel(7),
    ...wheel(4, turn(mirrored(0, -44, 11, -54, 24, -46, 25, -30, 0, 0), 1 / 8)),
  ),
  // lightning
  gem(AMBER, bevel(6), points(-12, -50, 28, -50, 11, -17, 38, -17, -22, 50, -8, 8, -35, 8)),
  // cross
  gem(TEAL, bevel(10), wheel(4, points(-18, -18, -18, -48, 18, -48)).flat()),
  // circle
  gem(SAPPHIRE, brilliant, polygon(10, 50)),
  // crown
  gem(GOLD, bevel(7), mirrored(0, -44, 20, -6, 50, -32, 38, 40)) +
    gem(RUBY, bevel(5), mirrored(43, 20, 41, 42)),
  // rhombus
  gem(GARNET, peak, mirrored(0, -50, 36, 0, 0, 50)),
  // flower
  gem(ROSE, peak, ...wheel(5, mirrored(0, -50, 17, -43, 20, -27, 0, 0))) +
    gem(GOLD, peak, polygon(5, 15)),
  // sparkle
  gem(AMETHYST, peak, star(4, 50, 19)),
  // hourglass
  gem(
    AMETHYST,
    bevel(9),
    mirrored(38, -49, 38, -34, 0, 4),
    turn(mirrored(38, -49, 38, -34, 0, 4), 0.5),
  ),
  // shield
  gem(GARNET, bevel(9), mirrored(0, -50, 42, -37, 40, 6, 26, 32, 0, 50)) +
    gem(GOLD, peak, move(polygon(4, 20), 0, -4)),
  // leaf
  gem(JADE, peak, turn(mirrored(0, -66, 25, -36, 34, -4, 26, 26, 5, 42, 5, 62), 1 / 8)),
  // arrow
  gem(AMBER, bevel(9), turn(mirrored(0, -50, 46, 4, 17, 4, 17, 49), 1 / 4)),
  // snowflake
  gem(SAPPHIRE, peak, ...wheel(6, mirrored(0, -50, 11, -34, 0, -4))) +
    gem(ICE, peak, polygon(6, 13)),
  // bow
  gem(
    ROSE,
    bevel(8),
    points(-4, 0, 38, -36, 50, -22, 50, 22, 38, 36),
    flip(points(-4, 0, 38, -36, 50, -22, 50, 22, 38, 36)),
  ) + gem(RUBY, peak, polygon(6, 16)),
  // sun
  gem(RUBY, peak, star(12, 50, 32)) + gem(GOLD, brilliant, polygon(8, 27)),
  // key
  gem(
    GOLD,
    bevel(4),
    points(-8, -8, 8, -8, 8, 14, 27, 14, 27, 27, 8, 27, 8, 35, 27, 35, 27, 49, -8, 49),
  ) + gem(EMERALD, brilliant, move(polygon(6, 27), 0, -23)),
  // flame
  gem(
    RUBY,
    bevel(5),
    points(0, -50, 18, -14, 32, -28, 40, 12, 30, 38, 0, 50, -30, 38, -40, 12, -28, -24, -17, -10),
  ) + gem(GOLD, peak, mirrored(0, -14, 22, 20, 16, 38, 0, 45)),
  // cube
  gem(AMBER, bevel(5), ...wheel(3, points(0, 0, -43, -25, 0, -50, 43, -25))),
  // beads
  gem(AMBER, brilliant, ...wheel(3, move(polygon(8, 24), 0, -29)).map((bead) => move(bead, 0, 7))),
  // squares
  gem(AMETHYST, bevel(8), ...wheel(4, points(3, 3, 46, 3, 46, 46, 3, 46))),
  // fan
  gem(GARNET, peak, ...[-2, 0, 2].map(rib)) + gem(ROSE, peak, ...[-1, 1].map(rib)),
  // spade
  gem(ONYX, bevel(6), mirrored(0, -50, 42, -6, 45, 14, 32, 28, 8, 22, 21, 49)),
  // sword
  gem(ICE, peak, turn(mirrored(0, -68, 13, -48, 11, 24), 1 / 8)) +
    gem(AMBER, bevel(4), turn(mirrored(28, 22, 28, 35, 8, 35, 8, 60), 1 / 8)),
  // bell
  gem(RUBY, peak, move(polygon(6, 14), 0, 36)) +
    gem(ICE, bevel(9), mirrored(0, -50, 20, -41, 29, -22, 31, 8, 47, 33)),
  // pinwheel
  gem(AMETHYST, peak, ...wheel(2, blade)) + gem(GOLD, peak, ...wheel(2, turn(blade, 1 / 4))),
  // eye
  gem(ICE, bevel(6), mirrored(0, -33, 28, -24, 50, 0, 28, 24, 0, 33)) +
    gem(ONYX, brilliant, polygon(8, 22)),
  // tree
  gem(AMBER, peak, mirrored(9, 24, 9, 50)) +
    gem(JADE, peak, mirrored(0, -18, 50, 32), mirrored(0, -34, 36, 6), mirrored(0, -50, 22, -20)),
];
