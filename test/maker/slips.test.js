// What would be published, or lost, without its owner knowing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutTags } from '../../editor/media/clip-tags.js';
import { stopClock } from '../support/browser.js';
import { useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, file, makeLesson, onDisk, openMaker, swatch } from '../support/maker-page.js';
import { visit } from '../support/pupils.js';
import { TAGGED } from '../fixtures/tagged-clips.js';

const tools = useDemoSite();

async function withPhotos(...names) {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await maker.drop(...names.map((name, at) => swatch(`${name}.svg`, `hsl(${at * 40} 90% 50%)`)));
  await maker.tab.getByText(`${names.length} pictures`).waitFor();
  return maker;
}

test('pictures’ names are shown before they are published, and a camera’s is no name', async () => {
  const cameras = ['IMG_E1234', 'DJI_0001', 'GOPR0042', 'P1010042', '_MG_0042', 'DSC_0042'];
  const maker = await withPhotos('Emma Smith 7B passport', ...cameras);
  await maker.press('Download the game');
  const shown = maker.dialog('Before you publish').getByRole('listitem');
  await shown.first().waitFor();
  assert.deepEqual(await shown.allInnerTexts(), ['Emma Smith 7B passport']);
  await maker.press('Leave the names out');
  const { buffer } = await maker.download(
    maker.dialog('Before you publish').getByRole('button', { name: 'Publish', exact: true }),
  );
  assert.doesNotMatch(String(buffer), /Emma|0042/);
});

test('a clip of any common kind loses its tags, and keeps its sound', async () => {
  const tab = await tools.visit('play.html');
  const soundOf = (bytes) =>
    tab.evaluate(
      async (bytes) => {
        const context = new OfflineAudioContext(1, 1, 8000);
        return [...(await context.decodeAudioData(new Uint8Array(bytes).buffer)).getChannelData(0)];
      },
      [...bytes],
    );
  for (const [kind, base64] of Object.entries(TAGGED)) {
    const tagged = Buffer.from(base64, 'base64');
    const clean = Buffer.from(withoutTags(tagged));
    assert.deepEqual([tagged.includes('Emma'), clean.includes('Emma')], [true, false], kind);
    // A tag at its end makes the decoder keep the padding after an MP3's 400 samples.
    const sound = (await soundOf(tagged)).slice(0, kind === 'mp3' ? 400 : undefined);
    assert.ok(sound.some(Boolean), kind);
    assert.deepEqual(await soundOf(clean), sound, kind);
  }
  const maker = await openMaker(tools);
  await makeLesson(maker);
  await maker.drop(file('luna.wav', Buffer.from(TAGGED.wav, 'base64'), 'audio/wav'));
  await maker.notice('Added 1 file');
  const [[{ audio }]] = await maker.tiles();
  assert.equal(Buffer.from(audio.split(',')[1], 'base64').includes('Emma'), false);
});

test('a duplicate’s files replace none of the original’s, whose script keeps its name', async () => {
  const maker = await openMaker(tools, { 'win-coupon': 'SAVE10' });
  const namesOf = async () => [
    (await maker.downloadScript()).name,
    (await maker.download('Download the game')).name,
  ];
  const [first] = await namesOf();
  await maker.field('Title').fill('Shop game');
  const live = await namesOf();
  assert.equal(live[0], first);
  await maker.press('My games');
  await maker.inGame('Shop game', 'Duplicate');
  await maker.openGame('Shop game (copy)');
  assert.equal(new Set([...live, ...(await namesOf())]).size, 4);
});

test('an untitled game goes by the name in its field, in its own script', async () => {
  const maker = await withPhotos('IMG_1', 'IMG_2');
  const tab = await tools.newTab();
  for (const [lang, name] of [
    ['es', 'Lian Lian Kan'],
    ['zh-Hans', '连连看'],
  ]) {
    await maker.field('Language').selectOption(lang);
    const download = await maker.download('Download the game');
    const game = await visit(tab, onDisk(download));
    await game.part('overlay').getByText(name).waitFor();
    assert.equal(await maker.field('Title').getAttribute('placeholder'), name);
    assert.equal(await tab.title(), name);
    assert.ok(download.name.startsWith(name.toLowerCase().replaceAll(' ', '-')));
  }
});

