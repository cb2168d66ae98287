import { PATHS, VIEW_BOX } from './art.generated.js';

export interface Drawing {
  name: string;
  viewBox: string;
  /** Bottom first. */
  paths: [fill: string, d: string][];
}

const drawing = (name: string): Drawing => ({ name, viewBox: VIEW_BOX, paths: PATHS[name] });

/** The most distinct come first: small games deal only those. */
const SINGLES = [
  'red dragon',
  '1 of dots',
  '1 of bamboo',
  'east wind',
  'white dragon',
  '3 of dots',
  '2 of bamboo',
  '1 of characters',
  'green dragon',
  '5 of dots',
  '8 of bamboo',
  '2 of dots',
  'north wind',
  '5 of bamboo',
  '9 of dots',
  '4 of characters',
  '3 of bamboo',
  '6 of dots',
  '9 of bamboo',
  'west wind',
  '8 of characters',
  '4 of dots',
  '4 of bamboo',
  '8 of dots',
  '5 of characters',
  '7 of bamboo',
  'south wind',
  '7 of dots',
  '7 of characters',
  '6 of bamboo',
  '3 of characters',
  '9 of characters',
  '6 of characters',
  '2 of characters',
];

/** The 36 kinds. The four drawings of a list are one kind, and match each other. */
export const faces: (Drawing | Drawing[])[] = [
  ...SINGLES.map(drawing),
  ['plum blossom', 'orchid', 'chrysanthemum', 'bamboo flower'].map(drawing),
  ['spring', 'summer', 'autumn', 'winter'].map(drawing),
];
