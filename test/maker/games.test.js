import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertSoundPage, AWKWARD, SCREENS, useDemoSite } from '../support/demo-site.js';
import { makeLesson, openMaker, owner, swatch } from '../support/maker-page.js';

const tools = useDemoSite();

const MOON = [['luna', 'moon']];
const SUN = [['sol', 'sun']];

async function withWords(text, maker) {
  maker ??= await openMaker(tools);
  await makeLesson(maker, text);
  await maker.saved();
  return maker;
}

async function secondTab({ tab }, script) {
  const second = await tools.newTab({}, tab.context());
  if (script) await second.addInitScript(script);
  await second.goto(tab.url());
  return owner(second);
}

/** Runs in the page: the tab hears nothing of the others, as one that the browser has frozen. */
function deafen() {
  Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  addEventListener('visibilitychange', (event) => event.stopPropagation(), true);
}

test('the game of every card survives a reload, and a visit to an example', async () => {
  const maker = await withWords('luna = moon');
  await maker.press('My pictures');
  await maker.drop(swatch('red.svg', 'red'));
  await maker.field('Name of picture 1').fill('Tomato');
  await maker.tab.reload();
  assert.equal((await maker.tiles())[0].alt, 'Tomato');
  await maker.press('Word lesson');
  await maker.notice('This is your game “luna”');
  await maker.tab.getByRole('link', { name: 'Minimal' }).click();
  await maker.tab.getByRole('link', { name: 'All examples' }).click();
  assert.deepEqual(await maker.tiles(), MOON);
  assert.deepEqual(await maker.gameNames(), ['Tomato', 'luna']);
});

test('the colours follow to a card that is untouched, and to no other', async () => {
  const maker = await withWords('luna = moon');
  await maker.press('Classic game');
  await maker.field('Board colour').fill('#123456');
  await maker.press('My pictures');
  assert.equal((await maker.shown())['board-colour'], '#123456');
  await maker.press('Word lesson');
  assert.equal((await maker.shown())['board-colour'], undefined);
});

test('New, even twice, leaves the work in My games with its kind and its date', async () => {
  const maker = await withWords('Week 1\nluna = moon\npan = bread');
  await maker.press('New');
  await maker.press('New');
  await maker.tab.reload();
  assert.equal((await maker.tiles()).length, 6);
  await withWords('sol = sun', maker);
  assert.deepEqual(await maker.gameNames(), ['sol', 'Week 1']);
  await maker.press('My games');
  assert.match(await maker.game('Week 1').innerText(), /Word lesson · 2 rows\s+\w+ \d+, 20\d\d/);
  await maker.openGame('Week 1');
  assert.equal((await maker.tiles()).length, 2);
  assert.equal(await maker.field('Paste or type your list').inputValue(), '');
});

test('after New, another card is a new game too, until work begins', async () => {
  const maker = await withWords('luna = moon');
  await maker.press('Classic game');
  await maker.press('New');
  await maker.press('Word lesson');
  assert.equal((await maker.tiles()).length, 6);
  await maker.press('Classic game');
  await maker.field('Title').fill('Sale');
  await maker.press('Word lesson');
  assert.deepEqual(await maker.tiles(), MOON);
});

test('no game is removed to make room', async () => {
  const maker = await openMaker(tools);
  for (let number = 1; number <= 22; number++) {
    await maker.button('New').dispatchEvent('click');
    await maker.field('Title').fill(`Game ${number}`);
  }
  await maker.saved();
  await maker.tab.reload();
  const names = await maker.gameNames();
  assert.deepEqual([names.length, names[0], names[21]], [22, 'Game 22', 'Game 1']);
});

