import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../src/engine/index.ts';
import * as reference from '../support/reference.js';
import { between, cells, check, given } from './helpers.js';

const PATHS = [
  ['neighbours', 'aa', '00 01'],
  ['a straight line', 'a/././a', '00 30'],
  ['one turn', 'a../bba', '00 02 12'],
  ['two turns, as a Z', 'ba.bb/bb.ab', '01 02 12 13'],
  ['two turns, as a U', 'bbb/aca/.../bcb/.b.', '10 20 22 12'],
  ['the ring above', 'aba/cbc', '00 -0 -2 02'],
  ['the ring below', 'cbc/aba', '10 20 22 12'],
  ['the ring on the left', 'ac/bb/ac', '00 0- 2- 20'],
  ['the ring on the right', 'ca/bb/ca', '01 02 22 21'],
  ['the shorter of two ways round', '.../aba/.b./...', '10 00 02 12'],
];
for (const [name, drawing, path] of PATHS) {
  test(`links by ${name}`, () => {
    const corners = cells(path);
    assert.deepEqual(given(drawing).link(corners[0], corners.at(-1)), corners);
  });
}

const REFUSALS = [
  ['three turns', 'ab/ba', '00 11'],
  ['an enclosed tile', 'abb/bab/bb.', '00 11'],
  ['different faces', 'ab/ab', '00 01'],
  ['one tile twice', 'aa', '00 00'],
  ['two empty cells', 'aa..', '02 03'],
  ['a tile and an empty cell', 'aa.', '01 02'],
  ['the ring', 'aa', '0- 00'],
  ['a cell past the end of its row', 'ab/ab', '00 05'],
];
for (const [name, drawing, pair] of REFUSALS) {
  test(`refuses ${name}`, () => {
    const game = given(drawing);
    assert.equal(game.link(...cells(pair)), null);
    assert.equal(game.match(...cells(pair)), false);
    assert.deepEqual(game.board, given(drawing).board);
  });
}

test('what is no cell links to nothing', () => {
  const game = given('aa', { bombs: 1 });
  for (const junk of [undefined, null, 1, '01', [], [0], [0, 0.5], [0, NaN], ['0', '1'], {}]) {
    assert.equal(game.link([0, 0], junk), null);
    assert.equal(game.match(junk, [0, 0]), false);
    assert.equal(game.bomb(junk), false);
  }
});

/** Positions of any density, whether or not they can be cleared. */
const anyPosition = fc
  .tuple(between(1, 8), between(1, 9), between(1, 4), between(10, 100), fc.nat())
  .map(([rows, columns, kinds, density, seed]) => {
    const random = reference.randomSource(seed);
    const faces = Array(rows * columns).fill(0);
    const free = [...faces.keys()];
    while (free.length > 1 && free.length * 100 > faces.length * (100 - density)) {
      const kind = 1 + random(kinds);
      for (const face of [kind, kind === 2 ? -2 : kind]) {
        faces[free.splice(random(free.length), 1)] = face;
      }
    }
    const board = Array.from({ length: rows }, () => faces.splice(0, columns));
    return { board, twoFaced: [2] };
  });

/** Walks a path, failing unless each segment is straight and clear. Counts turns and cells. */
function measurePath(board, corners) {
  const walked = [];
  corners.slice(1).forEach(([toRow, toColumn], index) => {
    let [row, column] = corners[index];
    assert.ok((row === toRow) !== (column === toColumn));
    while (row !== toRow || column !== toColumn) {
      walked.push([(row += Math.sign(toRow - row)), (column += Math.sign(toColumn - column))]);
    }
  });
  for (const [row, column] of walked.slice(0, -1)) {
    assert.equal(reference.faceAt(board, [row, column]), 0);
    assert.ok(row >= -1 && row <= board.length && column >= -1 && column <= board[0].length);
  }
  return { turns: corners.length - 2, cells: walked.length + 1 };
}

test('link finds the path with the fewest turns, then cells, exactly when brute force does', () => {
  check(400, anyPosition, ({ board, twoFaced }) => {
    const game = new Game({ board, twoFaced });
    const tiles = reference.occupiedCells(board);
    for (const a of tiles) {
      for (const b of tiles) {
        const path = game.link(a, b);
        const matches = reference.facesMatch(board, a, b, twoFaced);
        const best = matches ? reference.bestPathSize(board, a, b) : null;
        assert.deepEqual(path && measurePath(board, path), best);
        if (path) assert.deepEqual([path[0], path.at(-1)], [a, b]);
      }
    }
  });
});

test('a blocked path has the fewest turns, and exists only for a match that does not link', () => {
  const turnsSeen = new Set();
  check(150, anyPosition, ({ board, twoFaced }) => {
    const game = new Game({ board, twoFaced });
    for (const [a, b] of reference.matchingPairs(board, twoFaced).slice(0, 30)) {
      const path = game.blockedPath(a, b);
      const isBlocked = !game.link(a, b) && reference.searchPath(board, a, b, 100);
      assert.equal(!!path, !!isBlocked);
      if (!path) continue;
      const { turns, cells } = measurePath(board, path);
      assert.deepEqual([path[0], path.at(-1)], [a, b]);
      assert.equal(reference.searchPath(board, a, b, turns - 1), null);
      assert.equal(reference.searchPath(board, a, b, turns).length, cells);
      turnsSeen.add(turns);
    }
  });
  assert.ok(turnsSeen.has(3) && turnsSeen.has(5));
  assert.equal(given('ab/ba').blockedPath([0, 0], [0, 1]), null);
});

test('with paths off, any two matching tiles link, by no turn', () => {
  const game = given('abb/bab/ccb/..b', { paths: false });
  assert.deepEqual(game.link([0, 0], [1, 1]), cells('00 11'));
  assert.deepEqual([game.link([0, 0], [0, 1]), game.blockedPath([0, 0], [1, 1])], [null, null]);
  assert.equal(game.moves().length, reference.matchingPairs(game.board).length);
  assert.equal(game.match([0, 0], [1, 1]), true);
});

test('moves lists every legal pair once, and a dead end is a position without any', () => {
  const sorted = (moves) => moves.map((move) => move.map(String).sort().join(' ')).sort();
  check(600, anyPosition, ({ board, twoFaced }) => {
    const game = new Game({ board, twoFaced });
    const expected = reference.legalMoves(board, twoFaced);
    assert.deepEqual(sorted(game.moves()), sorted(expected));
    assert.equal(game.isStuck, game.pairsLeft > 0 && expected.length === 0);
  });
});
