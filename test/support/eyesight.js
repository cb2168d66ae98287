// How different small pictures look at a glance, with and without colour blindness.

/** In linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  'full colour vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** From linear RGB to XYZ, scaled so that white is 1, 1, 1. */
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

/** The side of a picture in a cell of 31 px. */
const SIDE = 24;

const apply = (matrix, [r, g, b]) => matrix.map(([x, y, z]) => x * r + y * g + z * b);
const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

function toLab(rgb) {
  const shown = rgb.map((value) => Math.max(0, Math.min(1, value)));
  const [x, y, z] = apply(TO_XYZ, shown).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Runs in the page: the pixels of each picture on a cream tile. */
function rasterise({ pictures, viewBox, side }) {
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  const grid = Number(viewBox.split(' ')[2]);
  context.scale(side / grid, side / grid);
  return pictures.map((layers) => {
    context.fillStyle = '#fff8e7';
    context.fillRect(0, 0, grid, grid);
    for (const [colour, path] of layers) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
    return context.getImageData(0, 0, side, side).data.join();
  });
}

/** A glance takes in no fine detail, so each square of four pixels becomes one colour. */
function glance(bytes, vision) {
  const colours = [];
  for (let y = 0; y < SIDE; y += 2) {
    for (let x = 0; x < SIDE; x += 2) {
      const square = [0, 1, SIDE, SIDE + 1].map((step) => 4 * (y * SIDE + x + step));
      const mean = (channel) =>
        square.reduce((sum, at) => sum + linear(bytes[at + channel]) / 4, 0);
      colours.push(...toLab(apply(vision, [0, 1, 2].map(mean))));
    }
  }
  return colours;
}

/** The root mean square of the CIE76 colour differences between two pictures. */
const distance = (one, other) =>
  Math.sqrt(one.reduce((sum, value, i) => sum + (value - other[i]) ** 2, 0) / (one.length / 3));

/** Every pair of `pictures` (layers by name) under every vision, the closest first. */
export async function closestPairs(tab, pictures, viewBox) {
  const names = Object.keys(pictures);
  const pixels = await tab.evaluate(rasterise, {
    pictures: Object.values(pictures),
    viewBox,
    side: SIDE,
  });
  return Object.entries(VISIONS)
    .flatMap(([vision, matrix]) => {
      const seen = pixels.map((bytes) => glance(bytes.split(',').map(Number), matrix));
      return seen.flatMap((one, i) =>
        seen.slice(0, i).map((other, j) => ({
          pair: `${names[j]} and ${names[i]}`,
          vision,
          distance: distance(one, other),
        })),
      );
    })
    .sort((a, b) => a.distance - b.distance);
}

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const rgb = digits.match(/\w\w/g).map((byte) => linear(parseInt(byte, 16)));
  return apply(TO_XYZ, rgb)[1];
}

/** The contrast ratio of two colours such as `#fff`, as WCAG defines it. */
export function contrast(...colours) {
  const lights = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}
