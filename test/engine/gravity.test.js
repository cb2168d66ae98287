import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GRAVITY_NAMES } from '../../src/engine/gravity.ts';
import { Game } from '../../src/engine/index.ts';
import { afterRemoval, GRAVITIES, holesOf, occupiedCells } from '../support/reference.js';
import { anyOptions, cells, check, draw, given, parse } from './helpers.js';

const START = 'zz.a./b..../..c../....a/.b.c.';
const SETTLED = {
  none: '...a./b..../..c../....a/.b.c.',
  down: '...../...../...../...a./bbcca',
  up: 'bbcaa/...c./...../...../.....',
  left: 'a..../b..../c..../a..../bc...',
  right: '....a/....b/....c/....a/...bc',
  'horizontal-in': '..a../.b.../..c../..a../.bc..',
  'horizontal-out': '....a/b..../....c/....a/b...c',
  'vertical-in': '...../b..a./.bcca/...../.....',
  'vertical-out': 'b..a./...../...../...../.bcca',
  in: '...../.ba../.bcca/...../.....',
  out: 'b...a/...../...../...../b.cca',
  'horizontal-shear': 'a..../b..../....c/....a/...bc',
  'vertical-shear': '..caa/...c./...../...../bb...',
};

test('there are 13 modes', () => {
  assert.deepEqual([...GRAVITY_NAMES].sort(), Object.keys(SETTLED).sort());
  assert.deepEqual([...GRAVITIES].sort(), Object.keys(SETTLED).sort());
});

for (const [gravity, settled] of Object.entries(SETTLED)) {
  test(`${gravity} settles the whole board at the first removal, and not before`, () => {
    const game = given(START, { gravity });
    assert.equal(draw(game.board), START);
    game.match(...cells('00 01'));
    assert.equal(draw(game.board), settled);
    assert.equal(draw(afterRemoval(parse(START), cells('00 01'), gravity)), settled);
  });
}

test('a hole cuts a row into runs', () => {
  const game = given('zza..a', { gravity: 'left', layout: '###.##' });
  game.match(...cells('00 01'));
  assert.equal(draw(game.board), 'a...a.');
});

test('in repeats its two passes until nothing moves', () => {
  const game = given('a...zz/.a..../....../......', { gravity: 'in' });
  game.match(...cells('04 05'));
  assert.equal(draw(game.board), '....../.aa.../....../......');
  const second = given('b.a.zz/.ba.../....../......', { gravity: 'in' });
  second.match(...cells('04 05'));
  assert.equal(draw(second.board), '..a.../bba.../....../......');
});

test('after any removals, tiles lie where the reference puts them and the outcome says', () => {
  const idRows = (game) =>
    game.board.map((faces, row) => game.tileIds.slice(row * faces.length).slice(0, faces.length));
  check(500, anyOptions, fc.infiniteStream(fc.nat()), (options, picks) => {
    const game = new Game({ ...options, autoShuffle: false, bombs: 'unlimited' });
    const holes = holesOf(game.board);
    while (game.status === 'playing') {
      const [board, ids] = [game.board, idRows(game)];
      const tiles = occupiedCells(board);
      const cell = tiles[picks.next().value % tiles.length];
      const { removed, slides } = game.play({ name: 'bomb', cell });
      const left = game.tileIds;
      const gone = tiles.filter(([row, column]) => !left.includes(ids[row][column]));
      assert.deepEqual(game.board, afterRemoval(board, gone, options.gravity, holes));
      assert.deepEqual(left, afterRemoval(ids, gone, options.gravity, holes).flat());

      const reported = structuredClone(ids);
      for (const [row, column] of [...removed.cells, ...slides.map(({ from }) => from)]) {
        reported[row][column] = 0;
      }
      for (const { from, to } of slides) reported[to[0]][to[1]] = ids[from[0]][from[1]];
      assert.deepEqual(reported.flat(), left);
    }
  });
});
