import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { createServer } from 'vite';
import { attributesOf, AWKWARD, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';
import {
  CLIPBOARD,
  file,
  framed,
  giveName,
  makeLesson,
  onDisk,
  openMaker,
  owner,
  playToWin,
  swatch,
} from '../support/maker-page.js';

const tools = useDemoSite();

const TEXT = `</script><b>“苹果” & 'co'</b> <!-- {{x}} $& \\n 😀`;
const TINY = { rows: 2, columns: 2 };
const NO_CHARSET = { headers: { 'content-type': 'text/html' } };

/** A small branded game of two pictures. */
async function makeShopGame(maker) {
  await maker.drop(swatch('red.svg', 'red'), swatch('blue.svg', 'blue'));
  await maker.field('Name of picture 1').fill(TEXT);
  for (const label of ['Rows', 'Columns']) await maker.field(label).fill('2');
  await maker.openMoreOptions();
  await maker.field('Skin').selectOption('candy');
  await maker.field('Add a logo').setInputFiles(swatch('logo.svg', 'green'));
  for (const label of ['Name in the logo', 'Title', 'Win message'])
    await maker.field(label).fill(TEXT);
  await maker.field('Coupon').fill('SAVE10');
  await maker.field('Link').fill('shop.test/sale?a=1&b=2');
  await maker.field('Next visit').selectOption('Starts afresh');
  await maker.approveNames();
  await maker.press('Opening');
}

async function assertShopGame(game) {
  const { element } = game;
  await game.part('overlay').getByText(TEXT).waitFor();
  assert.equal(await element.getByText('SAVE10').isVisible(), false);
  const logo = element.locator('img.logo').filter({ visible: true }).first();
  assert.equal(await logo.getAttribute('alt'), TEXT);
  assert.ok(await logo.evaluate((image) => image.decode().then(() => image.naturalWidth)));
  const score = element.locator('[part~=score]').first();
  const colour = await score.evaluate((score) => getComputedStyle(score).color);
  assert.equal(colour, 'rgb(194, 24, 107)');
  await playToWin(game);
  const names = (await game.events()).flatMap(({ tiles }) => tiles?.[0].name ?? []);
  assert.deepEqual(names.sort(), [TEXT, 'Blue']);
  await element.locator('.reward').getByText(TEXT).waitFor();
  const link = await element.locator('.reward a').getAttribute('href');
  assert.equal(link, 'https://shop.test/sale?a=1&b=2');
}

/** Makes the shop game, and wins it in the preview and in every export. */
async function assertEveryExportPlays(address) {
  const maker = owner(await tools.newTab(CLIPBOARD));
  await maker.tab.goto(address);
  await makeShopGame(maker);
  await assertShopGame(await maker.preview());
  const shown = await maker.shown();
  const embed = await maker.copyEmbedCode();
  const short = await maker.copyShortCode();
  const script = await maker.downloadScript();
  const link = await maker.getLink();
  const single = await maker.download('Download the game');
  const lms = await maker.download('Download for an LMS');
  await maker.press('For developers');
  const files = await maker.download('Download its files');
  const plugin = unzipSync((await maker.download('WordPress plugin')).buffer);
  assert.ok(plugin['lian-lian-kan/lian-lian-kan.php']);
  assert.deepEqual(maker.tab.problems, []);

  const tab = await tools.newTab();
  const requests = [];
  tab.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await tab.goto(onDisk(single));
  assert.deepEqual(await attributesOf(player(tab).element), shown);
  await assertShopGame(player(tab));
  assert.deepEqual(requests, [tab.url()]);
  for (const zip of [lms, files]) {
    await tab.goto(onDisk(zip));
    await assertShopGame(player(tab));
  }
  await tab.goto(link);
  await assertShopGame(player(tab));

  for (const code of [embed, short, String(script.buffer)]) assert.match(code, /^[\n -~]+$/);
  assert.doesNotMatch(short, /\{[{%]/);
  await tab.goto(tools.site.add(framed(embed), NO_CHARSET));
  await assertShopGame(player(tab.frameLocator('iframe')));
  const tag = `<script src="${tools.site.add(script.buffer, { path: '/own/game.js' })}"></script>`;
  await tab.goto(tools.site.add(page(tag, { head: '' }), NO_CHARSET));
  await assertShopGame(player(tab));
  // A page on the web cannot load scripts from a disk.
  const pasted = page(short, { head: '' });
  const isOnDisk = address.startsWith('file:');
  await tab.goto(isOnDisk ? onDisk(file('page.html', pasted)) : tools.site.add(pasted, NO_CHARSET));
  await assertShopGame(player(tab));
  assert.deepEqual(tab.problems, []);
}

test('every export of the built site plays as the preview did', () =>
  assertEveryExportPlays(`${tools.site.origin}/build/site/`));

test('every export of the site on disk plays as the preview did', () =>
  assertEveryExportPlays(pathToFileURL(join(ROOT, 'build/site/index.html')).href));

test('every export of the server of npm start plays as the preview did', async (t) => {
  const server = await createServer({
    configFile: join(ROOT, 'demo/vite.config.ts'),
    logLevel: 'warn',
    server: { port: 0, watch: null },
  });
  t.after(() => server.close());
  await server.listen();
  assert.equal(server.httpServer.address().address, '127.0.0.1');
  const [address] = server.resolvedUrls.local;
  await assertEveryExportPlays(address);

  const tab = await tools.newTab();
  await tab.goto(`${address}examples/shop.html`);
  const code = /^<script src="lian-lian-kan.js">[^]*--llk-font[^]*"products\/mug.svg"[^]*isSoundOn/;
  assert.match(await tab.locator('#code').textContent(), code);
  await player(tab).press('start');
  await player(tab).card.getByText('The window').waitFor();
  await player(tab).press('start');
  await player(tab).tile([0, 0]).locator('img').waitFor();
  assert.deepEqual(tab.problems, []);
});

test('the embed code fills a frame of any size, and leaves a page with other content alone', async () => {
  const maker = await openMaker(tools, TINY, CLIPBOARD);
  const code = await maker.copyEmbedCode();
  const { tab } = maker;
  async function measure(body, width, height) {
    await tab.goto(tools.site.add(framed(body, width, height)));
    return player(tab.frameLocator('iframe')).element.evaluate((game) => {
      const { x, y, width, height } = game.getBoundingClientRect();
      return [x, y, width, height, document.documentElement.scrollHeight];
    });
  }
  for (const [width, height] of [
    [280, 240],
    [1200, 400],
    [360, 1400],
  ]) {
    assert.deepEqual(await measure(code, width, height), [0, 0, width, height, height]);
  }
  const [, top, , height] = await measure(`<h1>Our shop</h1>${code}`, 800, 1400);
  assert.ok(top > 20 && height < 1000);
});

test('a small lesson’s codes are short, and play twice on a page', async (t) => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeLesson(maker);
  await maker.field('Language').selectOption('th');
  const copyCodes = async () => [await maker.copyEmbedCode(), await maker.copyShortCode()];
  const lengths = (await copyCodes()).map(({ length }) => length);
  t.diagnostic(`The embed code has ${lengths[0]} characters, and the short code ${lengths[1]}.`);
  assert.ok(lengths[0] <= 200_000 && lengths[1] < 3000);
  // Or each copy would carry on where the last one ended.
  await maker.field('Next visit').selectOption('Starts afresh');
  await maker.field('At the end').selectOption('No handing in');
  const [embed, short] = await copyCodes();
  const script = tools.site.add((await maker.downloadScript()).buffer, { path: '/own/twice.js' });

  const inlineOnly = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
  const { tab } = maker;
  for (const [code, headers] of [
    [embed, { 'content-security-policy': inlineOnly }],
    [short],
    [`<script src="${script}"></script>`],
  ]) {
    const body = `<div id="a">${code}</div><p>Between</p><div id="b">${code}</div>`;
    await tab.goto(tools.site.add(page(body, { head: '' }), { headers }));
    for (const id of ['#a', '#b']) await playToWin(player(tab, `${id} lian-lian-kan`));
    assert.equal(await tab.locator('lian-lian-kan').count(), 2);
  }
  await tab.goto(tools.site.add(page('', { head: `<script src="${script}"></script>` })));
  await playToWin(player(tab));
  assert.deepEqual(tab.problems, []);
});

/** Pastes `code` into TinyMCE's source view, saves, edits once more, and returns what is saved. */
async function throughTinyMce(tab, code, options) {
  const head = '<script src="/node_modules/tinymce/tinymce.min.js"></script>';
  await tab.goto(tools.site.add(page('<textarea></textarea>', { head })));
  await tab.evaluate(async (options) => {
    await window.tinymce.init({
      selector: 'textarea',
      license_key: 'gpl',
      plugins: 'code',
      ...options,
    });
    window.tinymce.activeEditor.execCommand('mceCodeEditor');
  }, options);
  await tab.getByRole('dialog').getByRole('textbox').fill(code);
  await tab.getByRole('button', { name: 'Save' }).click();
  return tab.evaluate(() => {
    const editor = window.tinymce.activeEditor;
    editor.setContent(`<p>Homework</p>${editor.getContent()}`);
    return editor.getContent();
  });
}

test('the embed code survives TinyMCE, and is one line where that removes scripts', async () => {
  const maker = await openMaker(tools, { ...TINY, lang: 'es', 'win-coupon': 'SAVE10' }, CLIPBOARD);
  const code = await maker.copyEmbedCode();
  const { tab } = maker;
  const asInMoodle = { extended_valid_elements: 'script[*],p[*],i[*]', xss_sanitization: false };
  await tab.goto(tools.site.add(page(await throughTinyMce(tab, code, asInMoodle), { head: '' })));
  await playToWin(player(tab));
  await tab.getByText('SAVE10').waitFor();
  assert.doesNotMatch(await tab.locator('body').innerText(), /script/);

  await tab.goto(tools.site.add(page(await throughTinyMce(tab, code, {}), { head: '' })));
  assert.match(await tab.locator('body').innerText(), /^Homework\s+El juego no puede [^\n]+$/);
});

test('where a frame allows no new tab, the win link gives its address to copy', async () => {
  const settings = { ...TINY, lang: 'de', 'win-link': 'shop.test/sale', 'win-link-text': 'Shop' };
  const maker = await openMaker(tools, settings, CLIPBOARD);
  await maker.tab.goto(tools.site.add(framed(await maker.copyEmbedCode())));
  const frame = maker.tab.frameLocator('iframe');
  await playToWin(player(frame));
  await frame.getByRole('link', { name: 'Shop' }).click();
  await frame.getByText('kopiere diese Adresse').waitFor();
  const selected = await frame.locator('body').evaluate(() => String(getSelection()));
  assert.equal(selected, 'https://shop.test/sale');
});

test('a downloaded game offers only challenge links that a friend can open', async () => {
  async function linksAfterWin(tab, address) {
    await tab.goto(address);
    const game = player(tab);
    await playToWin(game);
    await game.part('overlay').waitFor();
    return (await game.part('share').count()) ? [(await game.copiedLink()).split('#')[0]] : [];
  }
  const maker = await openMaker(tools, { ...TINY, share: 'on' }, CLIPBOARD);
  assert.match(await maker.check('Download the game'), /offers no challenge links/);
  const download = await maker.download('Publish anyway');
  await maker.openMoreOptions();
  await maker.tab.locator('#field-share-url').fill('shop.test/game');
  const addressed = await maker.download('Download the game');

  const hosted = tools.site.add(download.buffer);
  assert.deepEqual(await linksAfterWin(maker.tab, hosted), [hosted]);
  assert.deepEqual(await linksAfterWin(maker.tab, onDisk(download)), []);
  assert.deepEqual(await linksAfterWin(maker.tab, onDisk(addressed)), ['https://shop.test/game']);
});

test('the developers’ zip has no index.html, and a text that reads like a picture stays text', async () => {
  const maker = await openMaker(tools);
  const texts = ['see data:image/png;base64,AAAA', 'see data:image/png;base64,ab_d'];
  await makeLesson(maker, `${texts[0]}\tone\n${texts[1]}\ttwo`);
  await maker.field('Title').fill('Index');
  await maker.press('For developers');
  const zip = await maker.download('Download its files');
  assert.deepEqual(Object.keys(unzipSync(zip.buffer)), [
    zip.name.replace('files.zip', 'example.html'),
    'loader.js',
    'lian-lian-kan.slim.js',
  ]);
  await maker.tab.goto(onDisk(zip));
  await giveName(maker.tab, 'Ana');
  assert.deepEqual(
    (await player(maker.tab).get('tiles')).map(([face]) => face),
    texts,
  );
});

test('the snippet is short, and gives the same game on a page without a charset', async () => {
  const settings = { ...AWKWARD, 'storage-key': 'a\r\nb', gravity: 'down' };
  const maker = await openMaker(tools, settings, CLIPBOARD);
  await maker.press('For developers');
  const snippet = await maker.copy('Copy snippet');
  assert.ok(snippet.length < 1000);
  const path = '/build/site/pasted.html';
  await maker.tab.goto(tools.site.add(page(snippet, { head: '' }), { path, ...NO_CHARSET }));
  await player(maker.tab).frame.waitFor();
  assert.deepEqual(await attributesOf(player(maker.tab).element), settings);
  // The list holds markup on purpose, which the game remarks on in the preview and on the page.
  const remarks = maker.tab.problems.map((problem) => /line 5 .* shows its markup/.test(problem));
  assert.deepEqual(remarks, [true, true]);
});

test('without a clipboard, the code is shown and selected', async () => {
  const maker = await openMaker(tools, { rows: 4, 'tile-set': 'pets' });
  await maker.tab.evaluate(() => delete Navigator.prototype.clipboard);
  const selected = () =>
    maker.tab
      .locator('textarea:focus')
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  await maker.press('Put it on my site');
  await maker.press('Copy embed code');
  assert.match(await selected(), /^<div [^]{100000,}<\/script>$/);
  await maker.press('Close');
  await maker.press('For developers');
  await maker.press('Copy shortcode');
  assert.equal(await selected(), '[lian-lian-kan rows="4" tile-set="pets"]');
});

test('the LMS package reports a lesson against the owner’s pass mark', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  await maker.useWords('luna = moon\npan = bread');
  await maker.field('Pass mark (%)').fill('lots');
  assert.match(await maker.check('Download for an LMS'), /cannot be published[^]*0 to 100/);
  await maker.press('Show me');
  await maker.field('Pass mark (%)').fill('50 %');
  const files = unzipSync((await maker.download('Download for an LMS')).buffer);
  assert.match(strFromU8(files['imsmanifest.xml']), /masteryscore>50</);

  for (const name of ['index.html', 'scorm.js'])
    tools.site.add(files[name], { path: `/lms/${name}` });
  const runtime = readFileSync(
    createRequire(import.meta.url).resolve('scorm-again/scorm12'),
    'utf8',
  );
  const head = `<script src="${tools.site.add(runtime, { path: '/lms/runtime.js' })}"></script>
    <script>window.API = new Scorm12API({ logLevel: 5 });</script>`;
  const { tab } = maker;
  await tab.goto(
    tools.site.add(
      page('<iframe src="/lms/index.html" width="600" height="700"></iframe>', { head }),
    ),
  );
  const game = player(tab.frameLocator('iframe'));
  await game.press('start');
  await game.press('hint');
  await game.press('confirm');
  await game.win();
  await playToWin(game);
  await tab.waitForFunction(() => window.API.cmi.core.lesson_status === 'passed');
  assert.equal(await tab.evaluate(() => window.API.cmi.core.score.raw), '50');
});

test('every export reopens for editing, and then downloads the same', async () => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeShopGame(maker);
  const single = await maker.download('Download the game');
  const texts = [await maker.getLink(), await maker.copyEmbedCode(), await maker.copyShortCode()];
  const files = [
    single,
    file('embed.html', texts[1]),
    await maker.downloadScript(),
    await maker.download('Download for an LMS'),
    await maker.from('For developers', () => maker.download('Download its files')),
  ];

  for (const given of [...files, ...texts]) {
    const elsewhere = await openMaker(tools, undefined, CLIPBOARD);
    await (given.buffer ? elsewhere.drop(given) : elsewhere.paste(given));
    await elsewhere.notice('Opened');
    assert.equal(await elsewhere.field('Name of picture 1').inputValue(), TEXT);
    assert.ok((await elsewhere.download('Download the game')).buffer.equals(single.buffer));
    await elsewhere.tab.close();
  }
});