test('a name is for the owner alone, and a duplicate goes its own way', async () => {
  const maker = await openMaker(tools);
  await maker.field('Next visit').selectOption('Carries on');
  const original = await maker.download('Download the game');
  await maker.press('My games');
  await maker.inGame('Classic game', 'Rename');
  await maker.tab.keyboard.type('<b>Year 8</b>');
  await maker.tab.keyboard.press('Enter');
  await maker.inGame('<b>Year 8</b>', 'Duplicate');
  await maker.openGame('<b>Year 8</b> (copy)');
  const keyOf = ({ buffer }) => /storage-key="(.+?)"/.exec(buffer)[1];
  assert.notEqual(keyOf(await maker.download('Download the game')), keyOf(original));
  await maker.field('Coupon').fill('COPY');
  await maker.tab.reload();
  assert.deepEqual(await maker.gameNames(), ['<b>Year 8</b> (copy)', '<b>Year 8</b>']);
  await maker.press('My games');
  await maker.openGame('<b>Year 8</b>');
  assert.ok((await maker.download('Download the game')).buffer.equals(original.buffer));
});

test('Delete can be undone, also after a reload, until it is for good', async () => {
  const maker = await withWords('luna = moon');
  await maker.press('New');
  await withWords('sol = sun', maker);
  const dialog = maker.dialog('My games');
  await maker.press('My games');
  await maker.inGame('sol', 'Delete');
  await dialog.getByRole('button', { name: 'Undo' }).waitFor();
  assert.deepEqual(await maker.tiles(), MOON);
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await dialog.locator('[aria-current="true"]', { hasText: 'sol' }).waitFor();
  await maker.inGame('sol', 'Delete');
  await maker.inGame('luna', 'Delete');
  await dialog.getByText('“luna” is deleted.').waitFor();

  await maker.tab.reload();
  await maker.press('My games');
  await dialog.getByText('Deleted games').click();
  maker.tab.once('dialog', (question) => question.accept());
  await maker.inGame('luna', 'Delete for good');
  await dialog.getByRole('group', { name: 'luna' }).waitFor({ state: 'detached' });
  await maker.inGame('sol', 'Bring back');
  await maker.openGame('sol');
  await maker.tab.reload();
  assert.deepEqual(await maker.tiles(), SUN);
  await maker.press('My games');
  assert.doesNotMatch(await dialog.textContent(), /luna/);
});

test('a double click on Delete presses nothing that moves into its place', async () => {
  const maker = await withWords('luna = moon');
  await maker.press('New');
  await withWords('sol = sun', maker);
  await maker.press('My games');
  const dialog = maker.dialog('My games');
  await maker.inGame('sol', 'Delete');
  const { x, y, width, height } = await dialog.getByRole('button', { name: 'Undo' }).boundingBox();
  await maker.tab.mouse.move(x + width / 2, y + height / 2);
  await maker.tab.mouse.down({ clickCount: 2 });
  await maker.tab.mouse.up({ clickCount: 2 });
  await maker.tab.reload();
  assert.deepEqual(await maker.gameNames(), ['luna']);
});

test('New goes back to the top of the maker', async () => {
  const maker = await openMaker(tools, undefined, { viewport: { width: 390, height: 664 } });
  await maker.button('Download the game').scrollIntoViewIfNeeded();
  await maker.press('New');
  await maker.tab.waitForFunction(
    () => document.querySelector('game-maker').getBoundingClientRect().top >= 0,
  );
});

test('a second tab follows the first, and changing cards there stores nothing', async () => {
  const first = await openMaker(tools);
  await first.field('Coupon').fill('OLD10');
  await first.saved();
  const second = await secondTab(first);
  await second.preview();
  await first.field('Coupon').fill('NEW20');
  await second.notice('changed in another tab');
  assert.equal(await second.field('Coupon').inputValue(), 'NEW20');
  await second.press('Word lesson');
  await second.press('Classic game');
  const third = await secondTab(first);
  assert.equal(await third.field('Coupon').inputValue(), 'NEW20');
  assert.deepEqual(await third.gameNames(), ['Classic game']);
});

