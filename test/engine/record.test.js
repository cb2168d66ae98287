import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, verify } from '../../src/engine/index.ts';
import { MAX_RECORD_LENGTH } from '../../src/engine/record.ts';
import { ACTIONS, decode, DIGITS, encode, replay } from '../support/reference-record.js';
import { anyRules, anyPlay, between, check, given, parse, play, stateOf } from './helpers.js';

const REASONS = ['grant', 'malformed', 'too-large', 'version', 'options', 'illegal'];
const NOW = { name: 'now' };
const verdictOn = ({ status, score, elapsed }) => ({
  valid: true,
  won: status === 'won',
  score,
  elapsed,
});

test('any played game survives its record, verifies, and agrees with the reference', () => {
  check(700, anyRules, anyPlay(), (options, steps) => {
    const game = play(new Game(options), steps);
    const { record, board, score, status, elapsed, timeLeft, obstacles } = game;
    assert.match(record, /^v1-[\w-]*[a-z\d]$/);
    assert.deepEqual(stateOf(Game.from(record)), stateOf(game));
    assert.deepEqual(verify(record, options), verdictOn(game));
    assert.deepEqual(replay(record, Game), { board, score, status, elapsed, timeLeft, obstacles });
  });
});

test('a restored game plays on as the original does', () => {
  const whole = anyPlay(between(0, 3000));
  check(200, anyRules, whole, whole, (options, before, after) => {
    // A bomb's choice of partner follows the hints found so far, which a record does not keep.
    const steps = after.filter(([name]) => name !== 'bomb');
    const game = play(new Game(options), before.slice(0, 10));
    assert.deepEqual(stateOf(play(Game.from(game.record), steps)), stateOf(play(game, steps)));
  });
});

test('a given board survives its record, and stands for the seed in verify', () => {
  const options = { board: parse('aAb./.b..'), twoFaced: [1], gravity: 'up', layout: '####/.###' };
  const game = new Game(options);
  game.shuffle();
  game.match(...game.hint());
  assert.deepEqual(stateOf(Game.from(game.record)), stateOf(game));
  assert.deepEqual(verify(game.record, options), verdictOn(game));
  const other = { ...options, board: parse('Aab./.b..') };
  assert.deepEqual(verify(game.record, other), { valid: false, reason: 'options' });
});

test('a default win, using all the time and power-ups, takes under 400 characters', () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = new Game({ seed: `a-seed-${seed}` });
    while (game.status === 'playing') {
      game.advance(4.99);
      game.shuffle();
      game.match(...(game.hint() ?? game.solution()[0]));
    }
    assert.equal(game.status, 'won');
    assert.ok(game.record.length < 400, `${game.record.length}`);
  }
});

test('the longest record that a game can write fits the limit, and replays', () => {
  // Every option at its longest; the most actions, on far cells, with the longest waits.
  const face = (index) => (999_999 - (index >> 1)) * (index % 2 ? -1 : 1);
  const board = Array.from({ length: 50 }, (_, row) =>
    Array.from({ length: 50 }, (_, column) => face(row * 50 + column)),
  );
  const most = Number.MAX_SAFE_INTEGER;
  const game = new Game({
    ...{ board, twoFaced: board.flat().filter((kind) => kind > 0), seed: '\0'.repeat(200) },
    ...{ layout: `${'#'.repeat(50)}/`.repeat(50), round: most, timeLimit: 0, scoring: 'combo' },
    ...{ hints: most, shuffles: most, undos: most, bombs: most, freezes: most },
  });
  const wait = () => game.advance(40_000);
  const matchAt = (index) => {
    const [row, column] = [Math.floor(index / 50), index % 50];
    wait();
    assert.ok(game.match([row, column], [row, column + 1]));
  };
  for (let use = 0; use < 10_000; use++) {
    matchAt(2498);
    wait();
    assert.ok(game.undo());
  }
  for (let index = 0; index < 2500; index += 2) matchAt(index);
  const { record } = game;
  assert.ok(record.length > 250_000 && record.length < MAX_RECORD_LENGTH, `${record.length}`);
  assert.equal(verify(record, game.options).won, true);
});

const mutateText = fc
  .tuple(
    fc.nat(),
    between(0, 3),
    fc.string({ unit: fc.constantFrom(...DIGITS, ' ', '猫'), maxLength: 3 }),
  )
  .map(([at, count, text]) => (record) => {
    const start = at % record.length;
    return record.slice(0, start) + text + record.slice(start + count);
  });

/** These keep the record well formed, so that the rules are what must refuse it. */
const mutateActions = fc
  .tuple(between(0, 4), fc.nat(), fc.constantFrom(...ACTIONS), between(0, 30), between(0, 30))
  .map(([how, at, name, a, b]) => (record) => {
    const { options, actions } = decode(record);
    const index = at % actions.length;
    const action = actions[index];
    const fresh = { name, cells: name === 'match' || name === 'bomb' ? [a, b] : undefined };
    const replacements = [
      [],
      [action, action],
      [fresh, action],
      [{ ...action, wait: a * b * 100 }],
      [{ ...action, cells: action.cells && [action.cells[0], b] }],
    ];
    actions.splice(index, 1, ...replacements[how]);
    return encode(options, actions);
  });

