import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../src/engine/index.ts';
import { obstaclesOf } from '../../src/engine/layout.ts';
import { checkOption } from '../../src/engine/options.ts';
import * as reference from '../support/reference-obstacles.js';
import { followHints, GRAVITIES, isPermutation, occupiedCells } from '../support/reference.js';
import { anyDrawing, anyObstacleOptions, cells, check, draw, given } from './helpers.js';
import { startsJammed } from './helpers.js';

const { afterPair, clearsPosition, isAmong, movesIn, startingPosition } = reference;
const match = (game, pair) => game.play({ name: 'match', cells: cells(pair) });
const NONE = { stones: [], ice: [] };

describe('a stone', () => {
  test('is 0 on the board, and is written X or x', () => {
    const game = new Game({ layout: '#x/X#/##', kinds: 1 });
    assert.deepEqual([draw(game.board), game.options.layout], ['a./.a/aa', '#X/X#/##']);
    assert.deepEqual(game.obstacles, { stones: cells('01 10'), ice: [] });
  });

  test('stops a line, and cannot be picked', () => {
    const game = given('a.a', { layout: '#X#', bombs: 1 });
    assert.deepEqual(game.link([0, 0], [0, 2]), cells('00 -0 -2 02'));
    assert.deepEqual([game.bomb([0, 1]), game.match([0, 1], [0, 1])], [false, false]);
  });

  test('cuts a run, and outlasts a win', () => {
    const game = given('zza.a', { layout: '###X#', gravity: 'left' });
    match(game, '00 01');
    assert.equal(draw(game.board), 'a...a');
    assert.equal(match(game, '00 04').unjammed, false);
    assert.deepEqual([game.status, game.obstacles.stones], ['won', cells('03')]);
  });
});

describe('a tile under ice', () => {
  test('cannot be matched or bombed, but can be the second tile of a bomb', () => {
    const game = given('aabbcc', { layout: '#*####', bombs: 1 });
    const pair = cells('00 01');
    assert.deepEqual([game.link(...pair), game.blockedPath(...pair)], [null, null]);
    assert.deepEqual([game.match(...pair), game.bomb([0, 1])], [false, false]);
    assert.deepEqual(game.play({ name: 'bomb', cell: [0, 0] }).melted, cells('01'));
    assert.deepEqual([draw(game.board), game.obstacles], ['..bbcc', NONE]);
  });

  test('melts beside a removal, but not at its corner, and only then slides', () => {
    const game = given('zzab/ccab', { layout: '##*#/##*#', gravity: 'left' });
    assert.deepEqual(match(game, '00 01').melted, cells('02'));
    assert.deepEqual([draw(game.board), game.obstacles.ice], ['ab../ccab', cells('12')]);
  });

  test('stays put, and holds up the tiles behind it', () => {
    const game = given('zzabab', { layout: '###*##', gravity: 'left' });
    match(game, '00 01');
    assert.equal(draw(game.board), 'a..bab');
  });

  test('gives way to the hole that an odd number of cells needs', () => {
    const layout = '*##/#*#/###';
    assert.deepEqual(new Game({ layout }).obstacles, { stones: [], ice: cells('00') });
    assert.deepEqual(obstaclesOf(layout, 3), { stones: [], ice: cells('00') });
    assert.deepEqual(obstaclesOf('cross', 9), NONE);
  });
});

test('a jam breaks every stone and all ice, tiles slide through, and undo brings it back', () => {
  const game = given('zz.a.a', { layout: '##X*X#', gravity: 'left', undos: 1 });
  const { obstacles } = game;
  const { unjammed, crumbled, melted, slides } = match(game, '00 01');
  assert.deepEqual([unjammed, crumbled, melted], [true, cells('02 04'), cells('03')]);
  assert.deepEqual(slides.flatMap(Object.values), cells('03 00 05 01'));
  assert.deepEqual([draw(game.board), game.obstacles], ['aa....', NONE]);
  const undone = game.play({ name: 'undo' });
  assert.deepEqual(undone.slides.flatMap(Object.values), cells('00 03 01 05'));
  assert.deepEqual([undone.restored.cells, undone.unjammed], [cells('00 01'), false]);
  assert.deepEqual([draw(game.board), game.obstacles], ['zz.a.a', obstacles]);
});

