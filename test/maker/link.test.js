import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import jsQR from 'jsqr';
import { assertSoundPage, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';
import {
  CLIPBOARD,
  giveName,
  makeLesson,
  ONLINE,
  openMaker,
  openOnlineMaker,
  photos,
  pixelsOf,
  playToWin,
} from '../support/maker-page.js';

const tools = useDemoSite();

const TINY = { rows: '2', columns: '2' };
const THIRTY =
  `la manzana=apple,el plátano=banana,la naranja=orange,la fresa=strawberry,la uva=grape,
el limón=lemon,la sandía=watermelon,el melocotón=peach,la cereza=cherry,la piña=pineapple,el pan=bread,
el queso=cheese,la leche=milk,el huevo=egg,la mantequilla=butter,el arroz=rice,el pollo=chicken,
el pescado=fish,la ternera=beef,el jamón=ham,la cebolla=onion,el ajo=garlic,la zanahoria=carrot,
la lechuga=lettuce,el azúcar=sugar,el aceite=oil,el desayuno=breakfast,el almuerzo=lunch,la cena=dinner,
la merienda=afternoon snack`.replace(/,\s*/g, '\n');

/** The end of a link, as anyone could write it. */
function written(game, version = 1) {
  const whole = { kind: 'classic', title: '', passMark: '', settings: TINY, tiles: [], ...game };
  return `play.html#/${version}/en/${gzipSync(JSON.stringify(whole)).toString('base64url')}`;
}

async function scan(picture) {
  const { data, width, height } = await pixelsOf(picture);
  return jsQR(data, width, height);
}

test('thirty pairs make a QR code that reads back, and the link and its frame play', async (t) => {
  const maker = await openOnlineMaker(tools);
  await makeLesson(maker, THIRTY);
  await maker.field('Title').fill('Year 8: Food');
  await maker.press('Get a link');
  const { tab } = maker;
  const link = await maker.copy('Copy');
  assert.equal(await maker.field('Link to the game').inputValue(), link);
  assert.ok(link.startsWith(`${ONLINE}play.html#`));
  assert.doesNotMatch(await maker.dialog('Get a link').innerText(), /nobody else|dense/);
  const frame = await maker.copy('Copy frame code');
  assert.equal((await scan(tab.getByAltText('QR code'))).data, link);
  await maker.press('Show it large');
  const { data, version } = await scan(maker.dialog('Scan to play').getByAltText('QR code'));
  t.diagnostic(`The link has ${link.length} characters, in a QR code of version ${version}.`);
  assert.equal(data, link);
  assert.ok(version <= 20);

  await tab.goto(link);
  const game = player(tab);
  assert.deepEqual(await game.element.boundingBox(), { x: 0, y: 0, ...tab.viewportSize() });
  assert.equal(await tab.title(), 'Year 8: Food');
  await giveName(tab, 'Ana');
  while (!(await game.get('result')).isComplete) {
    await game.element.evaluate((element) => element.start());
    await game.clear();
  }
  assert.equal((await game.get('result')).correct, 30);
  await tab.goto(tools.site.add(page(frame, { head: '' })));
  await giveName(tab.frameLocator('iframe'), 'Ben');
  await playToWin(player(tab.frameLocator('iframe')));
  assert.deepEqual(tab.problems, []);
});

test('the stored link of version 2 plays', async () => {
  const [hash] = /#\S+/.exec(readFileSync(join(ROOT, 'test/fixtures/maker-link-2.url'), 'utf8'));
  const tab = await tools.visit(`play.html${hash}`);
  await giveName(tab, 'Ana');
  assert.match(await player(tab).get('storageKey'), /^lesson-\w{8}\/pupil-\w{5}$/);
  await playToWin(player(tab));
  assert.equal((await player(tab).get('result')).correct, 4);
});

test('a stored link plays', async () => {
  const [hash] = /#\S+/.exec(readFileSync(join(ROOT, 'test/fixtures/maker-link.url'), 'utf8'));
  const tab = await tools.visit(`play.html${hash}`);
  await tab.getByRole('heading', { name: 'Week 2' }).waitFor();
  await assertSoundPage(tab);
  await giveName(tab, 'Ana');
  await playToWin(player(tab));
  await tab.getByText('SAVE10').waitFor();
});

test('a challenge from a link gives a friend the same board', async () => {
  const maker = await openMaker(tools, { rows: 2, columns: 4, share: 'on' }, CLIPBOARD);
  const { tab } = maker;
  await tab.goto(await maker.getLink());
  await player(tab).press('start');
  const board = await player(tab).get('board');
  await player(tab).win();
  const friend = await tools.newTab();
  await friend.goto(await player(tab).copiedLink());
  await player(friend).part('overlay').getByText('A friend challenges you').waitFor();
  await player(friend).press('start');
  assert.deepEqual(await player(friend).get('board'), board);
  await player(friend).win();
  await friend.reload();
  assert.equal(await player(friend).get('pairsLeft'), 4);
});

test('a cut or damaged link says so in the game’s language, and plays nothing', async () => {
  const maker = await openMaker(tools, { ...TINY, lang: 'es-MX' }, CLIPBOARD);
  const link = await maker.getLink();
  const at = link.length - 30;
  const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
  const tab = await tools.newTab();
  for (const bad of [link.slice(0, -1), link.slice(0, -60), changed, link.replace('#/2', '#/3')]) {
    await tab.goto('about:blank');
    await tab.goto(bad);
    await tab.getByRole('alert').getByText('Este enlace está cortado').waitFor();
    assert.equal(await tab.locator('lian-lian-kan').count(), 0);
  }
  // In the same tab, and with the punctuation of a chat.
  await tab.goto(`${link}).`);
  await playToWin(player(tab));
  const [page, route] = link.split('#');
  const stuck = ['_', '_.', '的', '%20', '-'].map((end) => link + end);
  for (const good of [...stuck, `${page}#${route.replaceAll('/', '%2F')}`]) {
    await tab.goto('about:blank');
    await tab.goto(good);
    await player(tab).part('start').waitFor();
    await maker.paste(good);
    await maker.notice('in “My games” already');
    await maker.press('Dismiss');
  }

  await maker.paste(link.slice(0, -1));
  await maker.notice('cut short or damaged');
  assert.deepEqual(await maker.shown(), { ...TINY, lang: 'es-MX', heading: 'Lian Lian Kan' });
});

test('a link that is empty, holds no game, or unpacks to too much is refused', async () => {
  const bad = [{ title: ' '.repeat(500_000) }, { kind: 'lesson' }, { settings: { rows: {} } }];
  for (const path of ['play.html', ...bad.map(written)]) {
    const tab = await tools.visit(path);
    await tab.getByRole('alert').getByText('cut short or damaged').waitFor();
    await assertSoundPage(tab);
  }
});

test('a link’s texts stay text, and its win link shows where it leads', async () => {
  const markup = '"><img src=x onerror="window.ran=1">';
  const settings = {
    ...TINY,
    onclick: 'window.ran=1',
    style: 'display:none',
    'win-message': markup,
  };
  const tab = await tools.visit(
    written({ title: markup, settings: { ...settings, 'win-link': 'javascript:window.ran=1' } }),
  );
  await playToWin(player(tab));
  await tab.locator('.reward').getByText(markup).waitFor();
  assert.equal(await tab.locator('a, img[src="x"], [onclick]').count(), 0);
  assert.equal(await tab.evaluate(() => window.ran), undefined);
  assert.match(tab.problems.join('|'), /^[^|]*win-link is [^|]*$/);

  const disguised = { 'win-link': 'https://bank.test@other.test/', 'win-link-text': 'bank.test' };
  const other = await tools.visit(written({ settings: { ...TINY, ...disguised } }));
  await playToWin(player(other));
  await other.getByRole('link', { name: 'bank.test other.test' }).waitFor();
});

test('a link keeps its own save, and cannot touch another game’s', async () => {
  const settings = { rows: '2', columns: '4', 'storage-key': 'shared' };
  const tab = await tools.visit(written({ settings }));
  const game = player(tab);
  const stored = () => tab.evaluate(() => ({ ...localStorage }));
  await game.press('start');
  await game.match((await game.solution())[0]);
  await game.press('pause');
  await tab.reload();
  assert.equal(await game.get('pairsLeft'), 3);
  const key = await game.get('storageKey');

  await tab.goto('about:blank');
  const rival = written({ settings: { ...settings, 'storage-key': key } });
  await tab.goto(`${tools.site.origin}/build/site/${rival}`);
  const before = await stored();
  assert.deepEqual(Object.keys(before), [`lian-lian-kan:${key}`]);
  assert.equal(await game.get('pairsLeft'), 4);
  await playToWin(game);
  assert.equal((await stored())[`lian-lian-kan:${key}`], before[`lian-lian-kan:${key}`]);
});

test('a link with an id reaches that game’s save, whatever key it names', async () => {
  const settings = { ...TINY, 'storage-key': 'lobby' };
  const tab = await tools.visit(written({ id: 'abcd1234', settings }, 2));
  assert.equal(await player(tab).get('storageKey'), 'game-abcd1234');
  for (const id of ['', 'abcd1234/pupil-00000']) {
    const other = await tools.visit(written({ id, settings }, 2));
    await other.getByRole('alert').getByText('cut short or damaged').waitFor();
  }
});

test('a link whose game cannot be fetched says so', async () => {
  const tab = await tools.newTab();
  await tab.route('**/lian-lian-kan.slim.js', (route) => route.abort());
  await tab.goto(`${tools.site.origin}/build/site/${written()}`);
  await tab.getByRole('alert').getByText('could not be loaded').waitFor();
});

test('a link reopens when it is dropped, or pasted into the list or Open, but not as a win link', async () => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeLesson(maker);
  const link = await maker.getLink();
  const { tab } = maker;
  const ways = [
    async () => {
      const dataTransfer = await tab.evaluateHandle(() => new DataTransfer());
      await dataTransfer.evaluate(
        (transfer, link) => transfer.setData('text/uri-list', link),
        link,
      );
      await tab.locator('h1').dispatchEvent('drop', { dataTransfer });
    },
    async () => {
      await maker.field('Paste or type your list').focus();
      await maker.paste(`Homework: ${link}.`);
    },
    async () => {
      await maker.press('My games');
      await maker.field('Or paste a link or a code').fill(link);
    },
  ];
  for (const give of ways) {
    await maker.press('New');
    await give();
    await maker.notice('Opened “luna, pan”');
    assert.deepEqual((await maker.tiles()).flat(), ['luna', 'moon', 'pan', 'bread']);
  }
  await maker.field('Link').focus();
  await maker.paste(link);
  assert.equal(await maker.field('Link').inputValue(), link);
});

