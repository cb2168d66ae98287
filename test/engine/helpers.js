import fc from 'fast-check';
import { Game } from '../../src/engine/index.ts';
import { SHAPE_NAMES } from '../../src/engine/shapes.ts';
import { isJammed, startingPosition } from '../support/reference-obstacles.js';
import { GRAVITIES } from '../support/reference.js';

/** `'ab./.ba'` as rows of faces: `a` is 1, `A` is -1 and `.` is empty. */
export function parse(drawing) {
  const face = (mark) => (mark === '.' ? 0 : (parseInt(mark, 36) - 9) * (mark < 'a' ? -1 : 1));
  return drawing.split('/').map((row) => [...row].map(face));
}

export function draw(board) {
  const letter = (face) => (Math.abs(face) + 9).toString(36);
  const mark = (face) => (face < 0 ? letter(face).toUpperCase() : face ? letter(face) : '.');
  return board.map((faces) => faces.map(mark).join('')).join('/');
}

export const given = (drawing, options) => new Game({ board: parse(drawing), ...options });

/** `'00 12'` as the cells `[0, 0]` and `[1, 2]`. `-` stands for -1. */
export const cells = (text) =>
  text.split(' ').map((cell) => [...cell].map((digit) => (digit === '-' ? -1 : Number(digit))));

export function stateOf(game) {
  const { board, status, score, pairsLeft, elapsed, timeLeft, remaining, options } = game;
  const { record, details, tileIds, obstacles, copies } = game;
  const clock = { elapsed, timeLeft };
  return {
    board,
    status,
    score,
    pairsLeft,
    clock,
    remaining,
    options,
    record,
    details,
    tiles: { tileIds, obstacles, copies },
  };
}

/** Checks a property over the same seeded sample on every run. */
export const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 20261225, numRuns });

export const between = (min, max) => fc.integer({ min, max });

const allowance = fc.constantFrom(0, 1, 3, 'unlimited');

/** Options of a small dealt round, with no stones or ice. */
export const anyOptions = fc.record(
  {
    seed: fc.oneof(fc.nat(), fc.string({ unit: 'binary', minLength: 1 })),
    rows: between(1, 7),
    columns: between(2, 7),
    kinds: between(1, 20),
    round: between(1, 5),
    timeLimit: fc.constantFrom(0, 20, 45.5, 600),
    gravity: fc.constantFrom(...GRAVITIES),
    layout: fc.constantFrom(...SHAPE_NAMES, '##.#/####/.###'),
    scoring: fc.constantFrom('classic', 'combo'),
    autoShuffle: fc.boolean(),
    timeBonus: fc.constantFrom(0, 1.5, 4, 100),
    twoFaced: fc.array(between(1, 8), { maxLength: 5 }),
    hints: allowance,
    shuffles: allowance,
    undos: allowance,
    bombs: allowance,
    freezes: allowance,
  },
  { requiredKeys: ['seed', 'rows', 'columns'] },
);

/** Small drawings with stones and ice, from sparse to crowded. Some start jammed. */
export const anyDrawing = fc
  .tuple(between(1, 6), between(2, 6), fc.constantFrom('######.X*', '###XX', '#**', '##..Xx*'))
  .chain(([rows, columns, marks]) => {
    const unit = fc.noBias(fc.constantFrom(...marks));
    const row = fc.string({ unit, minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .map((rows) => rows.join('/'))
  .filter((drawing) => drawing.split('#').length > 2);

/** By the reference. A twin without stones or ice supplies the cells that get a tile. */
export function startsJammed({ layout, paths }) {
  const twin = layout.replace(/x/gi, '.').replace(/\*/g, '#');
  const { board } = new Game({ layout: twin, seed: 1 });
  return isJammed(startingPosition(board, { layout }), { paths });
}

/** Options of a small dealt round with stones and ice, and every other rule in play. */
export const anyObstacleOptions = fc
  .tuple(anyOptions, anyDrawing, fc.constantFrom(true, true, true, false))
  .map(([options, layout, paths]) => ({ ...options, layout, paths }))
  .filter((options) => !startsJammed(options));

export const anyRules = fc.oneof(anyOptions, anyObstacleOptions);

const cellNumber = ({ options: { rows, columns } }, n) => [n % rows, (n >> 8) % columns];

const nthOf = (list, n) => list[n % list.length];

const PLAYS = {
  match: (game, n) => game.match(...(nthOf(game.moves(), n) ?? [])),
  miss: (game, n) => game.match(cellNumber(game, n), cellNumber(game, n >> 3)),
  bomb: (game, n) => game.bomb(cellNumber(game, n)),
  hint: (game) => game.hint(),
  shuffle: (game) => game.shuffle(),
  undo: (game) => game.undo(),
  freeze: (game) => game.freeze(),
  giveUp: (game, n) => n % 8 === 0 && game.giveUp(),
};

/** A list of things a player might try, legal or not, each after a wait in milliseconds. */
export const anyPlay = (wait = fc.double({ min: 0, max: 6000, noNaN: true })) =>
  fc.array(
    fc.tuple(fc.constantFrom(...Array(6).fill('match'), ...Object.keys(PLAYS)), fc.nat(), wait),
    { maxLength: 50, size: 'max' },
  );

export function play(game, steps) {
  for (const [name, number, wait] of steps) {
    game.advance(wait / 1000);
    PLAYS[name](game, number);
  }
  return game;
}
