import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

/** The promise to users. */
const BUDGET = 105_000;

test('the one-tag file is within its budget', () => {
  const { length } = gzipSync(
    readFileSync(new URL('../../dist/lian-lian-kan.js', import.meta.url)),
  );
  assert.ok(length <= BUDGET, `${length} bytes gzipped is over ${BUDGET}`);
});
