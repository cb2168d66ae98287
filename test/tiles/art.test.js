import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layersOf } from '../../src/tiles/art.ts';
import { PICTURES, PICTURES_PER_SET, TILE_SETS } from '../../src/tiles/sets.ts';

// A board can hold 2,500 pictures, so every element counts.
const MOST_PATHS = 12;

const picturesOf = (set) =>
  Array.from({ length: PICTURES_PER_SET }, (_, index) => layersOf(set, index));

for (const set of TILE_SETS) {
  test(`${set} has 36 different pictures`, () => {
    assert.equal(new Set(picturesOf(set).map(String)).size, 36);
  });

  test(`${set} is drawn with a few plain paths, which any CSP allows`, () => {
    for (const layers of picturesOf(set)) {
      assert.ok(layers.length > 0 && layers.length <= MOST_PATHS);
      for (const [colour, path] of layers) {
        assert.match(colour, /^#[\da-f]{3}$/);
        assert.match(path, /^[Mm][-\d.,MmLlHhVvCcSsQqTtAaZz ]+$/);
      }
    }
  });
}

test('English names are in lower case and unique across the sets', () => {
  const all = TILE_SETS.flatMap((set) => PICTURES[set]);
  assert.equal(all.length, TILE_SETS.length * PICTURES_PER_SET);
  assert.equal(new Set(all).size, all.length);
  for (const name of all) assert.equal(name, name.toLowerCase());
});
