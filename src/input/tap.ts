// Whether a finger has tapped, from its history alone.
import { distance, type Point } from '../point.js';

/** Where a finger was at one time: on the screen, and on the thing that it touched. */
export interface Sample {
  screen: Point;
  spot: Point;
}

export interface Finger {
  /** What it pressed, measured as its spots are. */
  tile: { left: number; top: number; right: number; bottom: number };
  path: Sample[];
  /** The paths of other fingers, for as long as this one was down. */
  others: Sample[][];
  /** The browser was scrolling or zooming as it lifted, for this finger or for another. */
  isBrowserBusy: boolean;
}

/** So far a pointer may travel, also past a tile's edge, and still mean what it pressed. */
export const SLIP_PIXELS = 16;
/** A slip drags the page a little before the finger lifts. More than this is scrolling. */
const PAGE_PIXELS = 10;

/** A page that scrolls or zooms keeps the same spot under a finger that moves. */
function carriesPage([first, ...later]: Sample[]): boolean {
  const offsetOf = ({ screen, spot }: Sample): Point => [screen[0] - spot[0], screen[1] - spot[1]];
  return later.some((sample) => distance(offsetOf(sample), offsetOf(first)) > PAGE_PIXELS);
}

/** A lone, still finger on a moving page has only stopped its glide. */
const stopsGlide = ({ path, others, isBrowserBusy }: Finger): boolean =>
  isBrowserBusy && others.length === 0 && distance(path[0].screen, path.at(-1)!.screen) === 0;

/** It has, if it kept to its tile and the page kept still. Other fingers count only by moving the page. */
export function isTap(finger: Finger): boolean {
  const { tile, path, others } = finger;
  const keepsToTile = ({ screen, spot: [x, y] }: Sample): boolean =>
    distance(screen, path[0].screen) <= SLIP_PIXELS ||
    (x >= tile.left && x <= tile.right && y >= tile.top && y <= tile.bottom);
  return path.every(keepsToTile) && ![path, ...others].some(carriesPage) && !stopsGlide(finger);
}
