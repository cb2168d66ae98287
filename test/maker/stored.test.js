// What owners already have in their browsers and on their disks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { useDemoSite } from '../support/demo-site.js';
import { finish, handIn, rowsOf, visit } from '../support/pupils.js';
import { page, ROOT } from '../support/site.js';
import { contentsOf, file, openMaker, owner } from '../support/maker-page.js';

const tools = useDemoSite();

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures', name), 'utf8');

/** Written by the maker of 245ffb8: in two tabs, and before and after a Reset. */
const DRAFTS = JSON.parse(fixture('maker-drafts.json'));
/** The database of "My games": each store's values by key. */
const GAMES = JSON.parse(fixture('maker-games.json'));

/** Runs in the page. */
async function fill([name, stores]) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      if (name === 'entries') store.createIndex('id', 'id');
      for (const [key, value] of Object.entries(values)) store.put(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** Opens the maker in a browser that has this database. */
async function makerWith(name, stores) {
  const tab = await tools.newTab();
  await tab.goto(tools.site.add(page('', { head: '' })));
  await tab.evaluate(fill, [name, stores]);
  await tab.goto(`${tools.site.origin}/build/site/`);
  await owner(tab).preview();
  return owner(tab);
}

const withDrafts = () =>
  makerWith('lian-lian-kan-maker', {
    drafts: Object.fromEntries(DRAFTS.map((draft) => [draft.id, draft])),
  });

test('every game of every old draft opens whole, and their copies count once', async () => {
  const maker = await withDrafts();
  const designs = DRAFTS.flatMap(({ draft }) => Object.values(draft.designs));
  const texts = (all) => new Set(all.map((design) => JSON.stringify({ ...design, id: undefined })));
  const { games } = contentsOf(await maker.saveAll());
  assert.deepEqual(texts(games.map(({ design }) => design)), texts(designs));
  const names = ['Red mug, Blue cap', 'Spring sale', 'Spring sale (copy)', 'Week 1', 'Week 2'];
  assert.deepEqual((await maker.gameNames()).sort(), names);

  await maker.press('Classic game');
  assert.equal(await maker.field('Coupon').inputValue(), 'NEW20');
  assert.equal((await maker.shown()).layout, '..##/####/####');
  await maker.press('My pictures');
  assert.equal((await maker.tiles())[1].alt, 'Blue cap');
  await maker.tab.getByAltText('Your logo').waitFor();
  await maker.press('My games');
  await maker.openGame('Week 1');
  assert.deepEqual((await maker.tiles())[0], [{ text: '猫', note: 'māo' }, 'cat']);
  assert.equal(await maker.field('Role of column 4').inputValue(), 'ignore');
  assert.equal(await maker.field('Pass mark (%)').inputValue(), '65');
  assert.deepEqual(maker.tab.problems, []);
});

test('an old draft that was changed or deleted does not come again', async () => {
  const maker = await withDrafts();
  await maker.field('Title').fill('Week 3');
  await maker.press('My games');
  await maker.inGame('Week 1', 'Delete');
  await maker.tab.getByText('Deleted games').click();
  maker.tab.once('dialog', (question) => question.accept());
  await maker.inGame('Week 1', 'Delete for good');
  await maker.tab.getByText('Deleted games').waitFor({ state: 'hidden' });
  await maker.tab.reload();
  const names = ['Red mug, Blue cap', 'Spring sale', 'Spring sale (copy)', 'Week 3'];
  assert.deepEqual((await maker.gameNames()).sort(), names);
});

test('stored games open, and a duplicate has none of the class’s results', async () => {
  const maker = await makerWith('lian-lian-kan-games', GAMES);
  assert.deepEqual(await maker.gameNames(), ['Year 8', 'Red mug', 'Spring sale']);
  assert.deepEqual((await maker.tiles()).flat(), ['luna', 'moon', 'pan', 'bread']);
  await maker.tab.getByText('1 pupil, with').waitFor();
  await maker.press('My games');
  await maker.inGame('Year 8', 'Duplicate');
  await maker.tab.getByText('This lesson has no results yet').waitFor();
  await maker.openGame('Spring sale');
  await maker.field('Shape').selectOption('Paint your own…');
  assert.equal((await maker.shown()).layout, '..##/####/####');
});

test('a term from before games had ids keeps its lessons, editions and results apart', async () => {
  const { database, links, pupils } = JSON.parse(fixture('term-1.json'));
  const maker = await makerWith('lian-lian-kan-games', database);
  await maker.tab.getByText('This lesson has no results yet').waitFor();
  await maker.press('My games');
  await maker.openGame('Week 2');
  await maker
    .field('Paste the results')
    .fill([pupils.ana.line, pupils.zoe.line, pupils.ben.line].join('\n'));
  await maker.tab.getByText('Added 1 result. 2 repeated').waitFor();
  assert.deepEqual(await rowsOf(maker, 'Most missed'), [[pupils.ana.missed[0], '1 of 2']]);
  await maker.press('All lessons');
  await maker.button('uno, dos, tres…').waitFor();
  assert.deepEqual(await rowsOf(maker, 'Pupils by lessons', 3), [
    ['Ana', '–', '88%'],
    ['Ben', '75%', '–'],
    ['Zoë', '–', '100%'],
  ]);

  // A pupil who began under the old link goes on under the new one, and hands in under either.
  const link = await maker.getLink();
  const pupil = await tools.visit('play.html');
  await pupil.evaluate((items) => Object.assign(localStorage, items), pupils.halfway.items);
  const game = await visit(pupil, link, 'Cy');
  await pupil.getByRole('button', { name: 'It is mine' }).click();
  await pupil
    .getByText(/[34] of 8/)
    .first()
    .waitFor();
  await finish(game);
  await visit(pupil, link.split('#')[0] + links.corrected, 'Cy');
  assert.equal((await game.get('result')).done, 8);
  await maker.field('Paste the results').fill(await handIn(pupil));
  await maker.tab.getByText('Added 1 result.').waitFor();
  assert.deepEqual((await rowsOf(maker, 'Pupils by lessons', 3))[2], ['Cy', '–', '100%']);

  await maker.saved();
  await maker.tab.reload();
  await maker.press('My pictures');
  assert.deepEqual(
    (await maker.tiles()).map(({ alt }) => alt),
    ['Red mug', 'Blue cap'],
  );
  assert.equal(await maker.field('Next visit').inputValue(), 'on');
});

test('two versions of one game, left by a tab that was closed in a conflict, both open', async () => {
  const entry = Object.values(GAMES.entries).find(({ name }) => name === 'Year 8');
  const design = { ...GAMES.designs[entry.version], passMark: '10' };
  const maker = await makerWith('lian-lian-kan-games', {
    ...GAMES,
    entries: { ...GAMES.entries, twin: { ...entry, version: 'twin', changedAt: 1 } },
    designs: { ...GAMES.designs, twin: design },
  });
  await maker.press('My games');
  await maker.openGame('Year 8 (copy)');
  assert.equal(await maker.field('Pass mark (%)').inputValue(), '10');
});

test('a game that is given to “Import a file” opens, and so does its link in a text file', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  for (const given of [
    file('week.html', fixture('maker-game.html')),
    file('link.txt', fixture('maker-link.url')),
  ]) {
    await maker.press('New');
    await maker.field('Import a file').setInputFiles(given);
    await maker.notice('Opened “');
    await maker.press('Dismiss');
    assert.equal(await maker.field('Coupon').inputValue(), 'SAVE10');
  }
});

