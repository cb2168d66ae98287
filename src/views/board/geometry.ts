import { cellAt, isSameCell } from '../../engine/cell.js';
import type { Cell } from '../../engine/types.js';
import type { Point } from '../../point.js';
import type { Fit } from './fit.js';

/** The row and column in which a cell of the board is shown. */
export function toScreen(cell: Cell, { turned, order, columns }: Fit): Cell {
  const index = order?.findIndex((each) => isSameCell(each, cell));
  if (index !== undefined) return cellAt(Math.max(index, 0), columns);
  return turned ? [cell[1], cell[0]] : cell;
}

/** The board's cell that is shown there. Past the end of a short last row, it is the last cell. */
export function fromScreen([row, column]: Cell, { turned, order, columns }: Fit): Cell {
  if (order) return order[Math.min(row * columns + column, order.length - 1)];
  return turned ? [column, row] : [row, column];
}

export function countCells({ order, rows, columns }: Fit): number {
  return order?.length ?? rows * columns;
}

/** The nearest point that is at least this far inside the board's edges. */
export function keptInside([x, y]: Point, [across, down]: Point, fit: Fit): Point {
  const within = (at: number, margin: number, size: number): number =>
    Math.min(Math.max(at, margin - fit.ring), size + fit.ring - margin);
  return [within(x, across, fit.columns * fit.width), within(y, down, fit.rows * fit.height)];
}

/** The middle of a cell, in pixels from the board's corner. The ring is thinner than a cell. */
export function centreOf(cell: Cell, fit: Fit): Point {
  const [row, column] = toScreen(cell, fit);
  const along = (index: number, count: number, size: number): number =>
    Math.min(Math.max((index + 0.5) * size, -fit.ring / 2), count * size + fit.ring / 2);
  return [along(column, fit.columns, fit.width), along(row, fit.rows, fit.height)];
}
