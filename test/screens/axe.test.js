import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { PHONE, useBrowser } from '../support/browser.js';
import { finishAnimations, openGame, tag, TINY, tour } from '../support/game-page.js';

const tools = useBrowser();

const inPage = (body) => `<main><h1>Game</h1>${body}</main>`;

/** Returns a check to call in each state, and the list of what it has found. */
async function audit(tab, game) {
  // Axe needs timers, and the page's are stopped.
  await tab.evaluate(`{
    const setTimeout = (run, delay) => void scheduler.postTask(run, { delay });
    ${axe.source}
  }`);
  const found = [];
  const check = async (state) => {
    await finishAnimations(game);
    const { violations, passes } = await tab.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } }, preload: false }),
    );
    assert.ok(passes.some(({ id }) => id === 'color-contrast'));
    for (const { id, nodes } of violations) {
      found.push(`${state}: ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
    }
  };
  return { check, found };
}

const RIVALS = JSON.stringify(['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name, pairsLeft: 1 })));
const LEVELS = JSON.stringify([{ gravity: 'down' }, {}, {}]);
const EVERYTHING = `rows="2" columns="2" tiles="cat=猫, dog=狗" time-limit="30" share scoring="combo"
  undos="1" bombs="1" freezes="1" storage-key="axe" rivals='${RIVALS}' levels='${LEVELS}'`;

for (const colorScheme of ['light', 'dark']) {
  for (const [name, attributes, visitor] of [
    ['the plain game', TINY, {}],
    ['levels, rivals, sharing and word pairs on a phone', EVERYTHING, PHONE],
  ]) {
    test(`axe finds nothing in any state: ${name}, ${colorScheme}`, async () => {
      const opened = await openGame(tools, inPage(tag(attributes)), { colorScheme, ...visitor });
      const { check, found } = await audit(opened.tab, opened.game);
      await tour(opened, check);
      assert.deepEqual(found, []);
    });
  }

  test(`axe finds nothing with controls off, ${colorScheme}`, async () => {
    const body = inPage(tag(`${TINY} controls="off" theme="${colorScheme}"`));
    const { tab, game } = await openGame(tools, body);
    const { check, found } = await audit(tab, game);
    for (const method of ['exit', 'start', 'pause', 'giveUp']) {
      await game.element.evaluate((element, name) => element[name](), method);
      await check(method);
    }
    assert.deepEqual(found, []);
  });
}

test('axe finds nothing in the reward, or in a game that is not set up', async () => {
  const reward = 'logo="/demo/icon.svg" win-message="Thanks" win-coupon="A1" win-link="shop.test"';
  const { tab, game } = await openGame(tools, inPage(tag(`${TINY} ${reward}`)), PHONE);
  const { check, found } = await audit(tab, game);
  await game.press('start');
  await game.win();
  await check('won');
  await game.press('reward');
  await check('reward');
  await game.element.evaluate((element) => (element.tiles = 'a='));
  await check('not set up');
  assert.deepEqual(found, []);
});

test('axe finds nothing in the campaign, on a board that scrolls, or while pictures load', async () => {
  const stalled = tools.site.add(() => {}, { path: '/stalled.png' });
  const { tab, game } = await openGame(tools, inPage(tag('levels')), PHONE);
  const { check, found } = await audit(tab, game);
  await check('levels');
  for (const settings of [{ levels: false, rows: 2, columns: 24 }, { tiles: [stalled] }]) {
    await game.element.evaluate((element, to) => Object.assign(element, to).start(), settings);
    await check(Object.keys(settings).join());
  }
  assert.equal(await game.element.getByRole('progressbar').count(), 1);
  assert.deepEqual(found, []);
});
