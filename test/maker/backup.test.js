// Keeping the owner's work: in the browser, and in one file for another computer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { useDemoSite } from '../support/demo-site.js';
import {
  CLIPBOARD,
  contentsOf,
  file,
  makeLesson,
  openMaker,
  photos,
  swatch,
} from '../support/maker-page.js';
import { FOUR, lineFor, rowsOf } from '../support/pupils.js';
import { ROOT } from '../support/site.js';

const tools = useDemoSite();

const PINNED = file('pinned.llk', readFileSync(join(ROOT, 'test/fixtures/backup-1.llk')));
const REMINDER = 'in this browser alone';

async function withResult() {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeLesson(maker, FOUR);
  await maker.field('Title').fill('Week 1');
  const link = await maker.getLink();
  await maker.field('Paste the results').fill(lineFor(link, 'Ana', [1]));
  await maker.tab.getByText(REMINDER).waitFor();
  await maker.saved();
  return { maker, link };
}

async function restore(maker, backup, news = 'The backup is read') {
  await maker.drop(backup);
  await maker.notice(news);
  await maker.press('Dismiss');
}

test('one file takes everything to another computer, and twice changes nothing', async () => {
  const { maker, link } = await withResult();
  await maker.field('Partner, row 2').fill('loaf');
  await maker.press('My pictures');
  const pictures = await photos(maker.tab, 2);
  await maker.drop(...pictures);
  await maker.tab.getByText('2 pictures').waitFor();
  await maker.field('Shape').selectOption('Paint your own…');
  await maker.field('Way to play').selectOption('Twenty levels');
  await maker.press('My games');
  await maker.inGame('Week 1', 'Rename');
  await maker.tab.keyboard.type('7B\n');
  await maker.openGame('7B');
  const backup = await maker.saveAll();
  assert.match(backup.name, /pupils-results/);
  await maker.tab.getByText(REMINDER).waitFor({ state: 'detached' });
  const { design } = contentsOf(backup).games.find(({ design }) => design.kind === 'pictures');
  assert.ok(design.painting && design.photos[0].original.length > design.photos[0].src.length);

  const elsewhere = await openMaker(tools);
  await restore(elsewhere, backup, 'Added 2 games. Added 1 result.');
  await elsewhere.tab.reload();
  await restore(elsewhere, backup, 'nothing new');
  assert.deepEqual(contentsOf(await elsewhere.saveAll()), contentsOf(backup));
  await elsewhere.drop(pictures[0]);
  await elsewhere.tab.getByText('is in the game already').waitFor();
  await elsewhere.press('Word lesson');
  await elsewhere.field('Paste the results').fill(lineFor(link, 'Ben', [1]));
  await elsewhere.tab.getByText(REMINDER).waitFor();
  assert.deepEqual(await rowsOf(elsewhere, 'Most missed'), [['pan = bread', '2 of 2']]);
});

test('a backup replaces nothing newer, and what it does replace can be brought back', async () => {
  const { maker: school, link } = await withResult();
  const monday = await school.saveAll();
  const home = await openMaker(tools);
  await restore(home, monday);
  await school.field('Title').fill('At school');
  await home.field('Title').fill('At home');
  await home.field('Paste the results').fill(lineFor(link, 'Ben'));
  await school.field('Paste the results').fill(lineFor(link, 'Cy'));
  await restore(home, await school.saveAll());
  assert.equal(await home.field('Title').inputValue(), 'At home');
  await restore(school, await home.saveAll(), 'under “Deleted games”');
  await restore(school, monday, 'nothing new');
  assert.equal(await school.field('Title').inputValue(), 'At home');
  assert.deepEqual((await rowsOf(school, 'Pupils', 1)).flat(), ['Ana', 'Ben', 'Cy']);
  await school.press('My games');
  await school.tab.getByText('Deleted games', { exact: true }).click();
  await school.inGame('At school', 'Bring back');
  await school.game('At school').waitFor();
});

