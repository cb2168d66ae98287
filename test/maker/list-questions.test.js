import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, file, makeLesson, openMaker } from '../support/maker-page.js';
import { docx, ods, odsRow } from '../support/office-files.js';

const tools = useDemoSite();

const THREE_LANGUAGES = 'luna,moon,Mond\npan,bread,Brot\nsal,salt,Salz';

async function lessonOf(list) {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await makeLesson(maker, list);
  return maker;
}

const questionIn = ({ tab }) => tab.getByRole('group', { name: 'Which pairs are right?' });
const firstPair = async (maker) => (await maker.tiles())[0];

test('a question waits through a reload and an edit, is shown before publishing, and takes one press', async () => {
  const maker = await lessonOf(THREE_LANGUAGES);
  await maker.field('Word, row 1').fill('la luna');
  await maker.saved();
  await maker.tab.reload();
  assert.match(
    await maker.check('Get a link'),
    /more than two could make the pairs[^]*la luna = moon/,
  );
  await maker.tab.keyboard.press('Escape');

  await questionIn(maker)
    .getByRole('button', { name: 'la luna Mond pan Brot sal Salz Use this' })
    .dblclick();
  await questionIn(maker).waitFor({ state: 'hidden' });
  assert.deepEqual(await firstPair(maker), ['la luna', 'Mond']);
  await maker.press('Undo');
  await questionIn(maker).getByRole('button', { name: 'Keep this' }).click();
  assert.deepEqual(await firstPair(maker), ['la luna', 'moon']);
  assert.match(await maker.getLink(), /play\.html#/);
});

test('a plain list asks nothing, and its numbers can be put back', async () => {
  const maker = await lessonOf('1. Mai = May Day\n2. Advent = second Sunday');
  await maker.tab.getByText('Left out at the start of the lines: 1. 2.').waitFor();
  assert.equal(await questionIn(maker).count(), 0);
  await maker.press('Put them back');
  assert.deepEqual(await firstPair(maker), ['1. Mai', 'May Day']);
});

test('a Word table and a LibreOffice sheet are read', async () => {
  const maker = await openMaker(tools);
  await maker.drop(
    file('sky.docx', docx([['luna', 'moon']])),
    file('food.ods', ods({ A: [odsRow(['pan', 'bread'])] })),
  );
  await maker.tab.getByText('2 pairs', { exact: true }).waitFor();
  assert.deepEqual(await maker.tiles(), [
    ['luna', 'moon'],
    ['pan', 'bread'],
  ]);
});

test('a lesson with no whole pair previews no other game', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  await maker.press('Add a row');
  await maker.tab
    .frameLocator('preview-frame iframe:last-of-type')
    .getByText('once its list has a whole pair')
    .waitFor();
});

test('the preview says when the device has no voice, until one arrives', async () => {
  const maker = await lessonOf();
  const giveVoices = (...tags) =>
    maker.tab.evaluate((tags) => {
      speechSynthesis.getVoices = () => tags.map((lang) => ({ lang, localService: true }));
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    }, tags);
  await giveVoices('en-US');
  await maker.field('Words are in').selectOption('es');
  await maker.field('Read aloud').selectOption('first');
  const note = maker.tab.getByRole('region', { name: 'Preview' }).getByText('no voice for Spanish');
  await note.waitFor();
  await giveVoices('spa-ES-f000');
  await note.waitFor({ state: 'hidden' });
});

test('Ctrl+Z is the maker’s Undo, in a field too, and reaches nothing behind a dialog', async () => {
  const maker = await lessonOf();
  const { keyboard } = maker.tab;
  await maker.field('Partner, row 1').fill('satellite');
  await keyboard.press('Control+Z');
  assert.equal(await maker.field('Partner, row 1').inputValue(), 'moon');
  await keyboard.press('Control+Shift+Z');
  assert.deepEqual(await firstPair(maker), ['luna', 'satellite']);
  await maker.field('Title').pressSequentially('Sky');
  await keyboard.press('Control+Z');
  assert.equal(await maker.field('Title').inputValue(), '');

  await maker.field('Title').pressSequentially('Food');
  await maker.press('My games');
  await maker.field('Or paste a link or a code').pressSequentially('oops');
  for (let presses = 0; presses < 8; presses++) await keyboard.press('Control+Z');
  assert.equal(await maker.field('Or paste a link or a code').inputValue(), '');
  assert.equal(await maker.field('Title').inputValue(), 'Food');
});

test('Ctrl+Z in Results undoes what was typed there, and nothing of the game', async () => {
  const maker = await lessonOf();
  await maker.field('Title').pressSequentially('Food');
  await maker.field('Paste the results').pressSequentially('oops');
  for (let presses = 0; presses < 8; presses++) await maker.tab.keyboard.press('Control+Z');
  assert.equal(await maker.field('Paste the results').inputValue(), '');
  assert.equal(await maker.field('Title').inputValue(), 'Food');
  assert.deepEqual(await firstPair(maker), ['luna', 'moon']);
});

test('a WebP photo stands as the JPEG with the same EXIF does', async () => {
  const maker = await lessonOf('a = 1\nb = 2\nc = 3\nd = 4\ne = 5\nf = 6');
  const encoded = await maker.tab.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 32 });
    const context = canvas.getContext('2d');
    for (const [at, colour] of ['#f00', '#0f0', '#00f', '#fff'].entries()) {
      context.fillStyle = colour;
      context.fillRect(32 * (at % 2), 16 * (at >> 1), 32, 16);
    }
    return ['webp', 'jpeg'].map((type) => canvas.toDataURL(`image/${type}`).split(',')[1]);
  });
  const [webp, jpeg] = encoded.map((data) => Buffer.from(data, 'base64'));
  const hex = (text) => Buffer.from(text, 'hex');
  const files = [6, 3, 7].flatMap((orientation, at) => {
    const tiff = hex(`4d4d002a0000000800010112000300000001000${orientation}000000000000`);
    const turnedWebp = Buffer.concat([webp, hex('455849461a000000'), tiff]);
    turnedWebp.writeUInt32LE(turnedWebp.length - 8, 4);
    turnedWebp[20] |= 8;
    const turnedJpeg = Buffer.concat([hex('ffd8ffe10022457869660000'), tiff, jpeg.subarray(2)]);
    return [
      file(`${'ace'[at]}.webp`, turnedWebp, 'image/webp'),
      file(`${'bdf'[at]}.jpg`, turnedJpeg, 'image/jpeg'),
    ];
  });
  await maker.drop(...files);
  const pictures = maker.tab.getByRole('img', { name: 'With a picture' });
  await pictures.nth(5).waitFor();
  const looks = await pictures.evaluateAll((all) =>
    Promise.all(
      all.map(async ({ src }) => {
        const image = await createImageBitmap(await (await fetch(src)).blob());
        const context = new OffscreenCanvas(8, 8).getContext('2d');
        context.drawImage(image, 0, 0, 8, 8);
        const colourAt = (x) =>
          [...context.getImageData(x, 1, 1, 1).data].map((value) => value >> 7).join('');
        return `${image.width}x${image.height} ${colourAt(1)} ${colourAt(6)}`;
      }),
    ),
  );
  assert.equal(looks[0], '32x64 0011 1001');
  assert.deepEqual([looks[0], looks[2], looks[4]], [looks[1], looks[3], looks[5]]);
});
