import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { listCode } from '../../demo/published/pairs.js';
import { toCsv } from '../../demo/maker/results/csv.js';
import { findResults } from '../../demo/maker/results/read-lines.js';
import { pupilsOf } from '../../demo/maker/results/tally.js';
import { essenceOf, writeLine } from '../../demo/published/result-line.js';
import { editions, results, tiles } from '../fixtures/result-lines.js';

test('stored result lines are read and written as they were', () => {
  for (const { line, ...result } of results) {
    assert.equal(listCode(tiles), result.list);
    assert.equal(writeLine(result), line);
    assert.deepEqual(findResults(line), { results: [result], damaged: [] });
  }
});

test('the editions that a game has stored still name the missed pairs', () => {
  const [{ missed, correct }] = pupilsOf([results[1].line], editions);
  assert.deepEqual([missed, correct], [['猫 = 🖼 cat', 'sal = salt'], 4]);
});

test('any result is found in a chat, wherever its line is wrapped and quoted', () => {
  const result = fc.record({
    name: fc.string({ unit: fc.constantFrom(...'aé李 7%[]-=’😀'), maxLength: 30 }),
    percent: fc.nat(100),
    list: fc.constant('k3x9ab'),
    missed: fc.uniqueArray(fc.nat(999)),
  });
  const breaks = fc.constantFrom('\n', '\r\n> > ', ' \n  ', '\u200b');
  fc.assert(
    fc.property(result, breaks, fc.integer({ min: 8, max: 72 }), (given, gap, width) => {
      const wrapped = writeLine(given)
        .match(new RegExp(`.{1,${width}}`, 'gu'))
        .join(gap);
      const found = findResults(`[10:31] Mum: 100% done [sic ${wrapped}, thanks :]\nBye`);
      assert.deepEqual([found.results.map(essenceOf), found.damaged], [[essenceOf(given)], []]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a line that is cut or changed is named, and the next is still read', () => {
  const [{ line }, { line: next }] = results;
  const changes = [
    ['Ana', 'Eva'],
    ['100', '99'],
    ['-0-', '-1-'],
    ['LLK', 'LK'],
    ['K1', 'K2'],
  ];
  const cuts = [line.slice(0, -3), line.slice(0, 18), line.slice(5)];
  for (const bad of [...changes.map((change) => line.replace(...change)), ...cuts]) {
    const found = findResults(`${bad}\n${next}`);
    assert.deepEqual([found.results.length, found.damaged], [1, [bad]]);
  }
});

test('a line counts without its brackets', () => {
  const { line } = results[0];
  assert.deepEqual(findResults(line.slice(1, -1)), findResults(line));
});

test('a line still counts when a chat has changed its quotation marks, or dropped its last bracket', () => {
  const { line } = results[2];
  for (const changed of [line.replace('’', "'"), line.slice(0, -1)]) {
    assert.equal(findResults(changed).results.length, 1);
  }
});

test('a CSV keeps names as text, and has the separator that Excel expects', () => {
  const rows = [
    ['=A1', 5],
    ['007', 5],
    ['3/4', 5],
    ['Li; "Al", Jr', 5],
  ];
  assert.equal(
    toCsv(rows, 'de-DE'),
    `\ufeff"'=A1";5\r\n"'007";5\r\n"'3/4";5\r\n"Li; ""Al"", Jr";5\r\n`,
  );
  assert.equal(toCsv([['Zoë', 5]], 'en-GB'), '\ufeffZoë,5\r\n');
});
