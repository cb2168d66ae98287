import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import writeXlsxFile from 'write-excel-file/node';
import { useDemoSite } from '../support/demo-site.js';
import { ROOT } from '../support/site.js';
import { CLIPBOARD, file, openMaker, owner, swatch } from '../support/maker-page.js';

const tools = useDemoSite();

const TWO_PAIRS = [
  ['luna', 'moon'],
  ['pan', 'bread'],
];

async function openLesson() {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await maker.press('Word lesson');
  return maker;
}

const counts = (maker, text) =>
  maker.tab.getByRole('status').getByText(text, { exact: true }).waitFor();

/** A tenth of a second of silence. */
function wav() {
  const header =
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
  return file('luna.wav', Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(800, 128)]));
}

test('a pasted list is read at once, with its title and without its numbers', async () => {
  const maker = await openLesson();
  await maker.field('Paste or type your list').click();
  await maker.tab.evaluate(() =>
    navigator.clipboard.writeText('Week 2\n1. luna = moon\n2. pan = bread'),
  );
  await maker.tab.keyboard.press('ControlOrMeta+V');
  await counts(maker, '2 pairs');
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
  assert.equal(await maker.field('Title').inputValue(), 'Week 2');
  await maker.tab.getByText('Read as a title').waitFor();
});

test('the table follows a list as it is typed, and nothing typed is lost', async () => {
  const maker = await openLesson();
  await maker.field('Paste or type your list').pressSequentially('luna = moon\npan = bread');
  await counts(maker, '2 pairs');
  assert.equal(await maker.field('Title').inputValue(), '');
  await maker.tab.reload();
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
  await maker.useWords('mar = sea');
  await counts(maker, '3 pairs');
  await maker.useWords('');
  await counts(maker, '2 pairs');
});

test('a second list is added to the first, or replaces it', async () => {
  const maker = await openLesson();
  await maker.useWords('luna,moon\npan,bread');
  await maker.field('Word, row 1').fill('la luna');
  await maker.useWords('mar - sea\nsol - sun');
  await counts(maker, '4 pairs');
  await maker.press('Replace the list instead');
  assert.deepEqual((await maker.tiles()).flat(), ['mar', 'sea', 'sol', 'sun']);
});

test('a line that is added to a list takes its columns', async () => {
  const maker = await openLesson();
  await maker.useWords('Unit 3: Food\n猫, māo, cat\n狗, gǒu, dog');
  assert.equal(await maker.field('Title').inputValue(), 'Unit 3: Food');
  await maker.field('Partner, row 2').fill('a cat');
  await maker.useWords('书, shū, book');
  await counts(maker, '3 pairs');
  assert.deepEqual((await maker.tiles())[2], [{ text: '书', note: 'shū' }, 'book']);
});

test('a line that was taken for a title can be confirmed as one', async () => {
  const maker = await openLesson();
  await maker.useWords('Class 8 - Food\nSpanish - English\nluna - moon\npan - bread');
  await maker.button('1 row to check').waitFor();
  await maker.press('It is right');
  await maker.button('1 row to check').waitFor({ state: 'detached' });
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
});

test('the sample gives way to the first row that the owner adds', async () => {
  const maker = await openLesson();
  await maker.press('Add a row');
  await maker.field('Word, row 1').fill('gato');
  await maker.field('Partner, row 1').fill('cat');
  await counts(maker, '1 pair');
  assert.deepEqual(await maker.tiles(), [['gato', 'cat']]);
});

test('a workbook is imported, with a heading row and notes', async () => {
  const maker = await openLesson();
  const rows = [
    ['Chinese', 'Pinyin', 'English'],
    ['猫', 'māo', 'cat'],
    ['狗', 'gǒu', 'dog'],
  ];
  const workbook = await writeXlsxFile(rows).toBuffer();
  await maker.field('Import a file').setInputFiles(file('words.xlsx', workbook));
  await counts(maker, '2 pairs');
  assert.deepEqual((await maker.tiles())[0], [{ text: '猫', note: 'māo' }, 'cat']);

  await maker.field('Role of column 2').selectOption('Ignore');
  await maker.field('Role of column 3').selectOption('Word');
  assert.deepEqual((await maker.tiles())[0], ['cat', '猫']);
});

