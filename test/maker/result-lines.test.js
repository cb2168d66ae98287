import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { listCode } from '../../demo/published/pairs.js';
import { toCsv } from '../../demo/maker/results/csv.js';
import { findResults } from '../../demo/maker/results/read-lines.js';
import {
  editionKey,
  emptyGradebook,
  joined,
  resultKey,
} from '../../demo/maker/results/gradebook.js';
import { takeIn } from '../../demo/maker/results/take-in.js';
import { tally } from '../../demo/maker/results/tally.js';
import { writeLine } from '../../demo/published/result-line.js';
import { editions, results, tiles } from '../fixtures/result-lines.js';
import { results as secondResults } from '../fixtures/result-lines-2.js';

test('stored result lines are read and written as they were', () => {
  for (const { line, ...given } of [...results, ...secondResults]) {
    const result = { game: '0', pupil: '', time: 0, ...given };
    assert.equal(listCode(tiles), result.list);
    assert.equal(writeLine(result), line);
    assert.deepEqual(findResults(line), { results: [result], damaged: [] });
  }
});

const add = (book, text) => joined(book, { results: takeIn(text, book).added });
const rowsIn = (book) =>
  [...tally(book).lessons].flatMap(([id, rows]) =>
    [...rows].map(([{ name }, { attempts }]) => [id, name, ...attempts]),
  );

test('a first-format line gives its percentage, and its pairs once its edition is known', () => {
  const { line, name } = results[1];
  const unknown = add(emptyGradebook(), line);
  assert.deepEqual(rowsIn(unknown), [['list-tt74q0', name, { percent: 67 }]]);
  const [{ code, pairs }] = editions;
  const edition = { [editionKey('0k3x9a', code)]: { game: '0k3x9a', code, pairs } };
  const missed = ['猫 = 🖼 cat', 'sal = salt'];
  assert.deepEqual(rowsIn(add(joined(unknown, { editions: edition }), line)), [
    ['0k3x9a', name, { percent: 67, pairs: { total: 6, missed } }],
  ]);
});

test('“Sam I.” and “Sami” are two pupils, though their first-format lines have equal marks', () => {
  const lines = ['Sam I.', 'Sami', 'SAMI'].map((name) => writeLine({ ...results[0], name }));
  const names = rowsIn(add(emptyGradebook(), lines.join('\n'))).map(([, name]) => name);
  assert.deepEqual(names, ['Sam I.', 'Sami']);
});

test('a line counts when its hyphens have become dashes, or all of it full-width', () => {
  const fullWidth = (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
  for (const { line } of [results[0], secondResults[0]]) {
    const changed = ['–', '—', '‑', '−', ' - '].map((dash) => line.replaceAll('-', dash));
    for (const text of [...changed, line.replace(/[!-~]/g, fullWidth)]) {
      assert.deepEqual(findResults(text), findResults(line), text);
      assert.equal(findResults(text.replace(/[0０]/, '7')).damaged.length, 1, text);
    }
  }
});

const essenceOf = (result) => resultKey(result, '');

test('any result is found in a chat, wherever its line is wrapped and quoted', () => {
  const result = fc.record({
    name: fc.string({ unit: fc.constantFrom(...'aé李 7%[]-=’😀'), maxLength: 30 }),
    percent: fc.nat(100),
    game: fc.constant('a1b2c3d4'),
    list: fc.constant('k3x9ab'),
    pupil: fc.constant('p0p0p'),
    time: fc.integer({ min: 1 }),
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
