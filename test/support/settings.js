import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { test } from 'node:test';
import { planRound } from '../../src/plans/plan.ts';
import { toSetup } from '../../src/plans/setup.ts';
import { attributeName, readSetting } from '../../src/settings/read.ts';

const show = (value) =>
  inspect(value, { maxStringLength: 60, maxArrayLength: 4, breakLength: Infinity }).slice(0, 120);

/** A test for each row of `[given, the value that it means]`. */
export function accepts(name, rows) {
  for (const [given, expected] of rows) {
    test(`${name} reads ${show(given)}`, () => {
      const { value, error } = readSetting(name, given);
      assert.deepEqual({ value, error }, { value: expected, error: undefined });
    });
  }
}

/** A test for each row of `[given, what the message must say is expected]`. */
export function refuses(name, rows) {
  for (const [given, expected] of rows) {
    test(`${name} refuses ${show(given)}`, () => {
      const { value, error } = readSetting(name, given);
      assert.equal(value, undefined);
      assert.equal(error.attribute, attributeName(name));
      assert.ok(error.message.startsWith(`${error.attribute} is `), error.message);
      assert.match(error.message.split('; expected ')[1], expected);
    });
  }
}

/** A test for each row of `[given, what is left of it, what the message must say]`. */
export function leavesOut(name, rows) {
  for (const [given, left, expected] of rows) {
    test(`${name} leaves out a part of ${show(given)}`, () => {
      const { value, error } = readSetting(name, given);
      assert.deepEqual(value, left);
      assert.match(error.message.split('; expected ')[1], expected);
    });
  }
}

/** Rows for `accepts` or `refuses` that share one outcome. */
export const all = (givens, outcome) => givens.map((given) => [given, outcome]);

/** The setup of an element with these properties. Bad values take their defaults. */
export function setupOf(given) {
  const read = Object.entries(given).map(([name, value]) => [name, readSetting(name, value).value]);
  return toSetup(Object.fromEntries(read));
}

export const planOf = (given, round = 1, seed = 'test') =>
  planRound(setupOf(given), { seed, round, untimed: false });

export const wordPairs = (count) =>
  Array.from({ length: count }, (_, index) => [`word ${index}`, `词 ${index}`]);
