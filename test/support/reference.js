// The rules written a second time, as plainly as possible, to check the engine against.
// It shares no code with the engine, and imports nothing, so browsers can load it too.

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Breadth-first search, cell by cell: every cell of a shortest path within `mostTurns`, or null. */
export function searchPath(board, from, to, mostTurns = 2) {
  const rows = board.length;
  const columns = board[0].length;
  // By cell and direction: 1 + the fewest turns with which it has been reached.
  const seen = new Uint8Array((rows + 2) * (columns + 2) * 4);
  const queue = [{ row: from[0], column: from[1], direction: -1, turns: 0, previous: null }];
  for (let head = 0; head < queue.length; head++) {
    const previous = queue[head];
    for (let direction = 0; direction < 4; direction++) {
      const row = previous.row + STEPS[direction][0];
      const column = previous.column + STEPS[direction][1];
      const turned = previous.direction >= 0 && previous.direction !== direction;
      const turns = previous.turns + (turned ? 1 : 0);
      if (turns > mostTurns || row < -1 || row > rows || column < -1 || column > columns) continue;
      if (row === to[0] && column === to[1]) return trace({ row, column, previous });
      const inside = row >= 0 && row < rows && column >= 0 && column < columns;
      if (inside && board[row][column] !== 0) continue;
      const state = ((row + 1) * (columns + 2) + column + 1) * 4 + direction;
      if (seen[state] !== 0 && seen[state] <= turns + 1) continue;
      seen[state] = turns + 1;
      queue.push({ row, column, direction, turns, previous });
    }
  }
  return null;
}

function trace(last) {
  const path = [];
  for (let step = last; step; step = step.previous) path.push([step.row, step.column]);
  return path.reverse();
}

/** The `turns` and `cells` of the path with the fewest turns, then the fewest cells; or null. */
export function bestPathSize(board, from, to) {
  for (let turns = 0; turns <= 2; turns++) {
    const path = searchPath(board, from, to, turns);
    if (path) return { turns, cells: path.length };
  }
  return null;
}

export const faceAt = (board, [row, column]) => board[row]?.[column] ?? 0;

export function facesMatch(board, a, b, twoFaced = []) {
  const face = faceAt(board, a);
  if (face === 0 || (a[0] === b[0] && a[1] === b[1])) return false;
  return faceAt(board, b) === (twoFaced.includes(Math.abs(face)) ? -face : face);
}

export function isLegal(board, a, b, twoFaced) {
  return facesMatch(board, a, b, twoFaced) && searchPath(board, a, b) !== null;
}

export function occupiedCells(board) {
  const cells = [];
  board.forEach((faces, row) => faces.forEach((face, column) => face && cells.push([row, column])));
  return cells;
}

/** Every two tiles whose faces match, once. */
export function matchingPairs(board, twoFaced) {
  const byKind = new Map();
  const pairs = [];
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      const kind = Math.abs(board[row][column]);
      if (kind === 0) continue;
      if (!byKind.has(kind)) byKind.set(kind, []);
      const cell = [row, column];
      for (const other of byKind.get(kind)) {
        if (facesMatch(board, other, cell, twoFaced)) pairs.push([other, cell]);
      }
      byKind.get(kind).push(cell);
    }
  }
  return pairs;
}

export function legalMoves(board, twoFaced) {
  return matchingPairs(board, twoFaced).filter(([a, b]) => searchPath(board, a, b));
}

const [UP, RIGHT, DOWN, LEFT] = STEPS;

/** For each pass of a mode, the way a tile slides, given whether it is in the top and left halves. */
const SLIDES = {
  none: [],
  down: [() => DOWN],
  up: [() => UP],
  left: [() => LEFT],
  right: [() => RIGHT],
  'horizontal-in': [(top, left) => (left ? RIGHT : LEFT)],
  'horizontal-out': [(top, left) => (left ? LEFT : RIGHT)],
  'vertical-in': [(top) => (top ? DOWN : UP)],
  'vertical-out': [(top) => (top ? UP : DOWN)],
  'horizontal-shear': [(top) => (top ? LEFT : RIGHT)],
  'vertical-shear': [(top, left) => (left ? DOWN : UP)],
};
SLIDES.in = [...SLIDES['vertical-in'], ...SLIDES['horizontal-in']];
SLIDES.out = [...SLIDES['vertical-out'], ...SLIDES['horizontal-out']];

export const GRAVITIES = Object.keys(SLIDES);

/** Moves tiles one cell at a time until none can go on. Says whether any moved. */
function slideAll(board, slide, holes) {
  const [halfDown, halfAcross] = [Math.floor(board.length / 2), Math.floor(board[0].length / 2)];
  const wayAt = (row, column) => slide(row < halfDown, column < halfAcross);
  let moved = false;
  for (let moving = true; moving; moved ||= moving) {
    moving = false;
    for (let row = 0; row < board.length; row++) {
      for (let column = 0; column < board[0].length; column++) {
        if (board[row][column] === 0) continue;
        const way = wayAt(row, column);
        const toRow = row + way[0];
        const toColumn = column + way[1];
        if (board[toRow]?.[toColumn] !== 0 || holes?.[toRow][toColumn]) continue;
        if (wayAt(toRow, toColumn) !== way) continue;
        board[toRow][toColumn] = board[row][column];
        board[row][column] = 0;
        moving = true;
      }
    }
  }
  return moved;
}

/** On a fresh deal, every cell without a tile is a hole. */
export const holesOf = (freshBoard) => freshBoard.map((faces) => faces.map((face) => face === 0));

/** A new board, without the tiles in the two cells and with the rest settled. */
export function afterRemoval(board, cells, gravity = 'none', holes = undefined) {
  const next = board.map((faces) => [...faces]);
  for (const [row, column] of cells) next[row][column] = 0;
  while (SLIDES[gravity].map((slide) => slideAll(next, slide, holes)).includes(true));
  return next;
}

/** Whether `moves` are all legal, one after another, and leave no tile. */
export function clears(board, moves, { gravity, holes, twoFaced } = {}) {
  for (const move of moves) {
    if (!isLegal(board, ...move, twoFaced)) return false;
    board = afterRemoval(board, move, gravity, holes);
  }
  return occupiedCells(board).length === 0;
}

/** Whether two boards hold the same faces over the same occupied cells, in any order. */
export function isPermutation(before, after) {
  const summary = (board) => `${occupiedCells(board).join(' ')} ${board.flat().sort()}`;
  return summary(before) === summary(after);
}

/** A seeded source of whole numbers below a limit, unlike the engine's. */
export function randomSource(seed) {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 0) % 2147483646 || 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** A random one of `moves`. They are sorted first, so that their order does not matter. */
export function pickMove(moves, random) {
  const names = moves.map(([a, b]) => [`${a[0]},${a[1]}`, `${b[0]},${b[1]}`].sort().join(' '));
  return moves[names.indexOf([...names].sort()[random(names.length)])];
}

/** Makes up to `count` random legal moves in a game. */
export function playAtRandom(game, count, random) {
  for (let made = 0; made < count; made++) {
    const moves = game.moves();
    if (moves.length === 0) break;
    game.match(...pickMove(moves, random));
  }
  return game;
}

/** Makes the hinted move until there is none. Says whether that wins. */
export function followHints(game) {
  for (let move = game.hint(); move; move = game.hint()) {
    if (!game.match(...move)) throw new Error(`The hint ${move} is illegal`);
  }
  return game.status === 'won';
}