test('a tab that has missed a change keeps both games, and says so', async () => {
  const first = await withWords('luna = moon');
  const second = await secondTab(first, deafen);
  await second.preview();
  await first.field('Partner, row 1').fill('month');
  await first.saved();
  await second.field('Partner, row 1').fill('satellite');
  await second.notice(/Another tab changed this game too.*“luna \(copy\)”/);
  for (const { tab } of [first, second]) await tab.reload();
  assert.deepEqual(await first.tiles(), [['luna', 'month']]);
  assert.deepEqual(await second.tiles(), [['luna', 'satellite']]);
  assert.deepEqual(await first.gameNames(), ['luna (copy)', 'luna']);
});

test('a game that is deleted in another tab comes back with a change', async () => {
  const first = await withWords('luna = moon');
  const second = await secondTab(first);
  await second.press('My games');
  await second.inGame('luna', 'Delete');
  await first.notice('deleted in another tab');
  await first.field('Word, row 1').fill('lune');
  await second.game('lune').waitFor();
});

test('without storage the maker works, holds several games, and says that it keeps nothing', async () => {
  const tab = await tools.newTab();
  await tab.addInitScript(() => delete window.indexedDB);
  await tab.goto(`${tools.site.origin}/build/site/`);
  await tab.getByText('not keeping your games').waitFor();
  const maker = owner(tab);
  await makeLesson(maker, 'luna = moon');
  await maker.press('New');
  await maker.press('My games');
  await maker.openGame('luna');
  assert.deepEqual(await maker.tiles(), MOON);
  assert.deepEqual(tab.problems, []);
});

test('while another tab blocks the database the maker works, and it catches up later', async () => {
  const first = await withWords('luna = moon');
  await first.tab.evaluate(async () => {
    const request = indexedDB.open('lian-lian-kan-games');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('entries', 'readwrite').objectStore('entries');
    const hold = () => window.isFreed || (store.count().onsuccess = hold);
    hold();
  });
  const second = await secondTab(first);
  await second.tab.getByText('Your games have not opened yet').waitFor();
  await makeLesson(second, 'sol = sun');
  await first.tab.evaluate(() => (window.isFreed = true));
  await second.tab.getByText('Your games have not opened yet').waitFor({ state: 'detached' });
  assert.deepEqual(await second.tiles(), SUN);
  await second.saved();
  await second.tab.reload();
  assert.deepEqual(await second.gameNames(), ['sol', 'luna']);
});

test('a link with settings is added once, beside the game that was open', async () => {
  const maker = await withWords('luna = moon');
  const settings = { ...AWKWARD, rows: '4' };
  const address = maker.tab.url();
  await maker.tab.goto(`${address}?${new URLSearchParams({ ...settings, skin: 'candy' })}`);
  assert.deepEqual(await maker.shown(), { ...settings, skin: 'candy' });
  assert.equal(await maker.tab.locator('#field-tiles').inputValue(), AWKWARD.tiles);
  await maker.tab.waitForURL(address);
  await maker.tab.reload();
  assert.deepEqual(await maker.gameNames(), ['Classic game', 'luna']);
});

test('a link too long for a server has its settings after the #', async () => {
  const tiles = Array.from({ length: 1000 }, (_, n) => `word ${n}=词语${n}`).join('\n');
  const maker = owner(await tools.visit(`#${new URLSearchParams({ tiles })}`));
  assert.deepEqual(await maker.shown(), { tiles });
});

test('a link sets no attribute but the game’s own', async () => {
  const settings = { rows: 4, onclick: 'alert(1)', style: 'display:none', skin: '"><b>' };
  assert.deepEqual(await (await openMaker(tools, settings)).shown(), { rows: '4', skin: '"><b>' });
});

for (const screen of [SCREENS[0], SCREENS[3]]) {
  test(`My games is sound at ${screen.viewport.width} px`, async () => {
    const maker = await withWords('luna = moon', await openMaker(tools, undefined, screen));
    await maker.field('Title').fill('W'.repeat(80));
    await maker.press('My games');
    await maker.inGame('W'.repeat(80), 'Duplicate');
    await maker.inGame(`${'W'.repeat(80)} (copy)`, 'Delete');
    await maker.tab.getByText('Deleted games').click();
    await maker.preview();
    await assertSoundPage(maker.tab);
  });
}
