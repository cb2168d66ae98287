import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { filesFor } from '../../kit/settings/index.js';
import { drawn, useBrowser } from '../support/browser.js';
import { assertPlays, SPACER, tag, TINY } from '../support/game-page.js';
import { player } from '../support/player.js';
import { page, ROOT, startSite } from '../support/site.js';

const tools = useBrowser();

const LOADER = '<script src="/dist/loader.js"></script>';
const SLIM = 'lian-lian-kan.slim.js';
const MAHJONG = 'tile-sets/mahjong.js';

/** `tab.files` are those that the loader has asked for. `prepare` comes before the page. */
async function open(body, { head = LOADER, lang, headers, prepare } = {}) {
  const tab = await tools.newTab();
  tab.files = [];
  tab.on('request', (request) => {
    const [, file] = /\/dist\/((?!loader).*)/.exec(request.url()) ?? [];
    if (file) tab.files.push(file);
  });
  await prepare?.(tab);
  const address = tools.site.add(page(body, { head, lang }), { headers });
  await tab.goto(address, { waitUntil: 'domcontentloaded' });
  await drawn(tab);
  return tab;
}

const speaking = (tab, lang) => tab.locator(`[role=group][lang="${lang}"]`).waitFor();
const topOf = async (locator) => locator.evaluate(({ offsetTop }) => offsetTop);

test('a game far below costs no request, keeps its place, and loads a screen ahead', async () => {
  const children = '<h2 slot="intro" style="height:900px">Hello</h2><p slot="win">SAVE10</p>';
  for (const style of ['', 'height:900px', 'width:200px']) {
    const tab = await open(
      `${SPACER}${tag(`${TINY} style="${style}"`, children)}<footer>End</footer>`,
    );
    assert.deepEqual([tab.files, await tab.locator('body').innerText()], [[], 'End']);
    const before = await topOf(tab.locator('footer'));
    await tab.evaluate(() => scrollTo(0, 500));
    await speaking(tab, 'en');
    assert.deepEqual([tab.files, await topOf(tab.locator('footer'))], [[SLIM], before]);
  }
});

test('on a slow network it asks for just the files of filesFor, all at once', async () => {
  for (const [settings, lang] of [
    [{}, 'en-GB'],
    [{ 'tile-set': ' Mahjong' }, 'pt_BR'],
    [{ modes: '', lang: 'zh-TW' }, 'fr'],
    [{ modes: 'quick, daily', lang: 'en' }, 'fr'],
    [{ modes: 'shisen' }, 'eo'],
  ]) {
    const attributes = Object.entries(settings).map(([name, text]) => `${name}="${text}"`);
    for (const given of [attributes.join(' '), `settings='${JSON.stringify(settings)}'`]) {
      const held = [];
      const prepare = (tab) => tab.route(/\/dist\/(?!loader)/, (route) => held.push(route));
      const tab = await open(tag(given), { lang, prepare });
      const wanted = filesFor(settings, lang).sort();
      while (held.length < wanted.length) await drawn(tab);
      for (const route of held.toReversed()) await route.continue();
      await player(tab).frame.waitFor();
      await drawn(tab);
      assert.deepEqual([tab.files.sort(), tab.problems], [wanted, []], given);
      await tab.close();
    }
  }
});

test('a game in a closed dialog or tab, or added later, loads when it is shown', async () => {
  for (const [body, show] of [
    [`<dialog>${tag(TINY)}</dialog>`, () => document.querySelector('dialog').showModal()],
    [tag(`${TINY} hidden`), () => (document.querySelector('[hidden]').hidden = false)],
    ['<main></main>', (game) => (document.querySelector('main').innerHTML = `<p>${game}</p>`)],
  ]) {
    const tab = await open(body);
    assert.deepEqual(tab.files, []);
    await tab.evaluate(show, tag(TINY));
    await assertPlays(tab);
  }
});

test('each game gets its own language when it is near, and any that it changes to', async () => {
  const tab = await open(tag('id="a"') + SPACER + tag('id="b" lang="de"'), { lang: 'es' });
  await speaking(tab, 'es');
  await drawn(tab);
  assert.deepEqual(tab.files, ['languages/es.js', SLIM]);
  await tab.evaluate(() => (document.documentElement.lang = 'ja'));
  await speaking(tab, 'ja');
  await tab.locator('#b').scrollIntoViewIfNeeded();
  await speaking(tab, 'de');
  await tab.locator('#b').evaluate((game) => (game.tileSet = 'mahjong'));
  await tab.locator('#b option[value=mahjong]').waitFor({ state: 'attached' });
  assert.deepEqual(
    [tab.files.slice(2), tab.problems],
    [['languages/ja.js', 'languages/de.js', MAHJONG], []],
  );
});

for (const file of [SLIM, 'languages/es.js']) {
  test(`when ${file} fails, a line offers to try again, for as long as it takes`, async () => {
    const prepare = (tab) => tab.route(`**/${file}`, (route) => route.abort());
    const tab = await open(tag(TINY), { lang: 'es', prepare });
    const again = tab.getByRole('alert').getByRole('button', { name: 'Try again' });
    await again.click();
    await again.waitFor();
    await tab.unrouteAll();
    await again.click();
    await speaking(tab, 'es');
    assert.equal(await again.count(), 0);
    tab.problems.length = 0;
    await assertPlays(tab);
  });
}

test('it works twice on a page, deferred, as a module, and passes its version on', async () => {
  for (const head of [
    LOADER + LOADER,
    '<script src="/dist/loader.js" defer></script>',
    '<script src="/dist/loader.js" type="module"></script>',
    '<script src="/dist/loader.js?ver=2"></script>',
  ]) {
    const tab = await open(tag(TINY), { head });
    await assertPlays(tab);
    assert.deepEqual(tab.files, [head.includes('ver') ? `${SLIM}?ver=2` : SLIM]);
  }
});

test('it works from another origin, and from a file', async (t) => {
  const other = await startSite();
  const folder = await mkdtemp(join(tmpdir(), 'loader-'));
  t.after(() => Promise.all([other.close(), rm(folder, { recursive: true })]));
  const head = (origin) => `<script src="${origin}/dist/loader.js"></script>`;
  const tab = await open(tag(TINY), { head: head(other.origin), lang: 'fr' });
  await speaking(tab, 'fr');
  const file = join(folder, 'game.html');
  await writeFile(file, page(tag(TINY), { head: head(pathToFileURL(ROOT)), lang: 'de' }));
  await tab.goto(pathToFileURL(file).href);
  await speaking(tab, 'de');
  await assertPlays(tab);
});

test('it works under a content policy, and so does the owner’s look', async () => {
  const docs = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
  const [, documented] = /^Content-Security-Policy: (.*)/m.exec(docs);
  const head = '<script src="/dist/loader.js" nonce="abc"></script>';
  const unlisted = documented.replace(' lian-lian-kan', '');
  for (const policy of [documented, "default-src 'none'; script-src 'nonce-abc'", unlisted]) {
    const headers = { 'content-security-policy': policy };
    const game = tag(`${TINY} skin="paper" background-colour="#003"`);
    const tab = await open(game, { head, headers, lang: 'es' });
    await speaking(tab, 'es');
    const colour = await player(tab).frame.evaluate((at) => getComputedStyle(at).backgroundColor);
    assert.equal(colour, 'rgb(0, 0, 51)');
    // The browser reports the name that the page has not listed.
    if (policy === unlisted) assert.match(tab.problems.shift(), /lian-lian-kan/);
    await assertPlays(tab);
  }
});