test('a dropped file becomes a lesson, and can be read in another encoding', async () => {
  const maker = await openMaker(tools);
  await maker.drop(file('words.csv', iconv.encode('été;summer\r\nforêt;forest', 'windows-1252')));
  await counts(maker, '2 pairs');
  assert.deepEqual((await maker.tiles())[0], ['été', 'summer']);
  const closed = maker.tab.locator('details:not([open])').getByText('Read it differently');
  if (await closed.isVisible()) await closed.click();
  await maker.tab.getByLabel('Encoding').selectOption('windows-1251');
  await maker.tab.locator('preview-frame[data-waiting]').waitFor();
  assert.deepEqual((await maker.tiles())[0], ['йtй', 'summer']);
});

test('opened from a disk, the maker reads a workbook and a file that is not Unicode', async () => {
  const maker = owner(await tools.newTab());
  await maker.tab.goto(pathToFileURL(join(ROOT, 'build/site/index.html')).href);
  await maker.press('Word lesson');
  const workbook = await writeXlsxFile(TWO_PAIRS).toBuffer();
  await maker.field('Import a file').setInputFiles(file('words.xlsx', workbook));
  await counts(maker, '2 pairs');
  const russian = iconv.encode('кошка;cat\r\nсобака;dog', 'windows-1251');
  await maker.field('Import a file').setInputFiles(file('more.csv', russian));
  await maker.tab.getByText('was read as Cyrillic').waitFor();
  assert.deepEqual([(await maker.tiles())[2], maker.tab.problems], [['кошка', 'cat'], []]);
});

test('a doubtful row is marked and left out until it is mended', async () => {
  const maker = await openLesson();
  await maker.useWords('luna\tmoon\nsal\t\npan\tbread');
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
  assert.match(await maker.check('Download the game'), /leaves out 1 row/);
  await maker.download('Publish anyway');
  await maker.press('1 row to check');
  await maker.tab.locator('[aria-label="Word, row 2"]:focus').waitFor();
  await maker.field('Partner, row 2').fill('salt');
  await counts(maker, '3 pairs');
  assert.equal(await maker.tab.getByText(/to check$/).count(), 0);
});

test('rows are added, left out and removed', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = moon\nmar = sea');
  await maker.press('Add a row');
  await maker.field('Word, row 3').fill('pan');
  await maker.field('Partner, row 3').fill('bread');
  await maker.press('Picture, clip or remove, row 2');
  await maker.press('Leave it out');
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
  await maker.press('Use it');
  await counts(maker, '3 pairs');
  await maker.press('Picture, clip or remove, row 2');
  await maker.press('Remove the row');
  assert.deepEqual(await maker.tiles(), TWO_PAIRS);
});

test('a row takes a picture and a clip, and refuses what is neither', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = moon\npan = bread');
  await maker.press('Picture, clip or remove, row 1');
  const [face, partner] = ['Word', 'Partner'].map((side) => maker.field(`${side} of row 1`));
  await face.getByLabel('Add a clip').setInputFiles(file('notes.mp3', 'no sound'));
  await maker.notice(/notes\.mp3.*not a sound/);
  await face.getByLabel('Add a clip').setInputFiles(wav());
  await maker.field('With a clip').waitFor();
  await partner.getByLabel('Add a picture').setInputFiles(swatch('moon.svg', 'gold'));
  await maker.tab.getByAltText('With a picture').waitFor();
  await maker.dropOn(maker.field('Word, row 2'), swatch('bread.svg', 'tan'));
  await maker.tab.getByAltText('With a picture').nth(1).waitFor();
  const [[word, picture], [dropped]] = await maker.tiles();
  assert.equal(dropped.alt, 'pan');
  assert.equal(word.audio, `data:audio/wav;base64,${wav().buffer.toString('base64')}`);
  assert.equal(picture.alt, 'moon');
  assert.match(picture.src, /^data:image\//);
});

