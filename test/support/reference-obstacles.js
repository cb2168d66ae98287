// Stones, ice, jams and `paths`, written from the docs and not from the engine.
// A position is `{board, stones, ice, holes}`, the last three as lists of cells, row by row.
import { afterRemoval, faceAt, facesMatch, matchingPairs } from './reference.js';
import { occupiedCells, searchPath } from './reference.js';

const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
export const isAmong = (cells, cell) => cells.some((other) => distance(other, cell) === 0);
const mapCells = (board, make) =>
  board.map((faces, row) => faces.map((face, column) => make(face, [row, column])));

/** The position that a dealt or given board starts in, under these options. */
export function startingPosition(board, { layout, board: given }) {
  const marks = layout.includes('#') ? layout.toUpperCase().split('/') : [];
  const where = (test) =>
    occupiedCells(mapCells(board, (face, [row, column]) => test(marks[row]?.[column], face)));
  return {
    board,
    stones: where((mark) => mark === 'X'),
    ice: where((mark, face) => mark === '*' && face !== 0),
    holes: where((mark, face) => (given ? mark === '.' : mark !== 'X' && face === 0)),
  };
}

/** The board as a path sees it: a stone is in the way, as a tile is. */
export const withStones = ({ board, stones }) =>
  mapCells(board, (face, cell) => (isAmong(stones, cell) ? Infinity : face));

/** Says of two tiles whether they could go, if they matched. */
function linkTest(position, { paths = true }) {
  const blocked = withStones(position);
  const isFree = (cell) => !isAmong(position.ice, cell);
  return (a, b) => isFree(a) && isFree(b) && (!paths || searchPath(blocked, a, b) !== null);
}

export function canMatch(position, a, b, rules) {
  return facesMatch(position.board, a, b, rules.twoFaced) && linkTest(position, rules)(a, b);
}

export function movesIn(position, rules) {
  const links = linkTest(position, rules);
  return matchingPairs(position.board, rules.twoFaced).filter((pair) => links(...pair));
}

export function isDeadEnd(position, rules) {
  const links = linkTest(position, rules);
  return !matchingPairs(position.board, rules.twoFaced).some((pair) => links(...pair));
}

export function isJammed(position, rules) {
  const tiles = occupiedCells(position.board);
  const links = linkTest(position, rules);
  return tiles.length > 0 && !tiles.some((a, i) => tiles.slice(0, i).some((b) => links(a, b)));
}

/** To the tiles that slide, stones and ice are as holes. */
function settle(position, gravity) {
  const { board, stones, ice, holes } = position;
  const fixed = [...holes, ...stones, ...ice];
  const barred = mapCells(board, (_, cell) => isAmong(fixed, cell));
  const slid = afterRemoval(board, ice, gravity, barred);
  for (const [row, column] of ice) slid[row][column] = faceAt(board, [row, column]);
  return { ...position, board: slid };
}

/** The position without the tiles in two cells. `unjammed` says whether that led to a jam. */
export function afterPair(position, cells, rules) {
  const board = mapCells(position.board, (face, cell) => (isAmong(cells, cell) ? 0 : face));
  const ice = position.ice.filter((cell) => cells.every((gone) => distance(cell, gone) > 1));
  const next = settle({ ...position, board, ice, unjammed: false }, rules.gravity);
  if (!isJammed(next, rules)) return next;
  return settle({ ...next, stones: [], ice: [], unjammed: true }, rules.gravity);
}

/** Whether `moves` are all legal, one after another, and leave no tile. */
export function clearsPosition(position, moves, rules) {
  for (const move of moves) {
    if (!canMatch(position, ...move, rules)) return false;
    position = afterPair(position, move, rules);
  }
  return occupiedCells(position.board).length === 0;
}
