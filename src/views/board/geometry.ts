import type { Cell } from '../../engine/types.js';
import type { RenderContext } from '../state.js';

/** A cell's place on the screen. Turning is its own inverse, so this also goes back. */
export function onScreen([row, column]: Cell, turned: boolean): Cell {
  return turned ? [column, row] : [row, column];
}

/** The rows and columns as shown. */
export function sizeOnScreen({ plan, fit }: Pick<RenderContext, 'plan' | 'fit'>): Cell {
  return onScreen([plan.rules.rows, plan.rules.columns], fit.turned);
}

/** The middle of a cell, in pixels from the board's corner. The ring is thinner than a cell. */
export function centreOf(cell: Cell, context: RenderContext): [x: number, y: number] {
  const { turned, width, height, ring } = context.fit;
  const [row, column] = onScreen(cell, turned);
  const [rows, columns] = sizeOnScreen(context);
  const along = (index: number, count: number, size: number): number =>
    Math.min(Math.max((index + 0.5) * size, -ring / 2), count * size + ring / 2);
  return [along(column, columns, width), along(row, rows, height)];
}
