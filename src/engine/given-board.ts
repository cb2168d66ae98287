import { OptionError } from './errors.js';
import { obstaclesOf, outline } from './layout.js';

const MAX_FACE = 1_000_000;

interface GivenBoard {
  board: number[][];
  pairs: number;
  kinds: number;
}

/** A copy of a position that the caller drew, with its counts. Throws if it cannot be played. */
export function checkGivenBoard(
  rows: number[][],
  columns: number,
  layout: string,
  twoFaced: ReadonlySet<number>,
): GivenBoard {
  const refuse = (expected: string): never => {
    throw new OptionError('board', rows, expected);
  };
  const places = outline(layout, rows.length, columns);
  const counts = new Map<number, number>();
  let tiles = 0;
  const board = [...rows].map((faces, row) => {
    if (!Array.isArray(faces) || faces.length !== columns) {
      refuse(`${columns} cells in every row, unlike row ${row}`);
    }
    return [...faces].map((face, column) => {
      if (face === 0) return 0;
      const where = `row ${row}, column ${column}`;
      const isFace = Number.isInteger(face) && (face > 0 || twoFaced.has(-face));
      if (!isFace || Math.abs(face) > MAX_FACE) refuse(`a face from 1 to ${MAX_FACE} at ${where}`);
      if (!places[row * columns + column])
        refuse(`no tile in the layout's stone or hole at ${where}`);
      counts.set(face, (counts.get(face) ?? 0) + 1);
      tiles++;
      return face;
    });
  });
  for (const [row, column] of obstaclesOf(layout, columns, places).ice) {
    if (!board[row][column]) refuse(`a tile under the ice at row ${row}, column ${column}`);
  }
  let kinds = 0;
  for (const [face, count] of counts) {
    const pairsUp = twoFaced.has(Math.abs(face)) ? count === counts.get(-face) : !(count % 2);
    if (!pairsUp) refuse(`faces that pair up, but face ${face} has one left over`);
    if (face > 0) kinds++;
  }
  return { board, pairs: tiles / 2, kinds: Math.max(kinds, 1) };
}