test('a drawing is refused exactly when it starts jammed', () => {
  const seen = new Set();
  check(600, anyDrawing, fc.boolean(), (layout, paths) => {
    const isJammed = startsJammed({ layout, paths });
    const make = () => new Game({ layout, paths }).record;
    for (const attempt of paths ? [make, () => checkOption('layout', layout)] : [make]) {
      if (isJammed) assert.throws(attempt, { option: 'layout' });
      else attempt();
    }
    seen.add(isJammed);
  });
  assert.equal(seen.size, 2);
  const walled = new Game({ layout: 'XXXX/X#XX/XX#X/XXXX', paths: false });
  assert.equal(Game.from(walled.record).match([1, 1], [2, 2]), true);
});

test('moves, removals and their outcomes agree with the reference, under every gravity', () => {
  const sorted = (moves) => moves.map((move) => move.map(String).sort().join(' ')).sort();
  const jammedUnder = new Set();
  check(500, anyObstacleOptions, fc.infiniteStream(fc.nat()), (options, picks) => {
    const game = new Game({ ...options, autoShuffle: false, bombs: 'unlimited' });
    const rules = game.options;
    const pick = (list) => list[picks.next().value % list.length];
    let before = startingPosition(game.board, rules);
    assert.deepEqual(obstaclesOf(rules.layout, rules.columns), game.obstacles);
    while (game.status === 'playing') {
      const moves = movesIn(before, rules);
      assert.deepEqual(sorted(game.moves()), sorted(moves));
      const cell = pick(occupiedCells(before.board).filter((tile) => !isAmong(before.ice, tile)));
      const move = pick([...moves, null]);
      const outcome = game.play(move ? { name: 'match', cells: move } : { name: 'bomb', cell });
      const after = afterPair(before, outcome.removed.cells, rules);
      const lost = (kind) => before[kind].filter((place) => !isAmong(after[kind], place));
      assert.deepEqual(game.board, after.board);
      assert.deepEqual(game.obstacles, { stones: after.stones, ice: after.ice });
      assert.deepEqual([outcome.melted, outcome.crumbled], [lost('ice'), lost('stones')]);
      assert.equal(outcome.unjammed, after.unjammed);

      const told = structuredClone(before.board);
      const { removed, slides } = outcome;
      for (const [r, c] of [...removed.cells, ...slides.map(({ from }) => from)]) told[r][c] = 0;
      for (const { from, to } of slides) told[to[0]][to[1]] = before.board[from[0]][from[1]];
      assert.deepEqual(told, after.board);
      if (after.unjammed) jammedUnder.add(rules.gravity);
      before = after;
    }
  });
  assert.deepEqual(jammedUnder, new Set(GRAVITIES));
});

test('every deal and shuffle can be cleared, and hints do it', () => {
  check(500, anyObstacleOptions, fc.nat(8), (options, moves) => {
    const game = new Game({ ...options, shuffles: 1, autoShuffle: false, hints: 'unlimited' });
    const rules = game.options;
    let position = startingPosition(game.board, rules);
    assert.ok(clearsPosition(position, game.solution(), rules));
    for (let made = 0; made < moves && game.pairsLeft > 1 && !game.isStuck; made++) {
      const move = game.moves().at(-1);
      game.match(...move);
      position = afterPair(position, move, rules);
    }
    assert.ok(game.shuffle() && isPermutation(position.board, game.board));
    assert.deepEqual(game.obstacles, { stones: position.stones, ice: position.ice });
    assert.ok(clearsPosition({ ...position, board: game.board }, game.solution(), rules));
    assert.ok(followHints(game));
  });
});

test('the largest board can be cleared inside a wall of stones', () => {
  const inner = Array(24).fill([`X${'##*'.repeat(16)}X`, `X${'#X##'.repeat(12)}X`]);
  const layout = ['X'.repeat(50), ...inner.flat(), 'X'.repeat(50)].join('/');
  const game = new Game({ layout, kinds: 400, gravity: 'in', seed: 1, autoShuffle: false });
  assert.ok(game.solution().every((move) => game.match(...move)));
  assert.equal(game.status, 'won');
});

test('a given board that has not settled keeps its stones and ice through a shuffle', () => {
  for (const gravity of GRAVITIES) {
    const layout = '##X##/*####/#X#*#/###.#';
    const game = given('ab..c/ba.../...c./d.d..', { gravity, layout });
    const position = startingPosition(game.board, game.options);
    assert.equal(game.shuffle(), true);
    assert.ok(clearsPosition({ ...position, board: game.board }, game.solution(), game.options));
  }
});