test('a lesson reopens with its notes and pictures, and never carries an ignored column', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  await maker.field('Pass mark (%)').fill('65');
  const tiles = await maker.tiles();
  await maker.press('Download for an LMS');
  const download = await maker.download('Publish anyway');
  await maker.field('Role of column 2').selectOption('Ignore');
  await maker.press('Download the game');
  assert.doesNotMatch(String((await maker.download('Publish anyway')).buffer), /liang/);

  await maker.press('New');
  await maker.press('My games');
  await maker.field('Open a game or package').setInputFiles(download);
  await maker.press('Use the one that I opened');
  await maker
    .field('Role of column 2')
    .and(maker.tab.locator(':has([value=note]:checked)'))
    .waitFor();
  assert.deepEqual(await maker.tiles(), tiles);
  assert.equal(await maker.field('Pass mark (%)').inputValue(), '65');
});

for (const name of ['game.html', 'embed.html', 'script.js', 'link.url']) {
  test(`the stored maker-${name} reopens`, async () => {
    const maker = await openMaker(tools);
    await maker.drop(file(name, readFileSync(join(ROOT, `test/fixtures/maker-${name}`))));
    await maker.notice('Opened');
    assert.deepEqual((await maker.tiles())[0], [{ text: '猫', note: 'māo' }, 'cat']);
    const labels = ['Title', 'Pass mark (%)', 'Board colour', 'Coupon'];
    const values = await Promise.all(labels.map((label) => maker.field(label).inputValue()));
    assert.deepEqual(values, ['Week 2', '65', '#123456', 'SAVE10']);
  });
}

test('a file that was not made here is named, and the game is kept', async () => {
  const maker = await openMaker(tools, TINY);
  await maker.drop(file('page.html', '<p>Hello'));
  await maker.notice(/page\.html.*not a game/);
  await maker.drop(file('half.zip', 'PK\x03\x04 and no more'));
  await maker.notice(/half\.zip.*damaged/);
  assert.deepEqual(await maker.shown(), { rows: '2', columns: '2' });
});
