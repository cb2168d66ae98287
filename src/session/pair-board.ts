import { countPlaces, MAX_SIDE, outline } from '../engine/layout.js';
import type { GameOptions } from '../engine/options.js';
import { isShape } from '../engine/shapes.js';

/** Whether the owner has left the size of the board, or one side of it, to the word list. */
export function isSizeOpen({ rows, columns, layout, board }: GameOptions): boolean {
  return !board && !(rows && columns) && isShape(layout ?? 'rectangle');
}

function sidesFor(cells: number, { rows, columns }: GameOptions): [rows: number, columns: number] {
  const toHold = (side: number): number => Math.min(Math.ceil(cells / side), MAX_SIDE);
  // Words are wide, so the longer side is the upright one.
  const down = rows ?? toHold(columns ?? Math.sqrt(cells));
  return [down, columns ?? toHold(down)];
}

/** The smallest near-square board that shows each of `pairs` once, or the largest there can be. */
export function boardForPairs(pairs: number, options: GameOptions): GameOptions {
  let tiles = 2 * pairs;
  for (let cells = tiles; ;) {
    const [rows, columns] = sidesFor(cells, options);
    const places = outline(options.layout ?? 'rectangle', rows, columns);
    const spare = countPlaces(places) - tiles;
    if (spare > 0) {
      // The spare places become holes, at both ends of the last row that has tiles.
      const lines = [...Array(rows).keys()].map((row) => {
        const line = places.slice(row * columns, (row + 1) * columns);
        let skip = (countPlaces(line) - tiles) >> 1;
        return line.map((place) => (place && skip-- <= 0 && tiles-- > 0 ? '#' : '.')).join('');
      });
      return { layout: lines.join('/') };
    }
    if (spare === 0 || places.length < cells) return { rows, columns };
    cells = places.length + 1;
  }
}
