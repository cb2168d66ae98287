import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { createServer } from 'vite';
import { COLOURS } from '../../integrations/shared/colours.js';
import { attributes, cssProperties } from '../../integrations/shared/manifest.js';
import {
  assertSoundPage,
  attributesOf,
  AWKWARD,
  SCREENS,
  useDemoSite,
} from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';
import { BLACK, paint, WHITE } from '../wordpress/paint.js';

const tools = useDemoSite();

const open = (settings, options) => tools.visit(`?${new URLSearchParams(settings)}`, options);
const field = (tab, name) => tab.locator(`#field-${name}`);
const error = (tab, name) => tab.locator(`#field-${name}-error`);
const shown = (tab) => attributesOf(player(tab).element);

async function openGroups(tab) {
  const closed = tab.locator('details:not([open]) summary');
  while ((await closed.count()) > 0) await closed.first().click();
}

async function type(tab, name, text) {
  await field(tab, name).fill(text);
  await field(tab, name).blur();
}

async function download(tab, name) {
  const [file] = await Promise.all([
    tab.waitForEvent('download'),
    tab.getByRole('link', { name }).click(),
  ]);
  return readFileSync(await file.path());
}

async function assertDownloads(tab) {
  const script = await download(tab, 'Download the script');
  assert.match(script.toString(), /^;\/\*! lian-lian-kan/);
  const zip = unzipSync(await download(tab, 'WordPress plugin'));
  assert.ok(script.equals(zip['lian-lian-kan/lian-lian-kan.js']));
}

test('every attribute has a field, and the common ones are on show', async () => {
  const tab = await open();
  const ids = (selector) =>
    tab
      .locator(selector)
      .evaluateAll((all) => all.map(({ htmlFor }) => htmlFor.slice('field-'.length)));
  const names = [...attributes, ...COLOURS, { name: 'skin' }].map(({ name }) => name);
  assert.deepEqual((await ids('.field label')).sort(), names.sort());
  assert.deepEqual(await ids('[open] label'), [
    'rows',
    'columns',
    'tile-set',
    'time-limit',
    'theme',
    'skin',
  ]);
});

