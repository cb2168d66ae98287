import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { faces } from '../../src/packs/mahjong/faces.ts';
import { BUILT_IN_MAHJONG } from '../../src/i18n/built-in.ts';
import { mahjongMessages } from '../../src/i18n/messages.ts';

const names = Object.fromEntries(
  Object.entries(BUILT_IN_MAHJONG).map(([tag, own]) => [tag, mahjongMessages(own)]),
);
const drawings = faces.flat();
const nameOf = ({ name }) => name;

test('mahjong has the 42 faces in 36 kinds, with the flowers and the seasons as one each', () => {
  const singles = [
    ...['dots', 'bamboo', 'characters'].flatMap((suit) =>
      [...'123456789'].map((number) => `${number} of ${suit}`),
    ),
    ...['east', 'south', 'west', 'north'].map((wind) => `${wind} wind`),
    ...['red', 'green', 'white'].map((dragon) => `${dragon} dragon`),
  ];
  assert.deepEqual(faces.map(nameOf).filter(Boolean).sort(), singles.sort());
  assert.deepEqual(
    faces.filter(Array.isArray).map((family) => family.map(nameOf)),
    [
      ['plum blossom', 'orchid', 'chrysanthemum', 'bamboo flower'],
      ['spring', 'summer', 'autumn', 'winter'],
    ],
  );
});

test('each mahjong face is its own drawing, of a few plain paths', () => {
  assert.equal(new Set(drawings.map(({ paths }) => String(paths))).size, 42);
  for (const { name, paths } of drawings) {
    assert.ok(paths.length > 0 && paths.length <= 12, name);
    for (const [fill, d] of paths) {
      assert.match(fill, /^#[\da-f]{6}$/, name);
      assert.match(d, /^M[-\d mlhvcqaz]+$/, name);
    }
  }
});

test('the mahjong faces and names are at most 25 kB gzipped', () => {
  assert.ok(gzipSync(JSON.stringify([faces, names])).length <= 25_000);
});

test('mahjong names belong to their faces', () => {
  assert.equal(names['zh-Hans']['tile.1 of dots'], '一筒');
  assert.equal(names['zh-Hant']['tile.9 of characters'], '九萬');
  assert.equal(names.ja['tile.green dragon'], 'ハツ');
  assert.equal(names.ko['tile.winter'], '겨울');
  assert.equal(names.vi['tile.3 of bamboo'], 'tam sách');
});
