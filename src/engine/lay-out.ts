import { Board } from './board.js';
import { Faces } from './faces.js';
import { Grid, type GridRules } from './grid.js';
import { dealtPlaces, hasObstacles, obstaclesOf } from './layout.js';

interface LayoutRules extends GridRules {
  layout: string;
  board?: number[][];
}

/** The board that a round starts with: tiles on `places`, and the layout's stones and ice. */
export function layOut(rules: LayoutRules, places: boolean[], faces: Faces, settled = true): Board {
  const obstacles = obstaclesOf(rules.layout, rules.columns, places);
  // A stone's cell is no hole: tiles slide through it once the stone has crumbled.
  const cells = places.slice();
  for (const [row, column] of obstacles.stones) cells[row * rules.columns + column] = true;
  const board = new Board(new Grid(rules, cells), faces, settled);
  board.addObstacles(obstacles);
  return board;
}

export function startsJammed(rules: LayoutRules): boolean {
  const { layout, rows, columns, board } = rules;
  if (!hasObstacles(layout)) return false;
  const places = board?.flat().map(Boolean) ?? dealtPlaces(layout, rows, columns);
  return layOut(rules, places, new Faces([0, ...places.map(Number)], new Set())).isJammed;
}
