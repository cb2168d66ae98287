import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { finish, FOUR, handIn, mismatch, numbered, playRound, visit } from '../support/pupils.js';
import { page } from '../support/site.js';
import {
  CLIPBOARD,
  file,
  framed,
  makeLesson,
  onDisk,
  openMaker,
  openOnlineMaker,
  pixelsOf,
  swatch,
} from '../support/maker-page.js';

const tools = useDemoSite();

async function openLesson(list) {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await (list ? makeLesson(maker, list) : maker.press('Word lesson'));
  return maker;
}

const ROUTES = {
  link: (maker) => maker.getLink(),
  download: async (maker) => onDisk(await maker.download('Download the game')),
  'embed code': async (maker) => tools.site.add(page(await maker.copyEmbedCode(), { head: '' })),
  'short code': async (maker) => tools.site.add(page(await maker.copyShortCode(), { head: '' })),
  async script(maker) {
    const { buffer } = await maker.downloadScript();
    return tools.site.add(page(`<script>${buffer}</script>`, { head: '' }));
  },
};

for (const [route, publish] of Object.entries(ROUTES)) {
  test(`by ${route}, a lesson remembers, also once it is mended, and can be handed in`, async () => {
    const maker = await openLesson(numbered(12));
    const pupil = await maker.tab.context().newPage();
    const address = await publish(maker);
    const game = await visit(pupil, address, 'Ana');
    await playRound(game);
    await visit(pupil, address, 'Ana');
    assert.equal((await game.get('result')).done, 6);

    await maker.field('Partner, row 1').fill('mended');
    await maker.field('Title').fill('Week 2');
    await visit(pupil, await publish(maker), 'Ana');
    assert.ok([5, 6].includes((await game.get('result')).done));
    while (!(await game.get('result')).isComplete) await playRound(game);
    assert.match(await handIn(pupil), /^\[Ana 100% /);
  });
}

test('there is no Hand in, and nothing is stored, in an LMS; and the owner can turn it off', async () => {
  const maker = await openLesson(FOUR);
  const pupil = await tools.newTab();
  await finish(await visit(pupil, onDisk(await maker.download('Download for an LMS'))));
  assert.equal(await pupil.getByText('Hand in').count(), 0);
  assert.equal(await pupil.evaluate(() => localStorage.length), 0);
  await maker.field('At the end').selectOption('No handing in');
  await finish(await visit(pupil, await maker.getLink()));
  assert.equal(await pupil.getByText('Hand in').count(), 0);
});

test('handing in works in a sandboxed frame, in the game’s language', async () => {
  const maker = await openLesson(FOUR);
  await maker.field('Language').selectOption('es');
  const { tab } = maker;
  await tab.goto(tools.site.add(framed(await maker.copyEmbedCode())));
  const frame = tab.frameLocator('iframe');
  await frame.getByLabel('Tu nombre').click();
  await tab.keyboard.type('Hugo p s\n');
  await finish(player(frame));
  await frame.getByRole('button', { name: 'Entregar' }).click();
  await frame.getByRole('button', { name: 'Copiar' }).click();
  await frame.getByText('Copiada').waitFor();
  assert.match(await tab.evaluate(() => navigator.clipboard.readText()), /^\[Hugo p s 100% /);
});

const COLOURS = ['red', 'green', 'blue', 'gold', 'tan'];
const pictures = (...names) => names.map((name, at) => swatch(`${name}.svg`, COLOURS[at]));
const shapeOf = async (maker) =>
  (await maker.tiles()).map((pair) =>
    pair.map((face) => (face.src ? `<${face.alt ?? ''}>` : face)).join(' '),
  );

test('pictures dropped on Word lesson are paired with their names, which play does not give away', async () => {
  const maker = await openMaker(tools);
  await maker.dropOn(
    maker.button('Word lesson'),
    ...pictures('cat', 'ice_cream', 'Hund', 'IMG_2041'),
  );
  await maker.notice('Added 4 files');
  await maker.tab.getByText('“🖼” has no word beside it').waitFor();
  await maker.field('Word, row 4').fill('sol');
  assert.deepEqual(await shapeOf(maker), ['cat <>', 'ice cream <>', 'Hund <>', 'sol <>']);

  const game = await visit(maker.tab, onDisk(await maker.download('Download the game')), 'Ana');
  await game.press('start');
  const board = await game.part('board').ariaSnapshot();
  const alts = await game
    .part('board')
    .locator('img')
    .evaluateAll((all) => all.map(({ alt }) => alt));
  assert.deepEqual(alts.sort(), ['🖼 1', '🖼 2', '🖼 3', '🖼 4']);
  assert.equal(board.match(/gridcell "[^"]*Hund/g).length, 1);
  assert.equal(board.match(/gridcell "🖼 \d,/g).length, 4);
  await mismatch(game);
  const [word, picture] = (await game.get('result')).missed[0].faces;
  assert.equal(picture, `🖼 ${word}`);
});

test('pictures join the rows that they are named after, and none vanishes', async () => {
  const maker = await openLesson('el café = coffee\nhelado = Ice cream\npapa = potato\npapá = dad');
  const files = pictures('CAFE\u0301', 'ice_cream (1)', 'papa\u0301', 'sol');
  await maker.dropOn(maker.field('Word, row 3'), ...files, file('bad.png', 'no', 'image/png'));
  await maker.notice(/Added 4 files.*bad\.png/);
  const joined = ['el café <coffee>', 'helado <Ice cream>', 'papa potato', 'papá <dad>', 'sol <>'];
  assert.deepEqual(await shapeOf(maker), joined);
  await maker.press('Undo');
  assert.equal((await shapeOf(maker)).join().includes('<'), false);
});

test('a picture dropped on a lone word becomes its partner', async () => {
  const maker = await openLesson('cat\ndog\nfish');
  const [photo, dog] = pictures('IMG_1', 'Dog');
  await maker.dropOn(maker.field('Word, row 1'), photo);
  await maker.tab.getByAltText('With a picture').waitFor();
  await maker.drop(dog);
  await maker.notice('Added 1 file');
  assert.deepEqual(await shapeOf(maker), ['cat <>', 'dog <>']);
});

test('thirty pairs are printed on one page, with a QR code of the link', async () => {
  const maker = await openOnlineMaker(tools);
  await makeLesson(maker, numbered(30));
  const { tab } = maker;
  const link = await maker.getLink();
  await tab.evaluate(() => (window.print = () => (window.isPrinted = true)));
  await maker.press('Print the list');
  await tab.waitForFunction(() => window.isPrinted);
  for (const format of ['A4', 'Letter']) {
    const margin = { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' };
    assert.equal(String(await tab.pdf({ format, margin })).match(/\/Type \/Page\b/g).length, 1);
  }
  await tab.emulateMedia({ media: 'print' });
  assert.equal(await tab.getByRole('listitem').count(), 30);
  const { data, width, height } = await pixelsOf(tab.getByRole('figure'));
  assert.equal(jsQR(data, width, height).data, link);
});
