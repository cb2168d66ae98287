// What pupils do with a published lesson, on devices that they share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { stored } from '../fixtures/lesson-link.js';
import { assertSoundPage, SCREENS, useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, giveName, makeLesson, onDisk, openMaker } from '../support/maker-page.js';
import { player } from '../support/player.js';
import { finish, FOUR, handIn, numbered, playRound, visit } from '../support/pupils.js';
import { page, ROOT } from '../support/site.js';

const tools = useDemoSite();

const press = (tab, name) => tab.getByRole('button', { name, exact: true }).click();
const doneIn = async (game) => (await game.get('result')).done;

async function lessonOf(list) {
  const maker = await openMaker(tools);
  await makeLesson(maker, list);
  return { maker, link: await maker.getLink(), tablet: await tools.visit('play.html', CLIPBOARD) };
}

test('each pupil at a tablet has their own marks, and a line that stays the same', async () => {
  const { link, tablet } = await lessonOf(numbered(12));
  const game = await visit(tablet, link, 'Ana García');
  await finish(game, { withMistake: true });
  const line = await handIn(tablet);
  assert.match(line, /^\[Ana García 92% \S{1,42}\]$/);

  await press(tablet, 'Someone else');
  await giveName(tablet, 'Ben');
  assert.equal(await doneIn(game), 0);
  await playRound(game);
  assert.equal(await doneIn(await visit(tablet, link, 'Cy')), 0);
  assert.equal(await doneIn(await visit(tablet, link, 'Ben')), 6);
  await finish(game);
  assert.match(await handIn(tablet), /^\[Ben 100% /);

  await visit(tablet, link, 'Ana García');
  await handIn(tablet);
  await press(tablet, 'Copy');
  await tablet.getByText('Copied').waitFor();
  assert.equal(await tablet.evaluate(() => navigator.clipboard.readText()), line);
  assert.deepEqual(tablet.problems, []);
});

test('nobody plays without a name, or gets a namesake’s marks unasked', async () => {
  const { link, tablet } = await lessonOf(FOUR);
  const game = await visit(tablet, link);
  await press(tablet, 'Continue');
  await tablet.getByText('Type your name first').waitFor();
  assert.equal(await game.part('start').count(), 0);
  await giveName(tablet, 'Emma');
  await finish(game);
  await press(tablet, 'Someone else');
  await tablet.getByText('Who is playing?').waitFor();
  await press(tablet, 'Someone else');
  await tablet.getByLabel('Your name').fill(' emma ');
  await press(tablet, 'Continue');
  await tablet.getByText('add your surname').waitFor();
  await tablet.getByLabel('Your name').fill('Emma B');
  await tablet.keyboard.press('Enter');
  await game.part('start').waitFor();
  assert.deepEqual([await doneIn(game), await game.get('status')], [0, 'ready']);
});

test('a newcomer at a tablet that a whole class has used need not scroll', async () => {
  const { link, tablet } = await lessonOf(FOUR);
  await tablet.setViewportSize({ width: 360, height: 568 });
  for (const letter of 'ABCDEFGHIJ') await visit(tablet, link, `Pupil ${letter}`);
  await visit(tablet, link);
  const { y, height } = await tablet.getByRole('button', { name: 'Someone else' }).boundingBox();
  assert.ok(y > 0 && y + height < 568, `it is at ${y}`);
});

test('a name is removed with its progress, and no other’s', async () => {
  const { link, tablet } = await lessonOf(FOUR);
  for (const name of ['Ana', 'Ben']) await finish(await visit(tablet, link, name));
  const items = () => tablet.evaluate(() => Object.entries(localStorage));
  const { length } = await items();
  await visit(tablet, link);
  await press(tablet, 'Remove Ana');
  await press(tablet, 'Cancel');
  assert.equal((await items()).length, length);
  await press(tablet, 'Remove Ana');
  await press(tablet, 'Remove');
  assert.doesNotMatch(String(await items()), /Ana/);
  assert.equal(await doneIn(await visit(tablet, link, 'Ana')), 0);
  assert.equal(await doneIn(await visit(tablet, link, 'Ben')), 4);
});

test('editions share a pupil’s progress both ways, and a duplicate shares none', async () => {
  const { maker, link, tablet } = await lessonOf(numbered(18));
  await maker.field('Paste or type your list').fill(`${numbered(18)}\nmás = more`);
  await maker.press('Correct this lesson');
  await maker.tab.getByText('19 pairs').waitFor();
  const corrected = await maker.getLink();
  const game = await visit(tablet, link, 'Ana');
  await playRound(game);
  assert.equal(await doneIn(await visit(tablet, corrected, 'Ana')), 6);
  await finish(game);
  assert.equal(await doneIn(await visit(tablet, link, 'Ana')), 18);

  await maker.press('My games');
  await maker.inGame('palabra0, palabra1, palabra2', 'Duplicate');
  await maker.openGame('palabra0, palabra1, palabra2 (copy)');
  assert.equal(await doneIn(await visit(tablet, await maker.getLink(), 'Ana')), 0);
});

test('progress from before names is offered until someone claims it', async () => {
  const tab = await tools.visit('play.html');
  await tab.evaluate((items) => Object.assign(localStorage, items), stored.items);
  const link = `${tools.site.origin}/build/site/play.html${stored.hash}`;
  const game = await visit(tab, link, 'Ben');
  await tab.getByText(/Is that progress yours\?.*Ana/).waitFor();
  await press(tab, 'Not mine');
  await game.part('start').waitFor();
  assert.equal(await doneIn(game), 0);
  await visit(tab, link, 'Ana');
  await press(tab, 'It is mine');
  assert.match(await handIn(tab), /^\[Ana 100% LLK2-0-5vfgyg-/);
  await visit(tab, link, 'Cy');
  await game.part('start').waitFor();
  assert.equal(await doneIn(game), 0);
  assert.equal(await doneIn(await visit(tab, link, 'Ana')), 4);
});

test('an old link with no Hand in goes on from its earlier edition’s save', async () => {
  const tab = await tools.visit('play.html');
  await tab.evaluate((items) => Object.assign(localStorage, items), stored.items);
  const link = `${tools.site.origin}/build/site/play.html${stored.mendedWithoutHandIn}`;
  for (let visits = 0; visits < 2; visits++) assert.equal(await doneIn(await visit(tab, link)), 3);
  await finish(player(tab));
  assert.equal(await tab.getByText('Hand in').count(), 0);
});

test('a short code that is already on a site asks for names too', async () => {
  const { shortCode } = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/term-1.json')));
  const address = tools.site.add(page(shortCode, { head: '' }));
  const tab = await tools.newTab();
  await finish(await visit(tab, address, 'Ana'));
  assert.match(await handIn(tab), /^\[Ana 100% LLK2-0-tmoqi4-/);
  assert.equal(await doneIn(await visit(tab, address, 'Ben')), 0);
});

test('where scripts do not run, the downloaded game says how to open it', async () => {
  const { maker, tablet } = await lessonOf(FOUR);
  const address = onDisk(await maker.download('Download the game'));
  const preview = await tools.newTab({ javaScriptEnabled: false });
  await preview.goto(address);
  assert.ok(await preview.getByText('open this in a web browser').isVisible());
  await visit(tablet, address);
  assert.equal(await tablet.getByText('open this in a web browser').isVisible(), false);
});

for (const screen of [SCREENS[0], SCREENS[3]]) {
  test(`a pupil’s screens are sound at ${screen.viewport.width} px`, async () => {
    const { link } = await lessonOf(FOUR);
    const tab = await tools.visit('play.html', screen);
    const game = await visit(tab, link);
    await assertSoundPage(tab);
    await giveName(tab, 'W'.repeat(60));
    await finish(game);
    await handIn(tab);
    await assertSoundPage(tab);
    const { y, height } = await game.element.boundingBox();
    assert.equal(y + height, screen.viewport.height);
    await press(tab, 'Someone else');
    await assertSoundPage(tab);
  });
}
