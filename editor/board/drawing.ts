// A `layout` drawing as a grid of marks.
import { Game, type GameOptions } from '../../src/engine/index.js';
import type { Settings } from '../../kit/settings/index.js';

/** A tile, a hole, a stone and a tile under ice. */
export const MARKS = ['#', '.', 'X', '*'] as const;
export type Mark = (typeof MARKS)[number];
export type Grid = Mark[][];

export const MAX_SIDE = 50;

export const isDrawing = (layout = ''): boolean => /^[#.x*/\s]+$/i.test(layout);

export function toGrid(drawing: string): Grid {
  const rows = drawing.toUpperCase().split(/[/\n]/);
  const grid = rows.map((row) => [...row.replace(/\s/g, '')] as Mark[]).filter((row) => row.length);
  return resize(grid, grid.length, Math.max(...grid.map((row) => row.length)), '.');
}

export const toDrawing = (grid: Grid): string => grid.map((row) => row.join('')).join('/');

export function resize(grid: Grid, rows: number, columns: number, fill: Mark = '#'): Grid {
  const count = (length: number): number[] => [
    ...Array(Math.min(Math.max(length, 1), MAX_SIDE)).keys(),
  ];
  return count(rows).map((row) => count(columns).map((column) => grid[row]?.[column] ?? fill));
}

/** The board that these settings deal, as a drawing to paint on. */
export function drawingOf({ rows, columns, layout }: Settings): string {
  const options = {
    rows: Number(rows) || undefined,
    columns: Number(columns) || undefined,
    layout,
  };
  let game;
  try {
    game = new Game(options as GameOptions);
  } catch {
    game = new Game();
  }
  return toDrawing(game.board.map((row) => row.map((face) => (face ? '#' : '.'))));
}
