import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { planOf, wordPairs } from '../support/settings.js';
import { between, check } from '../engine/helpers.js';

const used = (...plan) => planOf(...plan).entries.map(({ index }) => index);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('the seed decides which entries a round uses', () => {
  const given = { tiles: wordPairs(100) };
  assert.deepEqual(used(given, 2, 'a'), used(given, 2, 'a'));
  assert.notDeepEqual(new Set(used(given, 2, 'a')), new Set(used(given, 2, 'b')));
});

test("a level's own seed decides its entries too", () => {
  const given = { tiles: wordPairs(100), levels: [{ seed: 'fixed' }] };
  assert.deepEqual(used(given, 1, 'a'), used(given, 1, 'b'));
});

test('rounds go through the whole list before repeating', () => {
  check(150, between(1, 60), between(1, 20), fc.boolean(), (length, kinds, hasPairs) => {
    const tiles = wordPairs(length).map((pair) => (hasPairs ? pair : pair[0]));
    const rounds = upTo(Math.ceil(length / kinds));
    const order = rounds.flatMap((round) => used({ tiles, kinds }, round));
    assert.equal(new Set(order.slice(0, length)).size, length);
  });
});

test('levels of different sizes go through the whole list too', () => {
  const given = { tiles: wordPairs(12), levels: [{ kinds: 2 }, { kinds: 7 }, { kinds: 3 }] };
  assert.equal(new Set(upTo(3).flatMap((round) => used(given, round))).size, 12);
});

test('entries that share a face never meet, and each has its turn', () => {
  const tiles = 'big=大, large=大, big=巨, small=小, small, a.png=x, a.png=y, sun=日';
  check(50, fc.string(), (seed) => {
    const seen = new Set();
    for (const round of upTo(3)) {
      const { entries } = planOf({ tiles }, round, `s${seed}`);
      const names = entries.flatMap(({ faces }) => faces.map(({ name }) => name));
      assert.equal(new Set(names).size, names.length);
      for (const { index } of entries) seen.add(index);
    }
    assert.equal(seen.size, 8);
  });
});

test('the rotation starts over every 1,000 rounds, so any round is quick to reach', () => {
  const given = { tiles: wordPairs(37) };
  assert.deepEqual(used(given, 10 ** 15 + 2), used(given, 2));
});
