// What a teacher does with a lesson that has been given out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { assertSoundPage, SCREENS, useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, file, makeLesson, openMaker } from '../support/maker-page.js';
import { finish, FOUR, handIn, lineFor, rowsOf, visit } from '../support/pupils.js';

const tools = useDemoSite();

const NUMBERS = 'uno = one\ndos = two\ntres = three';

async function givenOut(options) {
  const maker = await openMaker(tools, undefined, { ...CLIPBOARD, ...options });
  await makeLesson(maker, FOUR);
  await maker.field('Title').fill('Week 1');
  return { maker, link: await maker.getLink() };
}

const csvOf = async (maker) =>
  Papa.parse(String((await maker.download('Download CSV')).buffer).trim()).data;
const wordsOf = async (maker) => (await maker.tiles()).map(([word]) => word).join(' ');

async function paste(maker, lines, news = /Added \d/) {
  await maker.field('Paste the results').click();
  await maker.paste(lines.map((line) => `[10:31] Mum: done! ${line} ok`).join('\n'));
  await maker.tab.locator('lesson-results').getByText(news).waitFor();
}

test('a chat becomes one row a pupil, with the first and the latest attempt', async () => {
  const { maker, link } = await givenOut();
  const [phone, tablet] = [await tools.newTab(), await tools.newTab()];
  const game = await visit(phone, link, 'Emma');
  await finish(game, { withMistake: true });
  const first = await handIn(phone);
  await phone.getByRole('button', { name: 'Start over' }).click();
  await game.press('confirm');
  await finish(game);
  const second = await handIn(phone);
  const missed = await finish(await visit(tablet, link, 'Emma'), { withMistake: true });
  const namesake = await handIn(tablet);
  const forged = first.replace('75%', '100%');
  const lines = [link, second, namesake, first, second, forged];
  await paste(maker, lines, 'Added 3 results. 1 repeated line is counted once.');
  await maker.tab.getByText(`damaged, so ask for it again: ${forged}`).waitFor();
  await maker.saved();

  await maker.tab.reload();
  await maker.tab.getByText('2 pupils, with an average of 88%').waitFor();
  assert.deepEqual(await rowsOf(maker, 'Pupils', 4), [
    ['Emma (1)', '100%', '75%', '2'],
    ['Emma (2)', '75%', '75%', '1'],
  ]);
  assert.deepEqual(await rowsOf(maker, 'Most missed'), [[missed, '1 of 2']]);
  assert.deepEqual((await csvOf(maker)).slice(1), [
    ['Emma (1)', '100', '4', '4', '', '75', '2'],
    ['Emma (2)', '75', '3', '4', missed, '75', '1'],
  ]);
  assert.equal(await maker.getLink(), link);
  assert.doesNotMatch(String((await maker.download('Download the game')).buffer), /Emma/);

  for (const name of ['Emma (1)', 'Emma (2)']) await maker.field(name).check();
  await maker.press('Join');
  assert.deepEqual(await rowsOf(maker, 'Pupils', 4), [['Emma', '75%', '75%', '3']]);
  await maker.press('Separate');
  await maker.press('Remove the result of Emma (2)');
  await paste(maker, lines, 'since you removed them before: 1');
  assert.deepEqual(await rowsOf(maker, 'Pupils'), [['Emma', '100%']]);
  await maker.press('Bring back');
  assert.equal((await rowsOf(maker, 'Pupils')).length, 2);
});

test('next week’s list is a new lesson, and each line goes to its own', async () => {
  const { maker, link } = await givenOut();
  await maker.field('Paste or type your list').click();
  await maker.paste(NUMBERS);
  await maker.button('New lesson').waitFor();
  await maker.tab.keyboard.press('Escape');
  assert.equal(await wordsOf(maker), 'luna pan mar sol');
  await maker.press('Use this list');
  await maker.button('New lesson').waitFor();
  await maker.tab.keyboard.press('Enter');
  await maker.tab.getByText('3 pairs').waitFor();
  await maker.field('Title').fill('Week 2');
  const next = await maker.getLink();

  const lines = [lineFor(link, 'Ana', [1]), lineFor(next, 'Ana'), lineFor(link, '=Ben', [1, 3])];
  await paste(maker, lines);
  assert.deepEqual(await rowsOf(maker, 'Pupils'), [['Ana', '100%']]);
  await maker.press('All lessons');
  assert.deepEqual(await csvOf(maker), [
    ['Pupil', 'Week 1', 'Week 2', 'Average'],
    ["'=Ben", '50', '', '50'],
    ['Ana', '75', '100', '88'],
  ]);
  await maker.press('Week 1');
  await maker.tab.getByText('2 pupils, with').waitFor();
  assert.equal(await maker.getLink(), link);
  await maker.press('Practise what they missed');
  await maker.notice('new lesson of the pairs');
  assert.equal(await wordsOf(maker), 'pan sol');
  assert.deepEqual(await maker.gameNames(), ['Practice: Week 1', 'Week 2', 'Week 1']);
  await maker.press('My games');
  await maker.openGame('Week 1');
  assert.equal(await maker.getLink(), link);
});

