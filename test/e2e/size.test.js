import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

/** Just above the real sizes, so that growth is a decision. */
const BUDGETS = {
  'loader.js': 2_500,
  'lian-lian-kan.js': 143_000,
  'lian-lian-kan.slim.js': 125_000,
};

for (const [file, budget] of Object.entries(BUDGETS)) {
  test(`${file} is within its budget`, () => {
    const { length } = gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url)));
    assert.ok(length <= budget, `${length} bytes gzipped is over ${budget}`);
  });
}
