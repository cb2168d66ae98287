import assert from 'node:assert/strict';
import { test } from 'node:test';
import { levels } from '../../src/engine/index.ts';
import { SHAPE_NAMES } from '../../src/engine/shapes.ts';
import { accepts, all, planOf, refuses, setupOf } from '../support/settings.js';

accepts('layout', [
  ...SHAPE_NAMES.map((shape) => [shape, shape]),
  ...all(['Heart', ' HEART ', '“heart”'], 'heart'),
  ...all(
    [
      '##./.##',
      '##.\n.##',
      '\r\n    ##.\r\n\r\n    .##\r\n  ',
      '##.\r.##',
      '##.\v.##',
      '# # . / . # #',
      '#\t#\t.\n.\t#\t#',
      '##./.##/',
      '＃＃。／．＃＃',
      '“##./.##”',
      ['##.', '.##'],
    ],
    '##./.##',
  ),
  ['#…#/#####', '#...#/#####'],
  ...all(['##X/*##/#..', '# # x\n* # #\n# . .', '＃＃Ｘ／＊＃＃／＃．．'], '##X/*##/#..'),
]);
refuses('layout', [
  ...all(['star', 'xx/xx', 7], /^rectangle, .*heart.* or a drawing/),
  ['###/##/###', /3 cells in every row, but row 2 has 2/],
  ['###\n###\n#o#', /row 3 has "o"/],
  ['###\n###\n#O#', /row 3 has "O"/],
  ['#./..', /at least two #/],
  ['#'.repeat(51), /at most 50 .* row 1/],
  ['##/'.repeat(51), /at most 50 .* row 51/],
]);

accepts('levels', [
  ...all(
    [
      '[{"rows":4,"timeLimit":120},{"gravity":"down"}]',
      '[{“rows”:“４”,“timeLimit”:“2 min”},{“gravity”:“Down”}]',
      '［｛＂rows＂：４，＂timeLimit＂：120｝，｛＂gravity＂：＂down＂｝］',
      [{ rows: 4, timeLimit: '2:00', kinds: undefined }, { gravity: 'down' }],
    ],
    [{ rows: 4, timeLimit: 120 }, { gravity: 'down' }],
  ),
  ['[{}]', [{}]],
  ...all(['adventure', ' Adventure', '“adventure”'], 'adventure'),
]);
refuses('levels', [
  ...all(['[]', '{"rows":4}', Array(1001).fill({})], /JSON list of 1 to 1000 levels/),
  ['[{"rows":4},]', /not JSON/],
  ['[{},4]', /object of options for level 2/],
  ['[{},{},{"rows":99}]', /1 to 50 for rows in level 3/],
  ['[{"timeLimit":"soon"}]', /2:30.* for timeLimit in level 1/],
  ['[{},{"colour":"red"}]', /only the options .* for colour in level 2/],
  ['[{},{"layout":"##/#"}]', /row 2 has 1 for layout in level 2/],
  ['[{"twoFaced":[1]}]', /twoFaced in level 1/],
]);

test('a drawing sets the size', () => {
  const { rules, pairs } = planOf({ rows: 9, columns: 9, layout: '##./.##' });
  assert.deepEqual([rules.rows, rules.columns, pairs], [2, 3, 2]);
});

test('the defaults are those of the engine', () => {
  const { rules } = planOf({});
  assert.deepEqual([rules.rows, rules.columns, rules.kinds, rules.timeLimit], [8, 9, 12, 180]);
});

test('kinds is capped by the pairs and by the pictures', () => {
  assert.equal(planOf({ rows: 2, columns: 3, kinds: 20 }).rules.kinds, 3);
  assert.equal(planOf({ rows: 20, columns: 20, kinds: 99 }).rules.kinds, 36);
  assert.equal(planOf({ kinds: 20, tiles: 'a, b, c' }).rules.kinds, 3);
});

test('a level is laid over the options of the element', () => {
  const given = { rows: 4, hints: 9, levels: [{ columns: 2 }, { rows: 6, seed: 'own' }] };
  const summary = ({ rules }) => [rules.rows, rules.columns, rules.hints, rules.seed, rules.round];
  assert.deepEqual(summary(planOf(given, 1)), [4, 2, 9, 'test', 1]);
  assert.deepEqual(summary(planOf(given, 2)), [6, 9, 9, 'own', 2]);
});

test('the switch gives the built-in campaign', () => {
  assert.equal(setupOf({ levels: '' }).levels, levels);
  assert.equal(setupOf({ levels: 'off' }).levels, undefined);
});

test('a board of one cell gives up its columns', () => {
  const given = { rows: 1, columns: 1 };
  assert.match(setupOf(given).conflict.message, /^columns is 1; expected at least two cells/);
  assert.deepEqual([planOf(given).rules.rows, planOf(given).rules.columns], [1, 9]);
});

for (const [given, expected] of [
  [{ rows: 1, levels: [{}, { columns: 1 }] }, /two cells.* level 2/],
  [{ levels: [{ board: [[1, 2]] }] }, /board in level 1/],
  [{ levels: [{}, { board: [[37, 37]] }] }, /1 to 36 for board in level 2/],
  [{ levels: [{ board: [[0, 0]] }] }, /board in level 1/],
  [{ tiles: 'a, b', levels: [{ board: [[3, 3]] }] }, /1 to 2 for board in level 1/],
  [{ tiles: 'a, b', levels: [{ board: [[{ valueOf: 1, toString: 1 }]] }] }, /board in level 1/],
]) {
  test(`levels that cannot be dealt are dropped: ${JSON.stringify(given)}`, () => {
    const { conflict, levels } = setupOf(given);
    assert.equal(levels, undefined);
    assert.equal(conflict.attribute, 'levels');
    assert.match(conflict.message, expected);
  });
}

test("in a level's own board, face k is the kth entry whatever the seed", () => {
  const given = { tiles: 'sun, cat=猫, moon', levels: [{ board: [[1, 1, 2, -2]] }] };
  for (const seed of 'abcdefgh') {
    assert.deepEqual(
      planOf(given, 1, seed).entries.map(({ index }) => index),
      [0, 1],
    );
  }
});
