import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, PHONE } from '../support/browser.js';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { ROOT, startSite } from '../support/site.js';

const ARCADE = 'examples/arcade.html';

const tools = useDemoSite();

async function playShisenSho(tab) {
  const game = player(tab);
  await game.element.getByRole('button', { name: /Shisen-Sho/ }).click();
  if ((await game.get('status')) === 'ready') await game.press('start');
  await game.element
    .getByRole('gridcell', { name: /bamboo/i })
    .first()
    .waitFor();
  return game;
}

const isKept = (tab) => tab.evaluate(() => !!navigator.serviceWorker.controller);
const untilKept = (tab) => tab.waitForFunction(() => navigator.serviceWorker.controller);

test('the maker leads to the arcade, whose Shisen-Sho has mahjong tiles', async () => {
  const tab = await tools.visit('');
  await tab.getByRole('link', { name: 'Play', exact: true }).click();
  const board = await (await playShisenSho(tab)).get('board');
  assert.deepEqual([board.length, board[0].length, new Set(board.flat()).size], [8, 18, 36]);
  assert.deepEqual(tab.problems, []);
});

test('a round fills the window, and outside one there is a way to the maker', async () => {
  for (const options of [PHONE, {}]) {
    const tab = await tools.visit(ARCADE, options);
    await tab.getByRole('link', { name: 'Make your own game' }).waitFor();
    const game = await playShisenSho(tab);
    assert.deepEqual(await game.element.boundingBox(), { x: 0, y: 0, ...tab.viewportSize() });
  }
});

test('the browser finds it fit to install', async (t) => {
  // The headless shell installs nothing, and so finds no fault.
  const browser = await launch();
  t.after(() => browser.close());
  const tab = await browser.newPage();
  await tab.goto(`${tools.site.origin}/build/site/${ARCADE}`);
  const session = await tab.context().newCDPSession(tab);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, tab.url());
  assert.ok(tab.url().startsWith(manifest.scope));
  for (const { url, sizes } of manifest.icons) {
    const size = await tab.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, url);
    assert.equal(size, sizes);
  }
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test's visitor is incognito.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
});

test('after one visit it plays with the server gone, and keeps its round', async (t) => {
  const site = await startSite();
  t.after(site.close);
  const tab = await tools.newTab();
  await tab.goto(`${site.origin}/build/site/${ARCADE}`);
  await untilKept(tab);
  site.close();
  await tab.context().setOffline(true);
  await tab.goto(`${site.origin}/build/site/${ARCADE}?from=a-friend`);
  const game = await playShisenSho(tab);
  await game.match((await game.solution())[0]);
  await tab.reload();
  await game.part('overlay').waitFor();
  assert.deepEqual([await game.get('mode'), await game.get('pairsLeft')], ['shisen', 71]);
  assert.deepEqual(tab.problems, []);
});

test('its worker keeps to the arcade, and no other page registers one', async () => {
  const tab = await tools.visit('examples/minimal.html');
  await player(tab).press('start');
  assert.equal(await tab.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
  await tab.goto(new URL('arcade.html', tab.url()).href);
  await untilKept(tab);
  for (const path of ['', 'play.html', 'examples/duel.html']) {
    await tab.goto(`${tools.site.origin}/build/site/${path}`);
    assert.equal(await isKept(tab), false, path);
  }
});

test('a visit fetches a new release, and the next one plays it', async (t) => {
  const folder = join(ROOT, 'build/two-releases');
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, 'build/site'), folder, { recursive: true });
  const tab = await tools.newTab();
  await tab.goto(`${tools.site.origin}/build/two-releases/${ARCADE}`);
  await untilKept(tab);

  // A build would change the script, and with it the hash that the page and the worker hold.
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const hash = () =>
    createHash('sha256').update(read('lian-lian-kan.js')).digest('hex').slice(0, 8);
  const first = hash();
  appendFileSync(join(folder, 'lian-lian-kan.js'), '\nwindow.release = 2;');
  for (const path of [ARCADE, 'examples/arcade-worker.js']) {
    assert.ok(read(path).includes(first), path);
    writeFileSync(join(folder, path), read(path).replace(first, hash()));
  }
  await tab.addInitScript(() => {
    navigator.serviceWorker.oncontrollerchange = () => (window.isRenewed = true);
  });
  await tab.reload();
  await tab.waitForFunction(() => window.isRenewed);
  await tab.reload();
  assert.equal(await tab.evaluate(() => window.release), 2);
});

test('it plays from disk', async () => {
  const tab = await tools.newTab();
  await tab.goto(pathToFileURL(join(ROOT, 'build/site', ARCADE)).href);
  await playShisenSho(tab);
  assert.deepEqual(tab.problems, []);
});