test('a backup says what it has left as it is, and can undo that too', async () => {
  const { maker, link } = await withResult();
  const backup = await maker.saveAll();
  await maker.field('Paste or type your list').fill('uno = one\ndos = two');
  await maker.tab.getByText('has none of this lesson’s pairs').waitFor();
  await maker.press('Correct this lesson');
  await maker.press('Remove the result of Ana');
  await maker.press('My games');
  await maker.inGame('Week 1', 'Delete');
  await maker.tab.getByText('“Week 1” is deleted').waitFor();
  await maker.tab.reload();
  await restore(maker, backup, 'nothing new');
  await maker.tab.locator('.callout').getByText('Week 1').waitFor();
  await maker.press('Go back to the backup');
  await maker.notice('Updated 1 game. Added 1 result.');
  await maker.press('Word lesson');
  assert.equal(await maker.getLink(), link);
  assert.deepEqual(await rowsOf(maker, 'Pupils'), [['Ana', '75%']]);
  assert.equal(await maker.button('Go back to the backup').count(), 0);
});

test('an old link that was opened first gives way to the backup’s correction', async () => {
  const { maker, link } = await withResult();
  await maker.field('Partner, row 1').fill('the moon');
  const [corrected, backup] = [await maker.getLink(), await maker.saveAll()];
  const elsewhere = await openMaker(tools, undefined, CLIPBOARD);
  await elsewhere.paste(link);
  await elsewhere.notice('Opened the game');
  await elsewhere.saved();
  await restore(elsewhere, backup, 'Updated 1 game');
  assert.equal(await elsewhere.getLink(), corrected);
  await restore(elsewhere, backup, 'nothing new');
});

test('a game that was reopened from its file gets the rest from the backup', async () => {
  const maker = await openMaker(tools);
  await maker.drop(...(await photos(maker.tab, 2)));
  await maker.tab.getByText('2 pictures').waitFor();
  const [game, backup] = [await maker.download('Download the game'), await maker.saveAll()];
  const elsewhere = await openMaker(tools);
  await restore(elsewhere, game, 'Opened');
  await restore(elsewhere, backup);
  assert.deepEqual(contentsOf(await elsewhere.saveAll()).games, contentsOf(backup).games);
});

test('the stored backup opens', async () => {
  const maker = await openMaker(tools);
  await restore(maker, { ...PINNED, name: 'renamed' });
  assert.deepEqual(await maker.gameNames(), ['Red mug', '7B']);
  assert.equal((await maker.tiles())[0].alt, 'Red mug');
  await maker.press('Word lesson');
  await maker.tab.getByText('1 pupil, with').waitFor();
  assert.deepEqual(await rowsOf(maker, 'Pupils', 4), [['Emma S', '100%', '75%', '2']]);
});

test('forty games with photos go in and come out whole', async () => {
  const { games, ...header } = contentsOf(PINNED);
  const { label, design } = games.find(({ design }) => design.kind === 'pictures');
  const [photo] = design.photos;
  const forty = Array.from({ length: 40 }, (_, game) => {
    // Each is another, and as large as an uncropped photo gets.
    const originalOf = (at) => `data:image/webp;base64,${btoa(`${game} ${at}`.padEnd(180_000))}`;
    const photos = Array.from({ length: 8 }, (_, at) => ({ ...photo, original: originalOf(at) }));
    const id = String(game).padStart(8, 'g');
    return { label: { ...label, changedAt: 40 - game }, design: { ...design, id, photos } };
  });
  const text = [header, ...forty].map((line) => JSON.stringify(line)).join('\n');
  const maker = await openMaker(tools);
  await maker.drop(file('forty.llk', gzipSync(text)));
  await maker.notice('Added 40 games');
  await maker.tab.reload();
  assert.deepEqual(contentsOf(await maker.saveAll()).games, forty);
});

