import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.ts';
import { SHAPE_NAMES } from '../../src/engine/shapes.ts';
import { planOf, wordPairs } from '../support/settings.js';

function assertEachPairOnce({ rules, entries }, pairs) {
  const faces = new Game(rules).board.flat().filter(Boolean);
  assert.deepEqual(
    [entries.length, faces.length, new Set(faces).size],
    [pairs, 2 * pairs, 2 * pairs],
  );
}

test('pairs get no clock and a near-square board that shows each once, 18 at most', () => {
  for (let count = 1; count <= 40; count++) {
    const plan = planOf({ tiles: wordPairs(count) });
    assertEachPairOnce(plan, Math.min(count, 18));
    assert.equal(plan.rules.timeLimit, 0);
    assert.ok(Math.abs(plan.rules.rows - plan.rules.columns) <= 1, `${count} pairs`);
  }
});

test('holes are in the last row, at its ends', () => {
  assert.equal(planOf({ tiles: wordPairs(7) }).rules.layout, '####/####/####/.##.');
});

for (const layout of SHAPE_NAMES) {
  test(`the ${layout} grows until it shows each pair once`, () => {
    for (let count = 1; count <= 18; count++) {
      assertEachPairOnce(planOf({ tiles: wordPairs(count), layout }), count);
    }
  });
}

test('one side that is set is kept, and the other follows', () => {
  const size = ({ rules }) => [rules.rows, rules.columns];
  assert.deepEqual(size(planOf({ tiles: wordPairs(6), columns: 2 })), [6, 2]);
  assert.deepEqual(size(planOf({ tiles: wordPairs(6), rows: 2 })), [2, 6]);
});

test('kinds sets the pairs a round, and a time limit holds', () => {
  const plan = planOf({ tiles: wordPairs(40), kinds: 25, timeLimit: 60 });
  assertEachPairOnce(plan, 25);
  assert.equal(plan.rules.timeLimit, 60);
});

test('a round takes no more pairs than its board can show', () => {
  assertEachPairOnce(planOf({ tiles: wordPairs(40), kinds: 40, rows: 1 }), 25);
  assertEachPairOnce(planOf({ tiles: wordPairs(40), rows: 2, columns: 4 }), 4);
});

test('a size that is set is filled by repeating pairs', () => {
  const { rules, pairs } = planOf({ tiles: wordPairs(3), rows: 4, columns: 6 });
  assert.deepEqual([rules.kinds, pairs, rules.twoFaced], [3, 12, [1, 2, 3]]);
});

test('only the pairs of a mixed list are two-faced', () => {
  const { rules, entries } = planOf({ tiles: 'sun, cat=猫, moon=moon' });
  assert.deepEqual(
    rules.twoFaced.map((kind) => entries[kind - 1].index),
    [1],
  );
});

test('a list without pairs keeps the usual board and clock', () => {
  const { rules } = planOf({ tiles: 'a, b, c' });
  assert.deepEqual([rules.rows, rules.columns, rules.timeLimit], [8, 9, 180]);
});
