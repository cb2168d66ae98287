import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { parseAst } from 'vite';
import { useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';
import { page, ROOT, SCRIPT } from '../support/site.js';
import { assertPlays, openGame, tag, tilesOf, TINY } from '../support/game-page.js';

const tools = useBrowser();

const bundle = await readFile(join(ROOT, 'dist/lian-lian-kan.js'), 'utf8');
const scriptWith = (attribute) => SCRIPT.replace('<script', `<script ${attribute}`);

for (const [how, head, foot = ''] of [
  ['in the head', SCRIPT],
  ['after the element', '', SCRIPT],
  ['twice', SCRIPT, SCRIPT],
  ['with async', scriptWith('async')],
  ['with defer', scriptWith('defer')],
  ['as a module', scriptWith('type="module"')],
  ['inline', `<script>${bundle}</script>`],
  ['by document.write', `<script>document.write('${SCRIPT.replace('</', '<\\/')}')</script>`],
]) {
  test(`the script works when loaded ${how}`, async () => {
    const { tab } = await openGame(tools, tag(TINY) + foot, { head });
    await assertPlays(tab);
  });
}

test('the script works from file://', async (context) => {
  const folder = await mkdtemp(join(tmpdir(), 'lian-lian-kan-'));
  context.after(() => rm(folder, { recursive: true }));
  const head = '<script src="game.js"></script>';
  await writeFile(join(folder, 'game.js'), bundle);
  await writeFile(join(folder, 'index.html'), page(tag(`${TINY} storage-key="file"`), { head }));
  const tab = await tools.newTab();
  await tab.goto(pathToFileURL(join(folder, 'index.html')).href);
  await assertPlays(tab);
});

test('children that arrive after the element are its tiles', async () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const src = tools.site.add(picture, { path: '/mug.svg' });
  const [opening, rest] = page(tag(`${TINY} autostart`, `|<img src="${src}" alt="Mug">`)).split(
    '|',
  );
  let sendRest;
  const address = tools.site.add((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).write(opening);
    sendRest = () => response.end(rest);
  });
  const tab = await tools.newTab();
  await tab.goto(address, { waitUntil: 'commit' });
  const game = player(tab);
  await game.part('start').waitFor();
  assert.equal(await game.get('status'), 'ready');
  sendRest();
  await game.until('playing');
  await game.win();
  assert.equal((await game.events()).find(({ tiles }) => tiles).tiles[0].name, 'Mug');
  assert.deepEqual(tab.problems, []);
});

test('the file makes no request and adds no global name', async () => {
  const { tab } = await openGame(tools, tag(TINY), { head: '' });
  const names = () => tab.evaluate(() => Reflect.ownKeys(window).map(String));
  await player(tab).element.waitFor({ state: 'attached' });
  const before = await names();
  const requests = [];
  tab.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await tab.addScriptTag({ url: '/dist/lian-lian-kan.js' });
  await assertPlays(tab);
  assert.deepEqual(await names(), before);
  assert.deepEqual(requests, ['/dist/lian-lian-kan.js']);
  // `let` and `const` would be global too, without showing on `window`.
  const declarations = parseAst(bundle).body.filter(({ type }) => type.endsWith('Declaration'));
  assert.equal(declarations.length, 0);
});

test('the file has no template literal for a careless minifier to damage', () => {
  const types = new Set();
  JSON.stringify(parseAst(bundle), (key, value) => {
    if (key === 'type') types.add(value);
    return typeof value === 'bigint' ? 0 : value;
  });
  assert.ok(types.has('CallExpression'));
  assert.ok(!types.has('TemplateLiteral'));
});

test('an optimiser may join the file to careless scripts, and minify it again', async () => {
  const joined = `var first = function () { throw 'called' }\n${bundle}(function () { sloppy = 1 })()`;
  for (const code of [joined, (await transform(joined, { minify: true })).code]) {
    const src = tools.site.add(code, { path: `/joined-${code.length}.js` });
    const { tab } = await openGame(tools, tag(TINY), { head: `<script src="${src}"></script>` });
    await assertPlays(tab);
    assert.equal(await tab.evaluate(() => window.sloppy), 1);
  }
});

test('the file is ASCII', () => {
  assert.equal(Buffer.byteLength(bundle), bundle.length);
});

for (const [charset, lang, pause] of [
  ['GBK', 'zh-CN', '暂停'],
  ['Shift_JIS', 'ja', '一時停止'],
]) {
  test(`texts are right on a page in ${charset}`, async () => {
    const headers = { 'content-type': `text/html; charset=${charset}` };
    const { tab, game } = await openGame(tools, tag(TINY), { lang, headers });
    assert.equal(await tab.evaluate(() => document.characterSet), charset);
    await game.press('start');
    assert.equal((await game.part('pause').innerText()).trim(), pause);
    await assertPlays(tab);
  });
}

test('a page that writes itself anew still gets a working game', async () => {
  const { tab, game } = await openGame(tools, tag(TINY));
  await game.press('start');
  await tab.evaluate(
    (html) => {
      document.open().write(html);
      document.close();
    },
    page(tag(TINY)),
  );
  await assertPlays(tab);
  assert.equal(await tilesOf(game).count(), 0);
});
