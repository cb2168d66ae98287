import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '../../dist/engine.js';
import { useBrowser } from '../support/browser.js';
import { areBlocked, areDifferent, findPair, openGame, startGame } from '../support/game-page.js';
import { SMALL, tag, tilesOf } from '../support/game-page.js';

const tools = useBrowser();

const change = (previous, status) => ({ type: 'statechange', status, previous });
const BEFORE_START = { type: 'beforestart' };

/** What events say of these cells, with the names that screen readers get. */
async function describe(game, cells) {
  const board = await game.get('board');
  return Promise.all(
    cells.map(async ([row, column]) => ({
      name: (await game.tile([row, column]).getAttribute('aria-label')).split(',')[0],
      entry: board[row][column] - 1,
      side: 0,
    })),
  );
}

async function winRound({ tab, game }, round) {
  const banked = (round - 1) * 800;
  await tab.clock.runFor(3000);
  const expected = [];
  for (const [index, move] of (await game.solution()).entries()) {
    const score = banked + 100 * (index + 1);
    const tiles = await describe(game, move);
    expected.push({ type: 'pick', tile: tiles[0] });
    expected.push({ type: 'score', score, points: 100, pairsLeft: 7 - index, tiles });
    await game.match(move);
  }
  const record = await game.get('record');
  const result = { score: banked + 800, roundScore: 800, round, elapsed: 3, timeLimit: 40, record };
  expected.push(change('playing', 'won'), { type: 'win', ...result, stars: null });
  assert.deepEqual(await game.events(), expected);
  assert.equal(verify(record, await game.get('options')).won, true);
  const card = await game.part('overlay').innerText();
  assert.match(card, new RegExp(`Well done!\\s+Score\\s+${banked + 800}\\s`));
}

test('a visit: two wins, a pause, a shuffle, a loss on time, giving up and leaving', async () => {
  const { tab, game } = await openGame(tools, tag(SMALL));
  const press = async (name) => game.press(name).then(game.events);
  const lose = async (result) => [
    change('playing', 'lost'),
    { type: 'lose', timeLimit: 40, roundScore: 0, record: await game.get('record'), ...result },
  ];
  await game.part('start').waitFor();
  assert.equal(await tilesOf(game).count(), 0);

  assert.deepEqual(await press('start'), [BEFORE_START, change('ready', 'playing')]);
  await winRound({ tab, game }, 1);
  assert.deepEqual(await press('start'), [BEFORE_START, change('won', 'playing')]);
  await winRound({ tab, game }, 2);
  assert.deepEqual(await press('start'), [BEFORE_START, change('won', 'playing')]);

  assert.deepEqual(await press('pause'), [change('playing', 'paused')]);
  await tab.clock.runFor(100_000);
  assert.equal(await tilesOf(game).locator('svg').count(), 0);
  assert.deepEqual(await press('resume'), [change('paused', 'playing')]);
  assert.equal(await game.get('timeLeft'), 40);

  const before = (await game.get('board')).flat();
  assert.deepEqual(await press('shuffle'), [{ type: 'powerup', name: 'shuffle', remaining: 2 }]);
  const after = (await game.get('board')).flat();
  assert.notDeepEqual(after, before);
  assert.deepEqual(after.sort(), before.sort());
  assert.deepEqual(await press('hint'), [{ type: 'powerup', name: 'hint', remaining: 2 }]);

  await tab.clock.runFor(39_500);
  assert.deepEqual(await game.events(), []);
  await tab.clock.runFor(1000);
  const timeUp = { reason: 'time', score: 1600, round: 3, elapsed: 40 };
  assert.deepEqual(await game.events(), await lose(timeUp));
  assert.match(await game.part('overlay').innerText(), /Time is up/);

  assert.deepEqual(await press('start'), [BEFORE_START, change('lost', 'playing')]);
  const gaveUp = { reason: 'gave-up', score: 0, round: 1, elapsed: 0 };
  assert.deepEqual(await press('give-up'), await lose(gaveUp));
  assert.deepEqual(await press('exit'), [change('lost', 'ready')]);
  assert.equal(await tilesOf(game).count(), 0);
  assert.deepEqual(tab.problems, []);
});

test('a refused pair gives its reason, and the second tile becomes the selection', async () => {
  const { game } = await startGame(tools, tag('seed="refusals"'));
  for (const [reason, passes, words] of [
    ['different', areDifferent, 'Those tiles do not match.'],
    ['blocked', areBlocked, 'No path: the line can turn only twice.'],
  ]) {
    const pair = await findPair(game, passes);
    await game.events();
    await game.match(pair);
    const tiles = await describe(game, pair);
    assert.deepEqual(await game.events(), [
      { type: 'pick', tile: tiles[0] },
      { type: 'mismatch', reason, tiles },
      { type: 'pick', tile: tiles[1] },
    ]);
    assert.equal(await game.said(), words);
    assert.equal(await game.tile(pair[1]).getAttribute('aria-selected'), 'true');
    await game.tile(pair[1]).click();
  }
});

for (const [attribute, value] of [
  ['rows', 'abc'],
  ['rows', '-3'],
  ['rows', '6.5'],
  ['rows', '1e9'],
  ['tile-set', 'cars'],
]) {
  test(`${attribute}="${value}" gives one warning and the default game`, async () => {
    const { tab, game } = await startGame(tools, tag(`${attribute}="${value}"`));
    const errors = (await game.events()).filter(({ type }) => type === 'configerror');
    assert.deepEqual(
      errors.map((error) => [error.attribute, error.value]),
      [[attribute, value]],
    );
    const [{ message }] = errors;
    assert.ok(message.includes(attribute) && message.includes(value), message);
    assert.match(message, attribute === 'rows' ? /1 to 50/ : /fruit.*pets.*crystals/);
    assert.deepEqual(tab.problems, [`<lian-lian-kan>: ${message}`]);
    assert.equal(await tilesOf(game).count(), 72);
    await game.match((await game.solution())[0]);
    assert.equal(await game.get('score'), 100);
  });
}