test('the game follows the fields, and its events are logged', async () => {
  const tab = await open();
  await type(tab, 'rows', '2');
  await field(tab, 'columns').fill('3');
  await tab.locator('lian-lian-kan[columns="3"]').waitFor();
  const game = player(tab);
  await game.press('start');
  await field(tab, 'tile-set').selectOption('pets');
  assert.equal(await game.get('status'), 'playing');
  await game.win();
  const log = await tab.locator('#log li').allTextContents();
  assert.match(log[0], /^win \{"score":300,/);
  assert.equal(log.filter((entry) => entry.startsWith('score ')).length, 3);
  assert.deepEqual(tab.problems, []);
});

test('an error shows beside its field until the value is mended', async () => {
  const tab = await open({ gravity: 'sideways' });
  assert.match(await error(tab, 'gravity').innerText(), /sideways.*expected/);
  assert.equal(await field(tab, 'gravity').inputValue(), 'sideways');
  await type(tab, 'rows', '<b>many</b>');
  assert.match(await error(tab, 'rows').innerText(), /<b>many<\/b>.*expected/);
  assert.equal(await field(tab, 'rows').getAttribute('aria-invalid'), 'true');
  await type(tab, 'rows', '4');
  assert.equal(await error(tab, 'rows').innerText(), '');
  assert.match(await error(tab, 'gravity').innerText(), /sideways/);
});

test('an error between two fields goes when either is mended', async () => {
  const tab = await open({ rows: 1, columns: 1 });
  await error(tab, 'columns').getByText('expected').waitFor();
  await type(tab, 'rows', '2');
  assert.equal(await error(tab, 'columns').innerText(), '');
});

test('an open list takes a value of your own', async () => {
  const tab = await open();
  await openGroups(tab);
  await field(tab, 'layout').selectOption('Your own…');
  const drawing = tab.getByLabel('Layout: your own');
  await drawing.fill('##\n##');
  await drawing.blur();
  assert.equal(await player(tab).get('pairsLeft'), 2);
  await tab.reload();
  assert.equal(await drawing.inputValue(), '##\n##');
  await field(tab, 'layout').selectOption('heart');
  assert.deepEqual(await shown(tab), { layout: 'heart' });
  assert.equal(await drawing.isVisible(), false);
});

test('settings live in the address, and Reset clears them', async () => {
  const tab = await open();
  await openGroups(tab);
  for (const [name, text] of Object.entries(AWKWARD)) await type(tab, name, text);
  await tab.reload();
  assert.deepEqual(await shown(tab), AWKWARD);
  assert.equal(await field(tab, 'tiles').inputValue(), AWKWARD.tiles);
  await tab.getByRole('button', { name: 'Reset' }).click();
  assert.deepEqual(await shown(tab), {});
  assert.equal(await field(tab, 'tiles').inputValue(), '');
  assert.equal(new URL(tab.url()).search, '');
});

test('a list too long for a server survives a reload', async () => {
  const tiles = Array.from({ length: 1000 }, (_, n) => `word ${n}=词语${n}`).join('\n');
  const tab = await open({ tiles: 'a, b' });
  await type(tab, 'tiles', tiles);
  await tab.getByRole('link', { name: 'Get the code' }).click();
  await tab.reload();
  assert.deepEqual(await shown(tab), { tiles });
});

test('the address sets no attribute but the game’s own', async () => {
  const tab = await open({ rows: 4, onclick: 'alert(1)', style: 'display:none', skin: '"><b>' });
  assert.deepEqual(await shown(tab), { rows: '4' });
  assert.doesNotMatch(await tab.locator('#html').textContent(), /alert|<b>/);
});

test('the copied HTML gives the same game', async () => {
  const settings = { ...AWKWARD, 'storage-key': 'a\r\nb', gravity: 'down', 'time-limit': '2 min' };
  const tab = await open(settings, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.getByRole('button', { name: 'Copy HTML' }).click();
  await tab.getByText('Copied').waitFor();
  const snippet = await tab.evaluate(() => navigator.clipboard.readText());
  assert.ok(
    snippet.includes(
      'lian-lian-kan:not(:defined){display:block;width:100%;aspect-ratio:9/16;min-height:300px;max-height:min(680px,92svh)}',
    ),
  );
  const options = await player(tab).get('options');
  assert.equal(options.timeLimit, 120);

  await tab.goto(tools.site.add(page(snippet, { head: '' }), { path: '/build/site/pasted.html' }));
  assert.deepEqual(await shown(tab), settings);
  assert.deepEqual(await player(tab).get('options'), options);
  assert.deepEqual(tab.problems, []);
});

test('without a clipboard, Copy selects the code', async () => {
  const tab = await open({ rows: 4, 'tile-set': 'pets' });
  await tab.evaluate(() => delete Navigator.prototype.clipboard);
  await tab.getByRole('button', { name: 'Copy shortcode' }).click();
  const selected = await tab.evaluate(() => String(getSelection()));
  assert.equal(selected, '[lian-lian-kan rows="4" tile-set="pets"]');
});

test('a skin shows in the game, in both snippets and as a download', async () => {
  const tab = await open();
  await field(tab, 'skin').selectOption('candy');
  const colour = await player(tab)
    .part('score')
    .evaluate((score) => getComputedStyle(score).color);
  assert.equal(colour, 'rgb(194, 24, 107)');
  assert.match(await tab.locator('#html').textContent(), /href="candy.css"[^]*class="skin-candy"/);
  assert.equal(await tab.locator('#shortcode').textContent(), '[lian-lian-kan skin="candy"]');
  assert.match(String(await download(tab, 'skin’s file')), /\.skin-candy \{/);
});

test('every custom property but the radius and the font is a colour', () => {
  const others = cssProperties
    .map(({ name }) => name)
    .filter((name) => !COLOURS.some(({ property }) => property === name));
  assert.deepEqual(others, ['--llk-radius', '--llk-font']);
});

test('a picked colour shows over a skin, lives in the address, and can be cleared', async () => {
  const tab = await open({ skin: 'paper' });
  await openGroups(tab);
  const before = await paint(tab, 'start');
  await tab.getByLabel('Pick Main button colour').fill('#ffee00');
  assert.deepEqual(await paint(tab, 'start'), ['rgb(255, 238, 0)', BLACK]);
  assert.equal(
    await tab.locator('#shortcode').textContent(),
    '[lian-lian-kan skin="paper" accent-colour="#ffee00"]',
  );
  await tab.reload();
  assert.equal(await tab.getByLabel('Pick Main button colour').inputValue(), '#ffee00');
  await type(tab, 'accent-text-colour', '#00F');
  assert.deepEqual(await paint(tab, 'start'), ['rgb(255, 238, 0)', 'rgb(0, 0, 255)']);
  await tab.getByLabel('Clear Main button colour').click();
  await tab.getByLabel('Clear Main button text colour').click();
  assert.deepEqual(await paint(tab, 'start'), before);
  assert.equal(new URL(tab.url()).search, '?skin=paper');
});

for (const theme of ['light', 'dark']) {
  test(`text follows its background in the copied HTML, in the ${theme} theme`, async () => {
    // The two greys lie either side of the point where black and white read equally well.
    for (const [hex, expected] of Object.entries({
      '#757575': ['rgb(117, 117, 117)', WHITE],
      '#767676': ['rgb(118, 118, 118)', BLACK],
    })) {
      const tab = await open({ theme, 'background-colour': hex, 'accent-colour': hex });
      const snippet = await tab.locator('#html').textContent();
      await tab.goto(
        tools.site.add(page(snippet, { head: '' }), { path: '/build/site/pasted.html' }),
      );
      assert.deepEqual(await paint(tab, 'frame'), expected);
      assert.deepEqual(await paint(tab, 'start'), expected);
    }
  });
}

test('words on a dark tile stay readable when it is selected', async () => {
  const tab = await open({ tiles: 'cat, dog', 'tile-colour': '#003' });
  await player(tab).press('start');
  assert.deepEqual(await paint(tab, 'tile'), ['rgb(0, 0, 51)', WHITE]);
  await player(tab).tile([0, 0]).click();
  assert.deepEqual(await paint(tab, 'selected'), ['rgb(122, 82, 0)', WHITE]);
});

test('a colour that is not hex shows an error and sets nothing', async () => {
  const tab = await open({ 'board-colour': '#fff; display: none' });
  assert.match(await error(tab, 'board-colour').innerText(), /expected a hex colour/);
  assert.deepEqual(await shown(tab), {});
  assert.doesNotMatch(await tab.locator('#html').textContent(), /#fff/);
  await type(tab, 'board-colour', '#fff');
  assert.equal(await error(tab, 'board-colour').innerText(), '');
  assert.deepEqual(await shown(tab), { style: '--llk-board: #fff' });
});

test('the site offers the script and the plugin', async () => {
  await assertDownloads(await open());
});

test('the site works from file://', async () => {
  const tab = await tools.newTab();
  await tab.goto(pathToFileURL(join(ROOT, 'build/site/index.html')).href);
  await type(tab, 'rows', '2');
  assert.equal(await player(tab).get('pairsLeft'), 9);
  assert.deepEqual(tab.problems, []);
});

test('the server of npm start has the playground, the downloads and the examples', async (t) => {
  const configFile = join(ROOT, 'demo/vite.config.mjs');
  const server = await createServer({
    configFile,
    logLevel: 'warn',
    server: { port: 0, watch: null },
  });
  t.after(() => server.close());
  await server.listen();
  assert.equal(server.httpServer.address().address, '127.0.0.1');
  const tab = await tools.newTab();
  await tab.goto(server.resolvedUrls.local[0]);
  await player(tab).press('start');
  await assertDownloads(tab);
  await tab.getByRole('link', { name: 'Shop' }).click();
  await tab.waitForURL(/shop/);
  assert.match(
    await tab.locator('#code').textContent(),
    /^<script src="lian-lian-kan.js">[^]*--llk-board[^]*"products\/mug.svg"/,
  );
  await player(tab).press('start');
  await player(tab).tile([0, 0]).locator('img').waitFor();
  assert.deepEqual(tab.problems, []);
});

for (const screen of SCREENS) {
  test(`the playground is sound at ${screen.viewport.width} px, ${screen.colorScheme}`, async () => {
    const tab = await open({ ...AWKWARD, rows: 'x'.repeat(80), layout: '##/##' }, screen);
    await openGroups(tab);
    await assertSoundPage(tab);
  });
}
