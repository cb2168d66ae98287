import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../dist/engine.js';
import { useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';
import { openGame, SMALL, startGame, tag, TINY } from '../support/game-page.js';

const tools = useBrowser();

const stateOf = (game) =>
  game.element.evaluate(({ score, round, timeLeft, remaining, board }) => {
    return { score, round, timeLeft, remaining, board };
  });

async function secondTab(tab, address) {
  const other = await tools.newTab({}, tab.context());
  await other.goto(address);
  return other;
}

test('a reload in mid-game brings it back, paused, and it can be won', async () => {
  const { tab, game } = await startGame(tools, tag('rows="2" columns="3" storage-key="reload"'));
  await game.win();
  await game.press('start');
  await game.press('shuffle');
  await game.match((await game.solution())[0]);
  await tab.clock.runFor(7500);
  const before = await stateOf(game);
  assert.deepEqual([before.score, before.round, before.timeLeft], [400, 2, 22.5]);
  await tab.reload();
  await game.until('paused');
  assert.deepEqual(await stateOf(game), before);
  assert.equal(await game.said(), 'Your game was kept for you.');
  await game.press('resume');
  await game.win();
  assert.equal(await game.get('score'), 600);
  assert.deepEqual(tab.problems, []);
});

test('without storage-key, nothing is stored', async () => {
  const { tab, game } = await startGame(tools, tag(TINY));
  await game.press('sound');
  await game.press('open-menu');
  await game.win();
  assert.deepEqual(await tab.context().storageState(), { cookies: [], origins: [] });
});

test('two tabs on one key play one run, and keep its best', async () => {
  const { tab, game } = await openGame(tools, tag(`${TINY} storage-key="tabs"`));
  const otherTab = await secondTab(tab, tab.url());
  const other = player(otherTab);
  await game.press('start');
  await game.win();
  await other.press('start');
  await other.match((await other.solution())[0]);
  const last = await stateOf(other);
  assert.deepEqual([last.round, last.score], [2, 300]);
  await tab.close();
  await otherTab.reload();
  await other.until('paused');
  assert.deepEqual(await stateOf(other), last);
  await other.press('exit');
  await other.press('confirm');
  assert.match(await other.part('overlay').innerText(), /Best: 200/);
});

test('two different games on one key each get their own round back', async () => {
  const { tab, game } = await startGame(tools, tag(`${TINY} storage-key="shared"`));
  const otherTab = await secondTab(tab, tools.site.add(page(tag(`${SMALL} storage-key="shared"`))));
  await player(otherTab).press('start');
  await game.match((await game.solution())[0]);
  for (const each of [tab, otherTab]) {
    const before = await stateOf(player(each));
    await each.reload();
    await player(each).until('paused');
    assert.deepEqual(await stateOf(player(each)), before);
  }
});

for (const [timezoneId, date] of [
  ['America/Los_Angeles', '2030-03-05'],
  ['Asia/Tokyo', '2030-03-06'],
]) {
  test(`the daily board in ${timezoneId} is Node's for the visitor's date`, async () => {
    const time = '2030-03-05T20:00:00Z';
    const { game } = await startGame(tools, tag('seed="daily"'), { timezoneId, time });
    assert.deepEqual(await game.get('board'), new Game({ seed: date }).board);
  });
}

test('Continue takes the round from a window in which it is still running', async () => {
  const { tab, game } = await startGame(tools, tag(`${SMALL} storage-key="windows"`));
  await tab.clock.runFor(1500);
  const other = player(await secondTab(tab, tab.url()));
  await other.until('paused');
  await other.press('resume');
  for (let step = 0; step < 10; step++) await tab.clock.runFor(200);
  assert.deepEqual([await game.get('status'), await other.get('status')], ['paused', 'playing']);
});
