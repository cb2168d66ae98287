import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

/** Just above the real size, so that growth is a decision. */
const BUDGET = 121_000;

test('the one-tag file is within its budget', () => {
  const { length } = gzipSync(
    readFileSync(new URL('../../dist/lian-lian-kan.js', import.meta.url)),
  );
  assert.ok(length <= BUDGET, `${length} bytes gzipped is over ${BUDGET}`);
});
