import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.ts';
import { canBeCleared, hintSuccess } from '../support/reference-search.js';
import * as reference from '../support/reference.js';
import { anyOptions, anyPlay, cells, check, given, parse, play, stateOf } from './helpers.js';

const { afterRemoval, clears, followHints, GRAVITIES, holesOf, isLegal, legalMoves } = reference;
const HINTED = { hints: 'unlimited', autoShuffle: false };

test('hints from a fresh deal always win, with no shuffle', () => {
  check(300, anyOptions, (options) => followHints(new Game({ ...options, ...HINTED })));
  for (const gravity of GRAVITIES) {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Game({ rows: 8, columns: 18, kinds: 36, gravity, seed, ...HINTED });
      assert.ok(followHints(game), `${gravity} ${seed}`);
    }
  }
});

test('hints keep the largest board clearable from its first moves to its last', () => {
  const game = new Game({ rows: 50, columns: 50, gravity: 'in', seed: 1, ...HINTED });
  for (let made = 0; made < 50; made++) assert.ok(game.match(...game.hint()));
  for (const move of game.solution().slice(0, -50)) assert.ok(game.match(...move));
  assert.ok(followHints(game));
});

for (const gravity of ['none', 'down']) {
  test(`under ${gravity}, hints win 98% of what a far larger search can solve`, () => {
    const { won, solvable } = hintSuccess(Game, { gravity, games: 100, positions: 30_000 });
    assert.ok(solvable >= 50 && won >= 0.98 * solvable, `${won} of ${solvable}`);
  });

  test(`under ${gravity}, both searches agree with trying everything on small boards`, () => {
    const isSolvable = (board) =>
      board.flat().every((face) => !face) ||
      legalMoves(board).some((move) => isSolvable(afterRemoval(board, move, gravity)));
    const random = reference.randomSource(7);
    const outcomes = new Set();
    for (let sample = 0; sample < 150; sample++) {
      const pile = parse('aaaabbccddeeffgg')[0];
      const row = () => Array.from({ length: 4 }, () => pile.splice(random(pile.length), 1)[0]);
      const board = Array.from({ length: 4 }, row);
      const expected = isSolvable(board);
      assert.equal(canBeCleared(board, gravity, 30_000), expected);
      assert.equal(new Game({ board, gravity }).solution() !== null, expected);
      outcomes.add(expected);
    }
    assert.equal(outcomes.size, 2);
  });
}

test('after any play, a solution clears the board and the hint is its first move', () => {
  check(200, anyOptions, anyPlay(), (options, steps) => {
    const game = new Game({ ...options, hints: 'unlimited', timeLimit: 0 });
    const rules = { ...game.options, holes: holesOf(game.board) };
    const { board, status } = play(game, steps.slice(0, 12));
    const [solution, hint] = [game.solution(), game.hint()];
    if (solution) assert.ok(clears(board, solution, rules));
    if (status !== 'playing' || game.isStuck) assert.equal(hint, null);
    else if (solution) assert.deepEqual(hint, solution[0]);
    else assert.ok(isLegal(board, ...hint, rules.twoFaced));
  });
});

test('a hint avoids the move that leads to a dead end', () => {
  const trapped = given('aaab/..ba');
  assert.ok(trapped.match(...cells('00 01')) && trapped.isStuck);
  assert.ok(followHints(given('aaab/..ba', HINTED)));
});

test('a board that cannot be cleared has no solution, but a hint while a move is left', () => {
  const game = given('abcc/ba..');
  assert.equal(game.solution(), null);
  assert.deepEqual(game.hint().sort(), cells('02 03'));
  game.match(...cells('02 03'));
  assert.equal(game.hint(), null);
  assert.equal(game.remaining.hints, 2);
});

test('a hint is paid for once a position', () => {
  const game = given('aabbcc', { hints: 1 });
  const hint = game.hint();
  assert.deepEqual([game.hint(), game.remaining.hints], [hint, 0]);
  game.match(...hint);
  assert.equal(game.hint(), null);
});

test('asking for moves, links and the solution changes nothing', () => {
  const game = new Game({ seed: 1, gravity: 'in' });
  const before = stateOf(game);
  game.link(...game.moves()[0]);
  game.solution();
  assert.deepEqual(stateOf(game), before);
});
