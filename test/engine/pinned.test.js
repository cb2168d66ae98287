import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as engine from '../../src/engine/index.ts';
import { SHAPE_NAMES } from '../../src/engine/shapes.ts';
import { deals, levels, records } from '../fixtures/engine.js';
import * as withObstacles from '../fixtures/obstacles.js';
import { ACTIONS, decode, replay } from '../support/reference-record.js';
import { GRAVITIES } from '../support/reference.js';
import { pinnedCases } from './pinned-cases.js';

for (const { name, actual, expected } of pinnedCases(engine)) {
  test(name, () => assert.deepEqual(actual(), expected));
}

test('every gravity, shape, level and action is pinned', () => {
  const dealt = (option) => new Set(deals.map(({ options }) => options[option]));
  assert.ok(GRAVITIES.every((gravity) => dealt('gravity').has(gravity)));
  assert.deepEqual(
    new Set(withObstacles.deals.map(({ options }) => options.gravity)),
    new Set(GRAVITIES),
  );
  assert.ok(SHAPE_NAMES.every((layout) => dealt('layout').has(layout)));
  assert.equal(levels.length, engine.levels.length);
  const actions = records.flatMap(({ record }) => decode(record).actions);
  assert.deepEqual(new Set(actions.map(({ name }) => name)), new Set(ACTIONS));
});

test('the reference agrees with the pinned end of each dealt round', () => {
  const all = [...records, ...withObstacles.records];
  for (const { record, end } of all.filter(({ options }) => !options.board)) {
    const { status, score, elapsed } = replay(record, engine.Game);
    assert.deepEqual([status, score, elapsed], [end.status, end.score, end.elapsed]);
  }
});
