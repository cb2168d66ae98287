import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { planRound } from '../../src/plans/plan.ts';
import { readSetting } from '../../src/settings/read.ts';
import { SETTING_NAMES } from '../../src/settings/settings.ts';
import { Game } from '../../src/engine/index.ts';
import { SHAPE_NAMES } from '../../src/engine/shapes.ts';
import { between, check } from '../engine/helpers.js';
import { GRAVITIES } from '../support/reference.js';
import { setupOf, wordPairs } from '../support/settings.js';

/** Far beyond any linear reading, and far below a quadratic one. It interrupts a regex too. */
const withoutHanging = (work) => runInNewContext('work()', { work }, { timeout: 15_000 });

function assertPlayable(given, seed = 'test') {
  const setup = setupOf(given);
  for (const round of new Set([1, setup.levels?.length ?? 2])) {
    const { rules, entries, pairs } = planRound(setup, { seed, round, untimed: false });
    const game = new Game(rules);
    assert.ok(pairs > 0 && game.pairsLeft === pairs);
    for (const face of game.board.flat().filter(Boolean)) {
      assert.ok(entries ? entries[Math.abs(face) - 1].faces[face < 0 ? 1 : 0] : face <= 36);
    }
    if (rules.board) continue;
    for (const move of game.solution()) game.match(...move);
    assert.equal(game.status, 'won');
  }
}

const PIECES = [
  ...'0 1 2 9 50 ６ - . : , ; = ＝ ， 、 # / \\ " “ ” [ ] { } s m on cat 猫 🀄 • % ? <b>'.split(
    ' ',
  ),
  ...[' ', '\t', '\n', '\r\n', '\0', '\ud800', '.png', 'https://', 'data:image/', 'null'],
];
const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((list) => list.join(''));
const anyText = fc.oneof(pieces, fc.string({ unit: 'binary' }), fc.json());

const face = fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f.png');
const smallRules = {
  rows: between(1, 6),
  columns: between(1, 6),
  kinds: between(1, 60),
  layout: fc.constantFrom(...SHAPE_NAMES, '##', '#.#/###'),
  gravity: fc.constantFrom(...GRAVITIES),
};
const board = fc.constantFrom(
  [[1, 1]],
  [[1, -1]],
  [[2, 1, 1, 2]],
  [[3, 3]],
  [[1]],
  [],
  [null],
  ['x'],
);
const some = (model) => fc.record(model, { requiredKeys: [] });

test('any text gives a value or an error, and a game that can be won', () => {
  check(
    4000,
    fc.constantFrom(...SETTING_NAMES, ...Array(8).fill('tiles')),
    anyText,
    (name, text) => {
      const { value, error } = readSetting(name, text);
      assert.ok(value === undefined || error === undefined || /leaves out/.test(error.message));
      assert.doesNotMatch(error?.message ?? '', /text or plain data$/);
      if (value !== undefined) assert.deepEqual(readSetting(name, value).value, value);
      assertPlayable({ rows: 3, columns: 4, [name]: text });
    },
  );
});

test('any mix of size, shape, tiles and levels gives games that can be won', () => {
  const settings = some({
    ...smallRules,
    tiles: fc.array(fc.oneof(face, fc.tuple(face, face)), { maxLength: 8 }),
    levels: fc.array(some({ ...smallRules, board }), { maxLength: 3 }),
  });
  check(2000, settings, fc.nat(), (given, seed) => assertPlayable(given, `${seed}`));
});

/** A start, a piece that is repeated up to the attribute's limit, and an end. */
const LONG_TEXTS = [
  ...[' ', '1', '1 ', '1m', '.', '#', '#/', '-', ',', '=', '\t', '\n', 'a\n', '"', '“', 'a.'].map(
    (piece) => ['1', piece, '!'],
  ),
  ['[', ' ', 'x'],
  ['[', '[', ''],
  ['["', '\\"', ''],
  ['[{', '„', ''],
  ['', '.png?', ' x'],
  ['["', '.png#', ' x"]'],
  ['', `${'a/,'.repeat(160)}=`, ''],
  ['', 'a.b?c=', ''],
  ['https://', 'a,', ''],
  ['https://a=', ' ', ','],
  ['', '"a,""', ''],
  ['a', '\u0316\u0301', ''],
];

for (const [start, piece, end] of LONG_TEXTS) {
  test(`${JSON.stringify(start + piece.slice(0, 9))} repeated up to the limit does not hang`, () => {
    for (const name of ['rows', 'timeLimit', 'seed', 'layout', 'levels', 'sound', 'tiles']) {
      const room = (name === 'tiles' ? 2_000_000 : 500_000) - start.length - end.length;
      const text = start + piece.repeat(room / piece.length) + end;
      withoutHanging(() => assertPlayable({ [name]: text }));
    }
  });
}

test('text over the limit is refused unread', () => {
  assert.match(readSetting('levels', ' '.repeat(500_001)).error.message, /at most 500000/);
  assert.match(readSetting('tiles', 'a'.repeat(2_000_001)).error.message, /at most 2000000/);
});

test('the longest lists of tiles and levels do not hang together', () => {
  const levels = Array(200).fill({ layout: 'heart', kinds: 100 });
  withoutHanging(() => assertPlayable({ tiles: wordPairs(1000), levels }));
});

test('a level with a vast board is refused', () => {
  const levels = [{ board: [Array(200_000).fill(1)] }];
  assert.match(setupOf({ tiles: 'a, b', levels }).conflict.message, /board in level 1/);
});
