import { GRAVITY, halfOf, type Gravity, type Pass } from './gravity.js';
import type { Cell } from './types.js';

export const EMPTY = 0;
/** What lies beyond the ring, and a stone. */
export const WALL = -1;

/** Spots whose tiles settle together, from the end at which they come to rest. */
export type Run = number[];

export interface GridRules {
  rows: number;
  columns: number;
  gravity: Gravity;
  paths?: boolean;
}

/**
 * What never changes in a round: size, holes, the runs that gravity works on, and the path rule.
 * A *spot* is an index into one flat array that holds the board, the ring and a wall round both,
 * so that a walk in any direction ends without a bounds check.
 */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  /** The step from one row to the next. Both sides share one column of wall. */
  readonly stride: number;
  /** For each pass of gravity, the run to which each spot belongs. */
  readonly passes: Run[][];
  /** Whether two tiles need a path between them to link. */
  readonly needsPaths: boolean;

  /** `places` is true for every cell but the holes. */
  constructor({ rows, columns, gravity, paths = true }: GridRules, places: boolean[]) {
    this.needsPaths = paths;
    this.rows = rows;
    this.columns = columns;
    this.stride = columns + 3;
    this.passes = GRAVITY[gravity].map((pass) => this.#cutIntoRuns(pass, places));
  }

  spot(row: number, column: number): number {
    return (row + 2) * this.stride + column + 2;
  }

  /** The spot of the `index`th cell, counting row by row. */
  spotOfIndex(index: number): number {
    return this.spot(Math.floor(index / this.columns), index % this.columns);
  }

  cell(spot: number): Cell {
    return [Math.floor(spot / this.stride) - 2, (spot % this.stride) - 2];
  }

  contains(row: number, column: number): boolean {
    return row >>> 0 === row && column >>> 0 === column && row < this.rows && column < this.columns;
  }

  emptySpots(): Int16Array {
    const spots = new Int16Array((this.rows + 4) * this.stride).fill(WALL);
    for (let row = -1; row <= this.rows; row++) {
      spots.fill(EMPTY, this.spot(row, -1), this.spot(row, this.columns) + 1);
    }
    return spots;
  }

  #cutIntoRuns({ vertical, pull }: Pass, places: boolean[]): Run[] {
    const { rows, columns } = this;
    const [lines, length] = vertical ? [columns, rows] : [rows, columns];
    const runs = new Array<Run>((rows + 4) * this.stride);
    for (let line = 0; line < lines; line++) {
      let run: Run = [];
      let previous = 0;
      for (let step = 0; step < length; step++) {
        const row = vertical ? step : line;
        const column = vertical ? line : step;
        const isPlace = places[row * columns + column];
        const direction = isPlace ? pull(halfOf(step, length), halfOf(line, lines)) : 0;
        if (direction !== previous) run = [];
        previous = direction;
        const spot = this.spot(row, column);
        if (direction > 0) run.unshift(spot);
        else if (direction < 0) run.push(spot);
        runs[spot] = run;
      }
    }
    return runs;
  }
}
