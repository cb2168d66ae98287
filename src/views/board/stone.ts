import type { Drawing } from '../../tiles/face.js';
import { picture } from './picture.js';

/** A boulder: its shadow, body, lit and shaded facets, and cracks. */
const STONE: Drawing = {
  viewBox: '0 0 32 32',
  paths: [
    ['#23272f', 'M9 0h13l8 6 2 13-2 10-7 3H8l-7-4-1-11L2 6z'],
    ['#7c8490', 'M9 1h13l7 6 2 12-2 9-6 2H8l-6-3-1-10L3 7z'],
    ['#b4bcc6', 'M9 1h13l7 6-7 3-12 1-9 6L3 7z'],
    ['#99a1ad', 'M10 11l12-1 3 11-8 4-9-3z'],
    ['#59606c', 'M29 7l2 12-2 9-6 2H8l-6-3 6-5 9 3 8-4-3-11z'],
    ['#3c424d', 'M17 1l-3 5 3 4-2 6 4-6-3-4zM2 20l6 1 4 5-5-4z'],
  ],
};

export function stoneElement(): Element {
  const stone = picture(STONE);
  stone.setAttribute('preserveAspectRatio', 'none');
  return stone;
}