function picturesPage(sources) {
  const rest = { version: 1, kind: 'pictures', title: '', passMark: '', settings: {} };
  const tiles = JSON.stringify(sources.map((src) => ({ src })));
  return `<main data-llk-maker='${JSON.stringify(rest)}'><lian-lian-kan tiles='${tiles}'></lian-lian-kan></main>`;
}

const dataUrl = (length) => `data:image/png;base64,${'A'.repeat(length)}`;

/** A zip whose list of files names its one file `count` times. */
function repeating(zip, count) {
  const end = Buffer.from(zip.subarray(-22));
  const start = end.readUInt32LE(16);
  const listed = zip.subarray(start, -22);
  for (const at of [8, 10]) end.writeUInt16LE(count, at);
  end.writeUInt32LE(listed.length * count, 12);
  return Buffer.concat([zip.subarray(0, start), ...Array(count).fill(listed), end]);
}

test('a file past the limits is refused with its cause, and adds no game', async () => {
  const maker = await openMaker(tools, { rows: 2, columns: 2 });
  const large = new Uint8Array(5_000_000);
  const named = strToU8(picturesPage(Array(600).fill('media/a.png')));
  const refusals = [
    ['many.html', picturesPage(Array(1000).fill(dataUrl(4))), 'it has 1,000 pictures'],
    ['heavy.html', picturesPage([dataUrl(2_100_000)]), 'over 2 MB'],
    ['named.zip', zipSync({ 'index.html': named, 'media/a.png': large }), /named.*far more/],
    ['listed.zip', repeating(zipSync({ 'media/a.png': large }), 600), /listed.*damaged/],
    ['large.zip', zipSync({ 'index.html': new Uint8Array(21_000_000) }), /large.*far more/],
  ];
  for (const [name, content, message] of refusals) {
    await maker.drop(file(name, content));
    await maker.notice(message);
  }
  assert.deepEqual(await maker.gameNames(), ['Classic game']);
});
