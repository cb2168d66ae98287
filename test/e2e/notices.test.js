import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';

const CLDR = /Copyright \(c\) 2001-\d+ Unicode/;
const FLUENT = /Copyright \(c\) Microsoft Corporation/;
const LIT = /Copyright \(c\) 2017 Google LLC/;
const OURS = /Copyright \(c\) \d+ The lian-lian-kan authors/;
const FONT = /SIL OPEN FONT LICENSE/;
const WORKBOX = /workbox-precaching[^]*Copyright 2018 Google LLC/;
const ALL = [CLDR, FLUENT, LIT, OURS, FONT, WORKBOX];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const noticesOf = (script) => /\/\*![^]*?\*\//.exec(script)[0];

for (const [path, wanted] of [
  ['dist/lian-lian-kan.js', [CLDR, FLUENT, LIT, OURS]],
  ['dist/lian-lian-kan.slim.js', [FLUENT, LIT, OURS]],
  ['dist/index.js', [CLDR, FLUENT, OURS]],
  ['dist/languages/de.js', [CLDR]],
  ['dist/tile-sets/mahjong.js', [CLDR, FONT]],
  ['build/site/examples/arcade-worker.js', [WORKBOX]],
]) {
  test(`${path} has the notices of what is in it, and no others`, () => {
    const notices = noticesOf(read(path));
    assert.deepEqual(
      ALL.filter((notice) => notice.test(notices)),
      wanted,
    );
  });
}

test("the plugin's scripts name their libraries", () => {
  const files = unzipSync(read('build/lian-lian-kan-wordpress.zip'));
  const scripts = Object.keys(files).filter((path) => path.endsWith('.js'));
  const notices = scripts.map((path) => noticesOf(strFromU8(files[path]))).join('\n');
  assert.match(notices, /papaparse\n+The MIT License/);
  assert.match(notices, /jschardet\n/);
});
