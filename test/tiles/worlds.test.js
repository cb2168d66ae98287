import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICTURES } from '../../src/tiles/sets.ts';
import { WORLDS } from '../../src/tiles/worlds.ts';

test('the six worlds come in their order', () => {
  assert.deepEqual(
    WORLDS.map(({ name }) => name),
    ['orchard', 'lagoon', 'canyon', 'glacier', 'volcano', 'cosmos'],
  );
});

test('each world has 24 different built-in pictures', () => {
  const builtIn = Object.values(PICTURES).flat();
  for (const { name, pictures } of WORLDS) {
    assert.equal(pictures.length, 24, name);
    assert.equal(new Set(pictures.filter((picture) => builtIn.includes(picture))).size, 24, name);
  }
});
