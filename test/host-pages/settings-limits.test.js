import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/game.ts';
import { readSetting } from '../../src/settings/read.ts';
import { SETTING_NAMES } from '../../src/settings/settings.ts';
import { encode } from '../support/reference-record.js';

/** A short record that asks for much work: a move on a large board, and its undo, many times. */
function heavyRecord(seed, count) {
  const options = { rows: 14, columns: 14, undos: 'unlimited', gravity: 'in', seed };
  const cells = new Game(options).moves()[0].map(([row, column]) => row * 14 + column);
  const actions = Array(count).fill([{ name: 'match', cells }, { name: 'undo' }]);
  return encode(options, [...actions.flat(), { name: 'now' }]);
}

const rivalsOf = (records) => records.map((record) => ({ name: 'Bo', record }));

test('rivals share one budget, and the records past it are not replayed', (t) => {
  const records = Array.from({ length: 50 }, (_, index) => heavyRecord(`heavy ${index}`, 6000));
  const replay = t.mock.method(Game, 'replay');
  const { error } = readSetting('rivals', rivalsOf(records));
  assert.match(error.message, /by rival \d they are too much work/);
  const replayed = replay.mock.callCount();
  assert.ok(replayed > 1 && replayed < 10, `${replayed}`);

  assert.equal(readSetting('rivals', rivalsOf(records)).error.message, error.message);
  assert.equal(readSetting('rivals', rivalsOf([records[0]])).error, undefined);
  assert.equal(replay.mock.callCount(), replayed, 'none is replayed twice');
});

test('a list that is set again replays only its new records', (t) => {
  const [a, b, c] = ['a', 'b', 'c'].map((seed) => new Game({ seed }).record);
  const replay = t.mock.method(Game, 'replay');
  for (const records of [[a, b, a], [b, a], [c], [a, b, c]]) {
    assert.deepEqual(readSetting('rivals', rivalsOf(records)).value, rivalsOf(records));
  }
  const replayed = replay.mock.calls.map((call) => call.arguments[0]);
  assert.deepEqual(replayed, [a, b, c]);
});

test("a rival or a face may be one of the page's own objects, with anything else in it", () => {
  const own = { name: 'Ann', pairsLeft: 1, text: 'cat' };
  own.self = own;
  assert.deepEqual(readSetting('rivals', [own]).value, [{ name: 'Ann', pairsLeft: 1 }]);
  assert.deepEqual(readSetting('tiles', [own]).value, [{ text: 'cat' }]);
});

// Each of these would take minutes or gigabytes to copy or to normalise.
const accents = `a${'\u0301\u0316'.repeat(200_000)}`;
const board = Array(10_000).fill(Array(10_000).fill(1));
for (const [kind, value] of Object.entries({
  'a list of a billion': Array(1e9),
  'a huge board': [{ board }],
  'a list that doubles 40 times': Array.from({ length: 40 }).reduce((list) => [list, list], [1]),
  'a run of accents inside a list': [accents],
  'a run of accents inside an object': [{ name: 'Bo', pairsLeft: accents, seed: accents }],
})) {
  test(`every setting refuses ${kind}, with an error of a usable size`, () => {
    for (const name of SETTING_NAMES) {
      const { error } = readSetting(name, value);
      assert.match(error.message, /; expected ./, name);
      assert.ok(JSON.stringify(error).length < 1000, name);
    }
  });
}

test('an entry with endless columns is refused without being read to its end', () => {
  for (const column of ['=', 'a=', 'a\t']) {
    const { error } = readSetting('tiles', `cat=猫\n${column.repeat(900_000)}`);
    assert.match(error.message, /two columns .* entry 2 .*has thousands, on line 2\./);
  }
});

test('200 levels with boards of the largest size are within the limits', () => {
  const board = Array(50).fill(Array(50).fill(1));
  assert.equal(readSetting('levels', Array(200).fill({ board })).error, undefined);
});