test('a game with photos is shared as a file, or hosted for a link and a QR code', async () => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  const { tab } = maker;
  await maker.drop(...(await photos(tab, 3)));
  await tab.getByText('3 pictures').waitFor();
  await tab.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = await files[0].text());
  });
  await maker.press('Get a link');
  assert.match(await maker.dialog('Get a link').innerText(), /too large for a link[^]*netlify/);
  assert.equal(await maker.field('Link to the game').count(), 0);
  await maker.press('Share the game');
  const { buffer } = await maker.download('Download the file');
  assert.equal(await tab.evaluate(() => window.shared), String(buffer));
  const site = unzipSync((await maker.download('Download the site')).buffer);
  assert.deepEqual(Buffer.from(site['index.html']), buffer);

  const address = 'https://our-game.example/';
  await maker.field('Where did you put it?').fill('our-game.example');
  assert.equal((await scan(tab.getByAltText('QR code'))).data, address);
  assert.ok((await maker.copy('Copy frame code')).includes(`src="${address}"`));
  await maker.saved();
  await tab.reload();
  assert.equal(await maker.getLink(), address);

  await maker.press('New');
  await maker.press('My games');
  await maker.field('Or paste a link or a code').fill('https://elsewhere.example/game.html');
  await tab.getByText('cannot read a page at another address').waitFor();
  await maker.field('Or paste a link or a code').fill(address);
  await maker.dialog('My games').waitFor({ state: 'hidden' });
  await tab.getByText('3 pictures').waitFor();
});

test('on this computer the maker says so, and takes and keeps the address of the site', async () => {
  const maker = await openMaker(tools, TINY, CLIPBOARD);
  await maker.press('Get a link');
  const warning = maker.tab.getByText('nobody else can open');
  await warning.waitFor();
  assert.equal(await maker.tab.getByAltText('QR code').count(), 0);
  const address = maker.field('Address of the maker’s site');
  await address.fill('my site');
  await maker.tab.getByText('not a web address').waitFor();
  for (const typed of ['Maker.test/games', `${ONLINE}index.html#top`, ` ${ONLINE} `]) {
    await address.fill(typed);
    assert.ok(
      (await maker.field('Link to the game').inputValue()).startsWith(`${ONLINE}play.html#`),
    );
    assert.equal(await warning.count(), 0);
  }
  await maker.tab.reload();
  assert.ok((await maker.copyShortCode()).includes(`src="${ONLINE}loader.js"`));
});
