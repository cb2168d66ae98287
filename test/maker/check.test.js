import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemoSite } from '../support/demo-site.js';
import { file, makeLesson, openMaker, swatch } from '../support/maker-page.js';

const tools = useDemoSite();

const WAYS = [
  'Get a link',
  'Put it on my site',
  'Download the game',
  'Download for an LMS',
  'For developers',
];

/** Presses "Show me" beside a finding, and waits for this control to have the focus. */
async function follow(maker, finding, control) {
  const item = maker
    .dialog('Before you publish')
    .getByRole('listitem')
    .filter({ hasText: finding });
  await item.getByRole('button', { name: 'Show me' }).click();
  await control.and(maker.tab.locator(':focus')).waitFor();
}

test('a board of only ice is explained by the painter, and no other board is shown or published', async () => {
  const maker = await openMaker(tools, { layout: '#*/**' });
  const { tab } = maker;
  await maker.press('Ice');
  await maker.press('Tile, row 1, column 1');
  await tab.locator('llk-board-painter').getByText('two tiles that are not under ice').waitFor();
  assert.equal(await (await maker.preview()).element.count(), 0);
  for (const way of WAYS) {
    assert.match(await maker.check(way), /cannot be published[^]*not under ice/);
    assert.equal(await maker.button('Publish anyway').count(), 0);
    await follow(maker, 'under ice', maker.field('Shape'));
  }
});

test('pictures with no room and a bad link are told first, each with the way to mend it', async () => {
  const maker = await openMaker(tools);
  const colours = [...Array(24).keys()].map((at) => swatch(`${at}.svg`, `hsl(${at * 15} 90% 50%)`));
  await maker.drop(...colours);
  await maker.tab.getByText('24 pictures').waitFor();
  await maker.field('Link').fill('htps://shop.example');
  const said = await maker.check('Download the game');
  assert.match(said, /only 18 of your 24 pictures[^]*48 tiles[^]*htps:\/\/shop\.example/);
  await follow(maker, '18 of', maker.field('Rows'));
  await maker.field('Rows').fill('8');
  assert.doesNotMatch(await maker.check('Download the game'), /of your 24 pictures/);
  await follow(maker, 'htps', maker.field('Link'));
  await maker.field('Link').fill('https://shop.example');
  await maker.approveNames();
  assert.ok(await maker.download('Download the game'));
});

test('yellow rows and rows that are left out are told, and lead to their row', async () => {
  const maker = await openMaker(tools);
  await makeLesson(maker, 'luna\tmoon\npan\tbread\nsal\t\nsol\t#N/A');
  const said = await maker.check('Get a link');
  assert.match(said, /leaves out 1 row[^]*Row 3: “sal”[^]*1 yellow row[^]*Row 4: “#N\/A”/);
  await follow(maker, 'yellow', maker.tab.getByLabel(/, row 4$/).first());
  await maker.press('Get a link');
  await maker.press('Publish anyway');
  await maker.field('Link to the game').waitFor();
  await maker.press('Close');
  await maker.button('Get a link').and(maker.tab.locator(':focus')).waitFor();
});

test('a list of 2,000 rows leaves out 1,000', async () => {
  const maker = await openMaker(tools);
  const rows = [...Array(2000).keys()].map((at) => `word${at}\tother${at}`);
  await maker.drop(file('words.tsv', rows.join('\n')));
  await maker.tab.getByText('1,000 pairs').waitFor();
  assert.match(await maker.check('Download the game'), /leaves out 1,000 rows/);
});

test('samples are told of, also once a row of them is edited', async () => {
  const maker = await openMaker(tools);
  await maker.press('My pictures');
  assert.match(await maker.check('Download the game'), /sample pictures/);
  await follow(maker, 'sample', maker.field('Add pictures'));
  await maker.press('Word lesson');
  assert.match(await maker.check('Download the game'), /sample words/);
  await maker.press('Keep editing');
  await maker.tab
    .getByLabel(/, row 6$/)
    .first()
    .fill('再见');
  assert.match(await maker.check('Download the game'), /rows of the sample/);
});

test('a refused size blocks, a refused extra is told, and More options opens to mend it', async () => {
  const maker = await openMaker(tools, { rows: '999', lang: 'fi', share: 'on' });
  const said = await maker.check('Download for an LMS');
  assert.match(said, /cannot be published[^]*999[^]*in English[^]*no challenge links/);
  await follow(maker, 'challenge', maker.tab.locator('#field-share-url'));
  await maker.field('Rows').fill('4');
  await maker.tab.locator('#field-hints').fill('lots');
  assert.match(await maker.check('For developers'), /“lots”[^]*goes without it[^]*Publish anyway/);
});
