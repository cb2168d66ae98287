import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { openDatabase } from '../../demo/prize/database.js';
import { startPrizeServer } from '../../demo/prize/server.js';
import { stopClock, useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';

const tools = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'llk-prize-'));
let database, shop;
let time = 0;

before(async () => {
  database = await openDatabase(join(folder, 'prizes.sqlite'));
  shop = await startPrizeServer({ store: database.store, now: () => time });
});
after(() => {
  shop.server.close().closeAllConnections();
  database.close();
  rmSync(folder, { recursive: true });
});

async function post(path, body) {
  return (await fetch(shop.origin + path, { method: 'POST', body: JSON.stringify(body) })).json();
}

async function openShop() {
  const tab = await tools.newTab();
  await tab.goto(shop.origin);
  return [tab, player(tab)];
}

async function winRound(game) {
  await game.press('start');
  await game.until('playing');
  await game.clear();
}

const couponOn = (scope) =>
  scope
    .getByText(/^TILES-[\dA-F]{12}$/)
    .filter({ visible: true })
    .textContent();

test('a win earns a coupon once, and Play again earns another on a new seed', async () => {
  const [tab, game] = await openShop();
  const winCoupon = async () => {
    await game.press('start');
    await game.win();
    const coupon = await couponOn(game.element);
    return { coupon, seed: (await game.get('options')).seed, record: await game.get('record') };
  };
  assert.equal(await game.part('untimed').count(), 0);
  const first = await winCoupon();
  assert.deepEqual(await post('/claim', first), { reason: 'unknown-seed' });
  const second = await winCoupon();
  assert.notEqual(second.seed, first.seed);
  assert.notEqual(second.coupon, first.coupon);
  assert.deepEqual(tab.problems, []);
});

test('a coupon stays on the page after Play again, a reload, and in another tab', async () => {
  const [tab, game] = await openShop();
  const other = await tools.newTab({}, tab.context());
  await other.goto(shop.origin);
  await tab.bringToFront();
  await winRound(game);
  const coupon = await couponOn(game.element);
  await game.press('start');
  await game.until('playing');
  assert.equal(await couponOn(tab), coupon);
  await tab.reload();
  assert.deepEqual([await couponOn(tab), await couponOn(other)], [coupon, coupon]);
});

test('a win during a network cut is kept through a reload, and claimed afterwards', async () => {
  const [tab, game] = await openShop();
  await tab.route('**/claim', (route) => route.abort());
  await winRound(game);
  await tab.getByText('Your win is kept').waitFor();
  await tab.reload();
  await tab.getByRole('button', { name: 'Claim again' }).waitFor();
  await tab.unrouteAll();
  await tab.locator('#claim').dispatchEvent('click');
  assert.match(await couponOn(tab), /^TILES/);
});

test('a claim whose answer was lost gets the same coupon when it comes again', async () => {
  const [tab, game] = await openShop();
  let lost;
  const loseAnswer = async (route) => {
    lost = await (await route.fetch()).json();
    await route.abort();
  };
  await tab.route('**/claim', loseAnswer, { times: 1 });
  await winRound(game);
  assert.equal(await couponOn(game.element), lost.coupon);
});

test('a shop that hangs is waited for in words, and then given up on', async () => {
  const tab = await tools.newTab();
  await stopClock(tab);
  await tab.route('**/seed', () => {});
  await tab.goto(shop.origin);
  await player(tab).press('start');
  await tab.getByText('Asking the shop for a board').waitFor();
  await tab.clock.runFor(9000);
  await tab.getByText('The shop could not be reached. Please try again.').waitFor();
});

test('a second press of a slow Start asks for no second board', async () => {
  const [tab, game] = await openShop();
  const requests = [];
  await tab.route('**/seed', (route) => requests.push(route));
  await game.part('start').dblclick();
  await tab.getByText('Asking the shop for a board').waitFor();
  await requests[0].continue();
  await game.until('playing');
  assert.equal(requests.length, 1);
});

test('a win after the server’s deadline is refused, whatever its own clock says', async () => {
  const [tab, game] = await openShop();
  await game.press('start');
  await game.until('playing');
  time += 121_000;
  await game.clear();
  await tab.getByText('That took longer than the offer allows').waitFor();
  assert.equal(await tab.locator('#coupon').textContent(), '');
});

test('a win that finds the shop busy or failing is kept, and claimed afterwards', async () => {
  for (const refusal of [
    { status: 429, json: { reason: 'busy' } },
    { status: 503, json: {} },
  ]) {
    const [tab, game] = await openShop();
    await tab.route('**/claim', (route) => route.fulfill(refusal));
    await winRound(game);
    await tab.getByText('Your win is kept').waitFor();
    await tab.unrouteAll();
    await tab.locator('#claim').dispatchEvent('click');
    assert.match(await couponOn(game.element), /^TILES/);
  }
});