test('a change of the maker’s language says that the game’s has stayed', async () => {
  const maker = await withPhotos('IMG_1', 'IMG_2');
  await maker.tab.locator('.masthead select').selectOption('es');
  await maker.notice('inglés');
});

test('the snippet and the shortcode reopen, and one whose pictures are elsewhere says so', async () => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeLesson(maker, 'R&D "lab"\t[研发]\nback\\slash\t<b');
  await maker.field('Title').fill('Week 2');
  const download = await maker.download('Download the game');
  await maker.press('For developers');
  for (const code of [await maker.copy('Copy snippet'), await maker.copy('Copy shortcode')]) {
    const elsewhere = await openMaker(tools);
    await elsewhere.press('My games');
    await elsewhere.field('Or paste a link or a code').fill(code);
    await elsewhere.notice('Opened the game');
    assert.ok((await elsewhere.download('Download the game')).buffer.equals(download.buffer));
  }
  const shop = await withPhotos('IMG_1', 'IMG_2');
  await shop.from('For developers', () => shop.copy('Copy snippet'));
  await shop.tab.keyboard.press('Control+V');
  await shop.notice('Drop the zip');
});

test('a painting that has no tiles says so, and waits while levels are chosen', async () => {
  const maker = await openMaker(tools, { layout: 'XX/XX' });
  const problem = maker.tab.getByText('Stones and holes are no tiles').filter({ visible: true });
  await problem.waitFor();
  await maker.field('Way to play').selectOption('Twenty levels');
  await maker.notice('Your painting is kept');
  assert.ok(await maker.download('Download the game'));
  await maker.field('Way to play').selectOption('One board');
  await maker.field('Shape').selectOption('Paint your own…');
  await maker.button('Stone, row 2, column 2').waitFor();
  const holes = await openMaker(tools, { layout: '../..' });
  await holes.tab.getByText('Stones and holes are no tiles').filter({ visible: true }).waitFor();
});

test('a drawing with HTML in it is used, or refused in plain words', async () => {
  const maker = await openMaker(tools);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">A</p></foreignObject></svg>`;
  await maker.drop(file('chart.svg', svg, 'image/svg+xml'));
  // Browsers differ on whether they give up such a drawing's pixels.
  await maker.tab.getByText(/“chart.svg”.*Export it as PNG|^1 picture$/).waitFor();
});

test('at 390 px no German word of the bar is broken, and a mahjong game shows mahjong', async () => {
  const viewport = { width: 390, height: 700 };
  const maker = await openMaker(tools, { 'tile-set': 'mahjong' }, { viewport });
  await maker.from('My games', () => maker.game('Classic game').getByText('中').waitFor());
  await maker.tab.locator('.masthead select').selectOption('de');
  const lines = await maker.tab
    .locator('jump-bar')
    .getByText('Vorschau')
    .evaluate(({ parentElement: bar }) =>
      [...bar.children].map((button) => {
        const range = new Range();
        range.selectNode(
          [...button.childNodes].findLast((node) => node.nodeType === 3 && node.data.trim()),
        );
        return range.getClientRects().length;
      }),
    );
  assert.deepEqual(lines, [1, 1, 1]);
  assert.equal(await maker.tab.evaluate(() => document.documentElement.scrollWidth), 390);
});

// A busy browser puts input before timers, as the stopped clock does here.
test('a typed pair outlasts a change to a cell that follows at once', async () => {
  const maker = await openMaker(tools);
  await makeLesson(maker);
  await stopClock(maker.tab);
  await maker.field('Paste or type your list').press('Control+End');
  await maker.tab.keyboard.type('\nmar = sea');
  await maker.field('Partner, row 1').fill('the moon');
  await maker.tab.clock.resume();
  assert.deepEqual(await maker.tiles(), [
    ['luna', 'the moon'],
    ['pan', 'bread'],
    ['mar', 'sea'],
  ]);
});

test('what is typed into a lesson that is given out outlasts such a change too', async () => {
  const maker = await openMaker(tools);
  const box = maker.field('Paste or type your list');
  await makeLesson(maker);
  await maker.getLink();
  await stopClock(maker.tab);
  await box.pressSequentially('mar = sea');
  await maker.field('Partner, row 1').fill('the moon');
  assert.equal(await box.inputValue(), 'mar = sea');
});