test('a damaged, later or oversized backup is refused with its cause, and changes nothing', async () => {
  const { maker } = await withResult();
  const before = contentsOf(await maker.saveAll());
  const text = String(gunzipSync(PINNED.buffer));
  const flipped = Buffer.from(PINNED.buffer);
  flipped[flipped.length - 6] ^= 1;
  for (const [content, cause] of [
    [PINNED.buffer.subarray(0, -20), 'cut short or damaged'],
    [flipped, 'cut short or damaged'],
    ['', 'cut short or damaged'],
    [gzipSync(text.replace('"photos":[]', '"photos":7')), 'cut short or damaged'],
    [gzipSync(text.replace('"version":1', '"version":2')), 'a later version'],
    [gzipSync('Dear diary'), 'not a game'],
    [gzipSync(text + ' '.repeat(60e6)), 'far more than'],
  ]) {
    await restore(
      maker,
      file('bad.llk', content),
      new RegExp(`bad.llk.*${cause}.*Nothing was changed`),
    );
  }
  assert.deepEqual(contentsOf(await maker.saveAll()), before);
});

test('the maker asks the browser to keep its storage, and saves again when that is cleared', async () => {
  const tab = await tools.newTab();
  await tab.addInitScript(() => (navigator.storage.persist = async () => (window.isAsked = true)));
  await tab.goto(`${tools.site.origin}/build/site/?rows=4`);
  await tab.waitForFunction(() => window.isAsked);

  const { maker } = await withResult();
  await maker.press('My pictures');
  await maker.drop(swatch('red.svg', 'red'));
  await maker.field('Name of picture 1').waitFor();
  await maker.saved();
  const tiles = await maker.tiles();
  await maker.tab.evaluate(countWrites);
  const browser = await maker.tab.context().newCDPSession(maker.tab);
  await browser.send('Storage.clearDataForOrigin', {
    origin: tools.site.origin,
    storageTypes: 'all',
  });
  await maker.tab.waitForFunction(() => window.written > 0);
  await maker.saved();
  await maker.tab.reload();
  assert.deepEqual(await maker.tiles(), tiles);
  await maker.press('Word lesson');
  await maker.tab.getByText('1 pupil, with').waitFor();
});

/** Runs in the page. */
function countWrites() {
  const { put } = IDBObjectStore.prototype;
  window.written = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    window.written += JSON.stringify(value).length;
    return put.call(this, value, key);
  };
}

test('a typed letter writes no photo again, and one that is removed comes back with Undo', async () => {
  const maker = await openMaker(tools);
  await maker.drop(...(await photos(maker.tab, 5)));
  await maker.tab.getByText('5 pictures').waitFor();
  await maker.saved();
  const tiles = await maker.tiles();
  await maker.tab.evaluate(countWrites);
  await maker.field('Title').fill('A');
  await maker.saved();
  // The list of games keeps three tiles.
  assert.ok((await maker.tab.evaluate(() => window.written)) < 52_000);

  await maker.press('Remove Picture 5');
  await maker.saved();
  const second = await tools.newTab({}, maker.tab.context());
  await second.goto(maker.tab.url());
  await second.getByText('4 pictures').waitFor();
  await maker.press('Undo');
  await maker.saved();
  await maker.tab.reload();
  assert.deepEqual(await maker.tiles(), tiles);
});

test('a game that is deleted for good takes its pupils’ names with it', async () => {
  const { maker } = await withResult();
  await maker.press('My games');
  await maker.inGame('Week 1', 'Delete');
  await maker.tab.getByText('Deleted games').click();
  maker.tab.once('dialog', (question) => question.accept());
  await maker.inGame('Week 1', 'Delete for good');
  await maker.tab.getByText('Deleted games').waitFor({ state: 'hidden' });
  await maker.tab.reload();
  assert.doesNotMatch(String(gunzipSync((await maker.saveAll()).buffer)), /Ana|luna/);
});
