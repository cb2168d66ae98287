// Changes to the emoji, so that none fades into a cream or yellow tile, and no two look alike when
// small. Red and green are one colour to many eyes, so neighbours differ in lightness or outline.
import { disc, leaf, place, times } from './shapes.mjs';

const FLIP = 'scale(-1 1)';

/** Pairs of colours such as `f33>e12`, each the emoji's own and then ours. */
const recolour = (pairs) =>
  Object.fromEntries(pairs.split(' ').map((pair) => pair.split('>').map((hex) => `#${hex}`)));

/** The leaves on one side of a stem. */
const sprig = (side) => times(3, (i) => place(leaf(14 - i, 7), 0, 14 - 8 * i, side * (68 - 8 * i)));

/** The grains of an ear of rice hang from a stalk that arches over to the right. */
const GRAINS = [
  [11, 6, 50],
  [15, 4, 85],
  [15, 4, 150],
  [20, 5, 110],
  [20, 6, 175],
  [25, 9, 135],
  [24, 10, 190],
  [28, 15, 160],
  [27, 16, 200],
  [29, 21, 180],
];

/**
 * By emoji: new `colours`, layers `added` on top or `redrawn` in place of its own (on its grid of
 * 32), and a `transform` of the whole.
 */
export const RETOUCHES = {
  strawberry: { colours: recolour('f33>d02 222>fe9 0c6>2a4') },
  banana: {
    redrawn: [
      ['#631', 'M23 1l5-1l1 8h-5zM0 23l4-2v6l-4-1z'],
      ['#d80', 'M24 6h5C37 26 14 37 2 27v-5C13 22 23 17 24 6z'],
      ['#fc1', 'M24 6h3C31 22 16 31 2 25v-3C13 22 23 17 24 6z'],
    ],
  },
  watermelon: { colours: recolour('086>053') },
  mushroom: { colours: recolour('f33>e12 fba>fdc fc7>db9') },
  'kiwi-fruit': { colours: recolour('0c6>6b2 643>532') },
  eggplant: { colours: recolour('84b>629 0c6>4a3') },
  chestnut: { colours: recolour('643>522 ea6>eb8') },
  carrot: { colours: recolour('0c6>173 f83>f71 f62>c40') },
  cherries: { colours: recolour('9c3>582 f33>b02') },
  avocado: { colours: recolour('492>242 086>253 be4>ce6') },
  broccoli: { colours: recolour('0c6>9c4 086>053') },
  pineapple: { colours: recolour('8d3>053 ea6>ea2 d94>630') },
  tangerine: { colours: recolour('0c6>173 f83>f70') },
  pear: { colours: recolour('0c6>542 be4>ac2') },
  'hot-pepper': { colours: recolour('f33>d01 0c6>173') },
  'ear-of-corn': { colours: recolour('086>053 492>273 fd4>fc1 fb4>d80') },
  'red-apple': {
    colours: recolour('f33>c12 0c6>5a2'),
    added: [['#f87', place(leaf(9, 3, -2), 7, 20, 12)]],
  },
  'pea-pod': { colours: recolour('5b5>4a3 263>142 8d5>cf6 7d5>283'), transform: FLIP },
  garlic: { colours: recolour('fc7>859 feb>fef') },
  'bell-pepper': { colours: recolour('be4>263 492>d80 086>fb0') },
  beans: { colours: recolour('954>712') },
  lime: { colours: recolour('492>163 8d3>392 ae4>9d2') },
  coconut: { colours: recolour('643>422 a65>743 ccc>fff 999>dcb') },
  'jack-o-lantern': { colours: recolour('8d3>362 f85>f61') },
  seedling: { colours: recolour('8d3>5b2') },
  lemon: { colours: recolour('8d3>263 fd4>fc0'), transform: FLIP },
  'roasted-sweet-potato': { colours: recolour('f36>927 c14>614 f83>fb3') },
  'leafy-green': { colours: recolour('086>724 8d3>7c3 be4>df8') },
  cucumber: { colours: recolour('492>153 8d3>7c4') },
  melon: {
    redrawn: [
      ['#274', 'M0 10h32a16 16 0 0 1-32 0z'],
      ['#de9', 'M2.5 10h27a13.5 13.5 0 0 1-27 0z'],
      ['#f93', 'M4.5 10h5a6.5 4.5 0 0 0 13 0h5a11.5 11.5 0 0 1-23 0z'],
      ['#fdb', 'M9.5 10h13a6.5 4.5 0 0 1-13 0z'],
      ['#a62', times(3, (i) => disc(1, 13 + 3 * i, 11.5 + (i % 2)))],
    ],
  },
  herb: {
    redrawn: [
      ['#043', place(`M-1 18V-6h2v24z${sprig(-1)}`, 16, 16, 25)],
      ['#175', place(sprig(1) + place(leaf(13, 8), 0, -5), 16, 16, 25)],
    ],
  },
  peach: { colours: recolour('0c6>284 f83>f9b f62>c35') },
  potato: { colours: recolour('ea6>a63 c84>532'), transform: 'rotate(55)' },
  'sheaf-of-rice': {
    redrawn: [
      ['#582', `M5 32Q3 6 15 3l1 2Q6 8 8 32z${place(leaf(22, 6, -4), 7, 32, 32)}`],
      ['#c70', GRAINS.map(([x, y, degrees]) => place(leaf(9, 5), x, y, degrees)).join('')],
    ],
  },

  'cat-face': { colours: recolour('fa3>f92 f83>c50') },
  turtle: { colours: recolour('be4>9c2 086>053') },
  'dog-face': { colours: recolour('eb7>d95 643>422') },
  'monkey-face': { colours: recolour('743>532 d98>eb8') },
  'pig-face': { colours: recolour('f88>fa9 fba>d46 f36>612') },
  'baby-chick': { colours: recolour('fd4>fc1 fb4>e81') },
  whale: { colours: recolour('0ae>25b') },
  crab: { colours: recolour('f33>e21 c14>901') },
  'rabbit-face': { colours: recolour('ccd>a74 bab>632 eee>fff f88>fcc') },
  octopus: { colours: recolour('f33>628 f65>83a f88>d9e f85>a5d') },
  koala: { colours: recolour('999>99b 666>446') },
  sauropod: { colours: recolour('0c6>099 086>056') },
  bat: { colours: recolour('a65>536 643>213') },
  elephant: { colours: recolour('999>69c 666>347 ccc>fff') },
  flamingo: { colours: recolour('d39>a06 f3a>c18 f6c>f3a faf>f9d') },
  parrot: { colours: recolour('f18>e12 0ae>16d fa3>fc1') },
  'mouse-face': { colours: recolour('ccd>556 bab>ccd f88>fbc 222>000') },
  camel: { colours: recolour('ea6>c82 c84>741') },
  bug: { colours: recolour('0c6>8c1 086>252') },
  spider: { colours: recolour('659>223') },
  'cow-face': { colours: recolour('666>222 ccc>ddd fda>c95') },
  snake: { colours: recolour('0c6>173') },
  ant: { colours: recolour('659>b31 536>611') },
};
