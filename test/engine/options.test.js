import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import fc from 'fast-check';
import * as engine from '../../src/engine/index.ts';
import { check, draw, parse } from './helpers.js';

const { Game } = engine;

test('the engine exports Game, adventure, levels and verify', () => {
  assert.deepEqual(Object.keys(engine).sort(), ['Game', 'adventure', 'levels', 'verify']);
});

test('options left out, null or undefined take their defaults', () => {
  assert.deepEqual(new Game({ seed: 42, rows: null, gravity: undefined }).options, {
    ...{ rows: 8, columns: 9, kinds: 12, seed: '42', round: 1, timeLimit: 180, twoFaced: [] },
    ...{ gravity: 'none', layout: 'rectangle', scoring: 'classic', autoShuffle: true },
    ...{ hints: 3, shuffles: 3, undos: 0, bombs: 0, freezes: 0 },
  });
  assert.equal(new Game().pairsLeft, 36);
});

for (const [options, expected] of [
  [
    { rows: 1, columns: 2 },
    { kinds: 1, timeLimit: 30 },
  ],
  [
    { rows: 4, columns: 5 },
    { kinds: 8, timeLimit: 50 },
  ],
  [
    { rows: 7, columns: 9 },
    { kinds: 10, timeLimit: 155 },
  ],
  [
    { rows: 20, columns: 20 },
    { kinds: 36, timeLimit: 1000 },
  ],
  [{ rows: 6, columns: 5, kinds: 99 }, { kinds: 15 }],
  [{ kinds: 3, twoFaced: [3, 9, 1, 3] }, { twoFaced: [1, 3] }],
  [{ seed: '🀄'.repeat(200), timeLimit: 86_400 }, { timeLimit: 86_400 }],
  [
    { rows: 9, layout: '\n # # . \r\n.##\n' },
    { rows: 2, columns: 3, layout: '##./.##' },
  ],
  [{ board: parse('ab./.ba') }, { rows: 2, columns: 3, kinds: 2, autoShuffle: false }],
]) {
  test(`${inspect(options, { maxStringLength: 20, breakLength: 200 })} resolves`, () => {
    const resolved = new Game(options).options;
    assert.deepEqual(resolved, { ...resolved, ...expected });
  });
}

test('paths and timeBonus are among the options only when they are not at their default', () => {
  const plain = new Game({ seed: 1 });
  const spelt = new Game({ seed: 1, paths: true, timeBonus: 0 });
  assert.deepEqual([spelt.options, spelt.record], [plain.options, plain.record]);
  const changed = new Game({ seed: 1, paths: false, timeBonus: 2 });
  assert.deepEqual(changed.options, { ...plain.options, paths: false, timeBonus: 2 });
});

test('a huge value is refused without being read', () => {
  let reads = 0;
  const counted = (list) => new Proxy(list, { get: (_, key) => (reads++, list[key]) });
  const board = counted(Array(10_000).fill(counted(Array(10_000).fill(1))));
  for (const option of Object.keys(BAD)) {
    reads = 0;
    assert.throws(() => new Game({ [option]: board }), {
      option,
      message: / is \[\[1,1,.*\.\.\.;/,
    });
    assert.ok(reads < 1000, `${option}: ${reads}`);
  }
  const endless = { list: Array(2 ** 32 - 1) };
  endless.self = endless;
  for (const value of [endless, new Uint8Array(1e8), 'x'.repeat(1e7)]) {
    assert.throws(() => new Game({ board: value }), { message: /^board is .{77}\.\.\.; expected/ });
  }
});

test('a shape that leaves under two cells is a rectangle', () => {
  assert.equal(draw(new Game({ rows: 1, columns: 2, layout: 'islands' }).board), 'aa');
});

const BAD = {
  rows: [0, 51, -3, 6.5, 1e9, '6', NaN, 6n, Symbol('six'), [6]],
  columns: [0, 51, 'abc'],
  kinds: [0, 1.5, Infinity],
  seed: ['', 'x'.repeat(201), NaN, {}, true],
  round: [0, 1.5, '2'],
  timeLimit: [-1, 86_401, NaN, 'none'],
  gravity: ['Down', 'toString', 1],
  layout: ['hexagon', 'constructor', '', '#', '#./..', 7, '**', 'XX', '#*'],
  scoring: ['fancy'],
  autoShuffle: ['off', 0],
  hints: [-1, 1.5, Infinity, 'lots'],
  shuffles: [-1],
  undos: [true],
  bombs: ['3'],
  freezes: [{}],
  twoFaced: [1, [0], [-1], ['1'], Array(2)],
  board: ['aa', [], [[]], [1, 1], [[1, '1']], [[1.5, 1.5]], [Array(2)], [Array(52).fill(1)]],
  paths: ['off', 0],
  timeBonus: [-1, 86_401, NaN, '3'],
  colour: ['red'],
};
for (const [option, values] of Object.entries(BAD)) {
  test(`a bad ${option} throws an error that names it`, () => {
    for (const value of values) {
      const expected = { name: 'OptionError', option, message: new RegExp(`^${option} is `) };
      assert.throws(() => new Game({ [option]: value }), expected, inspect(value));
    }
  });
}

for (const [options, message] of [
  [{ rows: 1, columns: 1 }, /at least two cells/],
  [{ layout: '##/#o' }, /row 2 has "o"/],
  [{ layout: 'XXXX/X#XX/XX#X/XXXX' }, /stones and ice leave none/],
  [{ layout: '#*/*#' }, /stones and ice leave none/],
  [{ layout: '#*/*#', board: parse('ab/ab') }, /stones and ice leave none/],
  [{ board: parse('.aa'), layout: '#X#' }, /stone or hole at row 0, column 1/],
  [{ board: parse('.aa'), layout: '*##' }, /under the ice at row 0, column 0/],
  [{ layout: '##/##/#' }, /row 3 has 1/],
  [{ layout: `##/${'#'.repeat(51)}` }, /row 2 goes past/],
  [{ layout: '#/'.repeat(51) }, /row 51 goes past/],
  [{ board: parse('aa/b') }, /unlike row 1/],
  [{ board: parse('aab') }, /face 2 has one left over/],
  [{ board: parse('AA') }, /row 0, column 0/],
  [{ board: parse('aa'), twoFaced: [1] }, /face 1 has one left over/],
  [{ board: parse('.aa'), layout: '#.#' }, /hole at row 0, column 1/],
  [{ board: parse('aa'), layout: '###' }, /size of the board/],
  [[], /expected an object/],
  [null, /expected an object/],
]) {
  test(`the error says ${message} for ${inspect(options, { maxStringLength: 9 })}`, () => {
    assert.throws(() => new Game(options), { name: 'OptionError', message });
  });
}

test('any value for any option gives a game, or an error that names the option', () => {
  const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
  check(2000, fc.constantFrom(...Object.keys(BAD)), junk, (option, value) => {
    let game;
    try {
      game = new Game({ [option]: value });
    } catch (error) {
      return assert.deepEqual([error.name, error.option], ['OptionError', option]);
    }
    assert.deepEqual(Game.from(game.record).board, game.board);
  });
});
