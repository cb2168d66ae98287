import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, verify } from '../../src/engine/index.ts';

const OPTIONS = { rows: 2, columns: 6, seed: 'grants', timeLimit: 10 };
const stateOf = ({ status, score, elapsed, timeLeft, remaining, board, record }) => ({
  ...{ status, score, elapsed, timeLeft, remaining, board, record },
});

test('a grant adds time past the limit, and uses that the rules did not give', () => {
  const game = new Game({ ...OPTIONS, timeBonus: 2 });
  const { board } = game;
  game.match(...game.solution()[0]);
  assert.equal(game.grant({ seconds: 30, undos: 1, hints: 2, bombs: 0 }), true);
  assert.deepEqual([game.timeLeft, game.remaining.hints], [40, 5]);
  assert.deepEqual([game.undo(), game.board, game.undo()], [true, board, false]);
  for (const move of game.solution().slice(0, 2)) game.match(...move);
  assert.equal(game.timeLeft, 40, 'a time bonus takes nothing back');
});

test('seconds revive a round whose time is up, however long ago', () => {
  const game = new Game(OPTIONS);
  game.advance(500);
  assert.deepEqual([game.grant({ hints: 1 }), game.status], [false, 'lost']);
  game.grant({ hints: 1, seconds: 1.5 });
  assert.deepEqual([game.status, game.elapsed, game.timeLeft], ['playing', 10, 1.5]);
  assert.deepEqual(stateOf(Game.from(game.record)), stateOf(game));
});

test('a bad amount, or a round that is over, changes nothing', () => {
  const game = new Game(OPTIONS);
  const { record } = game;
  const amounts = [-1, NaN, Infinity, '5', true, 1e9];
  const bad = [
    undefined,
    null,
    5,
    [],
    {},
    { seconds: 0 },
    { second: 5 },
    { seconds: 5, hints: 0.5 },
  ];
  for (const grants of [
    ...bad,
    ...amounts.flatMap((n) => [{ seconds: n }, { seconds: 5, hints: n }]),
  ])
    assert.deepEqual([game.grant(grants), game.record], [false, record], JSON.stringify(grants));
  const [won, untimed] = [
    new Game(OPTIONS),
    new Game({ ...OPTIONS, timeLimit: 0, hints: 'unlimited' }),
  ];
  for (const move of won.solution()) won.match(...move);
  game.giveUp();
  for (const each of [game, won, untimed])
    assert.equal(each.grant({ seconds: 5, hints: 1, freezes: 1 }), false);
});

test('verify takes no more than it is told may have been granted', () => {
  const game = new Game(OPTIONS);
  game.grant({ seconds: 20, hints: 1 });
  game.grant({ seconds: 10 });
  const reasonWith = (grants) => verify(game.record, OPTIONS, { grants }).reason;
  assert.deepEqual(
    [undefined, { seconds: 30 }, { seconds: 29, hints: 1 }, { seconds: 30, hints: 1 }].map(
      reasonWith,
    ),
    ['grant', 'grant', 'grant', undefined],
  );
  assert.equal(verify(game.record, OPTIONS).reason, 'grant');
  assert.throws(() => reasonWith({ seconds: '30' }), /grants is/);
});

test('a record with a grant is written as the docs say', () => {
  const game = new Game({ rows: 1, columns: 2, seed: 42 });
  const head = game.record.slice(0, -2);
  game.grant({ seconds: 1.5, hints: 2 });
  assert.equal(game.record, `${head}8YK10g2000`);
  assert.equal(verify(`${head}g0000`, game.options, { grants: { hints: 1 } }).reason, 'illegal');
});

test('play, replay and verify agree, whatever is granted when', () => {
  const anyGrant = fc.record({
    seconds: fc.nat(5),
    undos: fc.nat(1),
    freezes: fc.nat(1),
    shuffles: fc.nat(1),
  });
  const anyStep = fc.oneof(
    anyGrant,
    fc.nat(9),
    fc.constantFrom('match', 'match', 'undo', 'freeze', 'shuffle'),
  );
  const property = fc.property(fc.array(anyStep, { minLength: 25, maxLength: 25 }), (steps) => {
    const game = new Game(OPTIONS);
    for (const step of steps) {
      if (typeof step === 'object') game.grant(step);
      else if (typeof step === 'number') game.advance(step * 0.7);
      else if (step !== 'match') game[step]();
      else if (game.pairsLeft) game.match(...game.moves()[0]);
    }
    assert.deepEqual(stateOf(Game.from(game.record)), stateOf(game));
    const grants = { seconds: 125, undos: 25, freezes: 25, shuffles: 25 };
    assert.equal(verify(game.record, OPTIONS, { grants }).score, game.score);
  });
  fc.assert(property, { seed: 34, numRuns: 200 });
});