test('a list that takes another’s place keeps the pictures, and the clips that are still right', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = mon\npann = bread\nsol = sun');
  await maker.drop(swatch('luna.svg', 'gold'), swatch('pann.svg', 'tan'));
  await maker.notice('Added 2 files');
  await maker.drop(...['luna.wav', 'pann.wav', 'sol.wav'].map((name) => ({ ...wav(), name })));
  await maker.notice('Added 3 files');
  const [luna, pan, sol] = await maker.tiles();
  await maker.useWords('sol = sun\nmar = sea\nluna = moon\npan = bread');
  await maker.press('Replace the list instead');
  await counts(maker, '4 pairs');
  assert.deepEqual(await maker.tiles(), [
    sol,
    ['mar', 'sea'],
    [luna[0], { src: luna[1].src, alt: 'moon' }],
    ['pan', pan[1]],
  ]);
});

test('a picture does not pass to another word that has the same partner', async () => {
  const maker = await openLesson();
  await maker.useWords('Hund = der\nKatze = die\nHaus = das\nMaus = die');
  await maker.drop(...['Hund', 'Haus', 'Maus'].map((name) => swatch(`${name}.svg`, 'tan')));
  await maker.notice('Added 3 files');
  await maker.useWords('Tisch = der\nKatze = die\nAuto = das');
  await maker.press('Replace the list instead');
  await counts(maker, '3 pairs');
  assert.equal((await maker.tiles()).flat().join(' '), 'Tisch der Katze die Auto das');
});

test('a spreadsheet’s column or row fills the cells from the one that it is pasted into', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = x\npan = y\nsol = z');
  await maker.field('Partner, row 1').click();
  await maker.paste('moon\r\nbread\r\n');
  await maker.field('Word, row 3').click();
  await maker.paste('mar\tsea\r\n');
  assert.deepEqual(await maker.tiles(), [...TWO_PAIRS, ['mar', 'sea']]);
});

test('a list that is pasted into a cell becomes rows, and a word stays in its cell', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = moon\npan = brea');
  await maker.field('Partner, row 2').press('End');
  await maker.paste('d\r\n');
  await maker.field('Word, row 2').click();
  await maker.paste('sol\tsun\r\nmar\tsea\r\n');
  await counts(maker, '4 pairs');
  assert.deepEqual(await maker.tiles(), [...TWO_PAIRS, ['sol', 'sun'], ['mar', 'sea']]);
  await maker.tab.keyboard.press('Control+Z');
  await counts(maker, '2 pairs');
});

test('the languages are set one side at a time', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = moon\npan = bread');
  await maker.field('Words are in').selectOption('Spanish');
  await maker.field('Read aloud').selectOption('The words');
  assert.equal(await maker.field('Partners are in').inputValue(), '');
  await (await maker.preview()).until('playing');
  await maker.field('Partners are in').selectOption('English');
  const shown = await maker.shown();
  assert.deepEqual([shown['tiles-lang'], shown.speak], ['es, en', 'first']);
  assert.deepEqual(maker.tab.problems, []);
});

test('a long list is shown a page at a time, and one past the limit is refused whole', async () => {
  const maker = await openLesson();
  const list = (length) => Array.from({ length }, (_, n) => `word${n},palabra${n}`).join('\n');
  await maker.field('Import a file').setInputFiles(file('all.csv', list(1000)));
  await counts(maker, '1,000 pairs');
  await maker.field('Rows on show').selectOption('Rows 976 to 1,000');
  assert.equal(await maker.field('Word, row 1,000').inputValue(), 'word999');
  await maker.field('Import a file').setInputFiles(file('more.csv', list(3000)));
  await maker.tab
    .getByRole('alert')
    .getByText(/more\.csv.*2,000/)
    .waitFor();
  assert.equal((await maker.tiles()).length, 1000);
});

test('a list with no complete row is not published', async () => {
  const maker = await openLesson();
  await maker.useWords('luna = moon');
  await maker.field('Word, row 1').fill('');
  assert.match(await maker.check('Download the game'), /cannot be published[^]*no complete row/);
});

test('Time is offered for single words, and not for a lesson, which has no clock', async () => {
  const maker = await openLesson();
  await maker.field('Pairs a round').waitFor();
  assert.equal(await maker.field('Time').count(), 0);
  await maker.useWords('apple\npear\nplum');
  await maker.field('Time').selectOption('1 minute');
  const game = await maker.preview();
  assert.equal((await game.get('options')).timeLimit, 60);
});