test('no mutated record makes verify throw, or accept an illegal move or other options', () => {
  const seen = new Set();
  const mutations = fc.array(fc.oneof(mutateText, mutateActions), { minLength: 20 });
  check(300, anyRules, anyPlay(), mutations, (options, steps, mutators) => {
    const game = play(new Game(options), steps);
    const honest = game.record;
    for (const record of new Set(mutators.map((mutate) => mutate(honest)))) {
      const verdict = verify(record, options);
      seen.add(verdict.reason ?? 'accepted');
      if (!verdict.valid) {
        assert.ok(REASONS.includes(verdict.reason));
        continue;
      }
      assert.deepEqual(new Game(decode(record).options).options, game.options);
      assert.deepEqual(verdict, verdictOn(replay(record, Game)));
    }
  });
  assert.ok(['accepted', 'illegal', 'malformed', 'options'].every((outcome) => seen.has(outcome)));
});

test('verify refuses what is no record', () => {
  const noise = fc.string({ unit: fc.constantFrom(...DIGITS) }).map((text) => `v1-${text}`);
  check(1000, fc.oneof(fc.anything(), noise), (junk) => !verify(junk, { seed: 1 }).valid);
});

test('a record played under any different option is refused', () => {
  const changes = {
    ...{ rows: 6, columns: 8, kinds: 11, seed: 'B', round: 2, timeLimit: 0, gravity: 'down' },
    ...{ layout: 'heart', scoring: 'combo', autoShuffle: false, twoFaced: [1], hints: 4 },
    ...{ shuffles: 'unlimited', undos: 1, bombs: 1, freezes: 1, board: parse('aa') },
    ...{ paths: false, timeBonus: 2 },
  };
  const plain = { seed: 'b' };
  const refusal = { valid: false, reason: 'options' };
  for (const [name, value] of Object.entries(changes)) {
    const changed = { ...plain, [name]: value };
    assert.deepEqual(verify(new Game(changed).record, plain), refusal, name);
    assert.deepEqual(verify(new Game(plain).record, changed), refusal, name);
  }
  assert.equal(verify(new Game(plain).record, { ...plain, rows: 8, kinds: 12 }).valid, true);
});

test('verify throws on bad options, and needs a seed or a board', () => {
  const { record } = given('aa');
  assert.throws(() => verify(record, {}), { option: 'seed' });
  assert.throws(() => verify(record), { option: 'seed' });
  assert.throws(() => verify(record, { seed: 1, rows: 0 }), { option: 'rows' });
});

const OPTIONS = { board: parse('abcc/ba..'), seed: 's', undos: 1, shuffles: 'unlimited' };
const recordOf = (...actions) => encode(OPTIONS, [...actions, NOW]);
const pair = (name, a, b, wait) => ({ name, cells: [a, b], wait });

test('a record written by the reference, with white space around it, is accepted', () => {
  const verdict = verify(` ${recordOf(pair('match', 2, 3, 29_999))}\n`, OPTIONS);
  assert.deepEqual(verdict, { valid: true, won: false, score: 100, elapsed: 29.999 });
});

for (const [name, reason, record] of [
  ['no text', 'malformed', 7],
  ['no prefix', 'malformed', recordOf().slice(3)],
  ['a stray character', 'malformed', `${recordOf()}!`],
  ['a missing end', 'malformed', encode(OPTIONS, [])],
  ['an action after the end', 'malformed', recordOf(NOW)],
  ['a number of ten digits', 'malformed', recordOf({ name: 'hint', wait: 32 ** 9 })],
  ['no seed', 'malformed', encode({}, [NOW])],
  ['a bad option', 'malformed', encode({ seed: 1, rows: 1e9 }, [NOW])],
  ['a __proto__ option', 'malformed', encode(JSON.parse('{"seed":1,"__proto__":{}}'), [NOW])],
  ['too many characters', 'too-large', 'x'.repeat(MAX_RECORD_LENGTH + 1)],
  ['a later version', 'version', recordOf().replace('v1', 'v2')],
  ['a blocked match', 'illegal', recordOf(pair('match', 0, 5))],
  ['a match of different faces', 'illegal', recordOf(pair('match', 0, 1))],
  ['a match off the board', 'illegal', recordOf(pair('match', 2, 2 ** 32 * 4 + 3))],
  ['a match made twice', 'illegal', recordOf(pair('match', 2, 3), pair('match', 2, 3))],
  ['a match at the limit', 'illegal', recordOf(pair('match', 2, 3, 30_000))],
  ['a bomb that was not granted', 'illegal', recordOf(pair('bomb', 0, 5))],
  ['an undo of nothing', 'illegal', recordOf({ name: 'undo' })],
  ['a move after giving up', 'illegal', recordOf({ name: 'give-up' }, pair('match', 2, 3))],
  ['time past the limit', 'illegal', encode(OPTIONS, [{ ...NOW, wait: 30_001 }])],
  ['101 shuffles', 'illegal', recordOf(...Array(101).fill({ name: 'shuffle' }))],
]) {
  test(`a record with ${name} is refused as ${reason}`, () => {
    assert.deepEqual(verify(record, OPTIONS), { valid: false, reason });
    assert.throws(() => Game.from(record), { name: 'RecordError', reason });
  });
}