test('a list that is typed or dropped is asked about too, and all editions share a table', async () => {
  const { maker, link } = await givenOut();
  await maker.field('Paste or type your list').pressSequentially('sal = salt', { delay: 30 });
  await maker.press('Use this list');
  await maker.press('Add to this lesson');
  await maker.tab.getByText('5 pairs').waitFor();
  await maker.drop(file('list.txt', 'sol = sun\npan = bread'));
  await maker.press('Correct this lesson');
  await maker.tab.getByText('2 pairs').waitFor();
  await paste(maker, [lineFor(link, 'Ana', [3]), lineFor(await maker.getLink(), 'Ben', [0])]);
  assert.deepEqual(await rowsOf(maker, 'Most missed'), [['sol = sun', '2 of 2']]);
});

test('what is typed into a lesson that is given out outlasts a reload, and publishing says so', async () => {
  const { maker, link } = await givenOut();
  const box = maker.field('Paste or type your list');
  await box.pressSequentially('la sal = the salt');
  await maker.field('Partner, row 1').fill('the moon');
  await maker.saved();
  await maker.tab.reload();
  assert.equal(await box.inputValue(), 'la sal = the salt');
  assert.match(await maker.check('Get a link'), /not in the list yet/);
  await maker.tab.keyboard.press('Escape');
  await maker.field('Partner, row 1').fill('moon');
  await maker.press('Use this list');
  await maker.press('New lesson');
  await maker.tab.getByText('1 pair', { exact: true }).waitFor();
  await maker.press('My games');
  await maker.openGame('Week 1');
  assert.equal(await box.inputValue(), '');
  assert.equal(await maker.getLink(), link);
});

test('a missed pair is practised as it has been corrected', async () => {
  const { maker, link } = await givenOut();
  await paste(maker, [lineFor(link, 'Ana', [0, 1, 2])]);
  await maker.field('Word, row 1').click();
  await maker.paste('la luna = moon\npan = loaf\nsol = sun');
  await maker.press('Correct this lesson');
  await maker.tab.getByText('3 pairs').waitFor();
  await maker.press('Practise what they missed');
  await maker.notice('new lesson of the pairs');
  assert.deepEqual(await maker.tiles(), [
    ['la luna', 'moon'],
    ['pan', 'loaf'],
  ]);
});

test('another computer shows a line’s percentage, and its pairs once it has the link', async () => {
  const { link } = await givenOut();
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await maker.paste(lineFor(link, 'Ana', [0]));
  await maker.tab.getByRole('heading', { name: 'A lesson that is not here' }).waitFor();
  assert.deepEqual(await rowsOf(maker, 'Pupils'), [['Ana', '75%']]);
  await maker.paste(link);
  await maker.tab.getByRole('table', { name: 'Most missed' }).waitFor();
  assert.deepEqual(await rowsOf(maker, 'Most missed'), [['luna = moon', '1 of 1']]);
});

test('a chat never joins the list, wherever it is dropped or pasted', async () => {
  const { maker, link } = await givenOut();
  const { tab } = maker;
  const chat = (name) => `1/9/26, 10:31 - Me: ${link}\n1/9/26, 10:40 - Mum: ${lineFor(link, name)}`;
  const heading = tab.getByRole('heading', { name: 'Results' });
  const ways = [
    () => maker.dropOn(maker.field('Paste the results'), file('chat.txt', chat('Ana'))),
    () => maker.drop(file('chat.txt', chat('Ben'))),
    () => maker.drop(file('chat.zip', zipSync({ '_chat.txt': strToU8(chat('Cy')) }))),
    () => maker.field('Import a file').setInputFiles(file('chat.csv', chat('Di'))),
    () => maker.field('Paste or type your list').fill(chat('Ed')),
    () =>
      maker
        .field('Word, row 1')
        .click()
        .then(() => maker.paste(chat('Flo'))),
  ];
  for (const [at, give] of ways.entries()) {
    await give();
    await tab.getByText(new RegExp(`^${at + 1} pupils?, with`)).waitFor();
  }
  await maker.dropOn(heading, file('quiet.txt', 'Mum: hello\nDad: 07700 900123'));
  await tab.getByText('has no result in it').waitFor();
  assert.equal(await maker.field('Paste or type your list').inputValue(), '');
  assert.equal(await maker.getLink(), link);
});

test('two tabs that take results at once lose none', async () => {
  const { maker, link } = await givenOut();
  const second = await tools.newTab({}, maker.tab.context());
  await second.goto(maker.tab.url());
  await Promise.all([
    second.getByLabel('Paste the results').fill(lineFor(link, 'Ana')),
    maker.field('Paste the results').fill(lineFor(link, 'Ben')),
  ]);
  for (const tab of [second, maker.tab]) await tab.getByText('2 pupils, with').waitFor();
  assert.deepEqual(await maker.gameNames(), ['Week 1']);
});

for (const screen of [SCREENS[0], SCREENS[3]]) {
  test(`the results and the question are sound at ${screen.viewport.width} px`, async () => {
    const { maker, link } = await givenOut(screen);
    await paste(maker, [lineFor(link, 'W'.repeat(60), [1]), lineFor(link, 'Ana')]);
    await maker.preview();
    await assertSoundPage(maker.tab);
    await maker.press('All lessons');
    await assertSoundPage(maker.tab);
    await maker.field('Paste or type your list').fill(NUMBERS);
    await maker.button('New lesson').waitFor();
    await assertSoundPage(maker.tab);
  });
}
