import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { drawn } from '../support/browser.js';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import {
  file,
  onDisk,
  openMaker,
  photos,
  pixelsOf,
  playToWin,
  swatch,
} from '../support/maker-page.js';

const tools = useDemoSite();

/** A JPEG segment that says: turn this a quarter clockwise. Phones held upright write it. */
const TURNED = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

/** Runs in the page: a grainy 12-megapixel photo on its side, red at what will be its top. */
function takePhoto(number) {
  let state = number + 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) % 256;
  function noise(side) {
    const canvas = new OffscreenCanvas(side, side);
    const values = new Uint8ClampedArray(side * side * 4).map(random);
    canvas.getContext('2d').putImageData(new ImageData(values, side), 0, 0);
    return canvas;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: 4032, height: 3024 });
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  // Coarse detail outlives the shrinking, and fine grain makes the file large.
  context.drawImage(noise(200), 0, 0, 4032, 3024);
  context.fillStyle = context.createPattern(noise(256), 'repeat');
  context.globalAlpha = 0.5;
  context.fillRect(0, 0, 4032, 3024);
  Object.assign(context, { fillStyle: 'red', globalAlpha: 1 });
  context.fillRect(0, 0, 900, 3024);
  return canvas.toDataURL('image/jpeg', 0.82).split(',')[1];
}

/** The size of a picture, and whether it is red at its top and at its left. */
function measure(tab, src) {
  return tab.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(20, 20).getContext('2d');
    context.drawImage(image, 0, 0, 20, 20);
    const isRed = (x, y) => {
      const [red, green] = context.getImageData(x, y, 1, 1).data;
      return red > 220 && green < 40;
    };
    return {
      ratio: image.width / image.height,
      isRedAtTop: isRed(10, 0),
      isRedAtLeft: isRed(0, 10),
    };
  }, src);
}

test('twelve 4 MB phone photos make an upright game of under 600 kB', async (t) => {
  const maker = await openMaker(tools);
  const folder = mkdtempSync(join(tmpdir(), 'llk-photos-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const paths = [];
  for (let number = 0; number < 12; number++) {
    const jpeg = Buffer.from(await maker.tab.evaluate(takePhoto, number), 'base64');
    assert.ok(jpeg.length > 4_000_000, `${jpeg.length} bytes`);
    paths.push(join(folder, `IMG_${2040 + number}.jpg`));
    writeFileSync(paths[number], Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]));
  }
  await maker.press('My pictures');
  await maker.field('Add pictures').setInputFiles(paths);
  await maker.tab.getByText('12 pictures').waitFor({ timeout: 90_000 });
  const [first] = await maker.tiles();
  assert.equal(first.alt, 'Picture 1');
  const upright = { ratio: 1, isRedAtTop: true, isRedAtLeft: false };
  assert.deepEqual(await measure(maker.tab, first.src), upright);

  const download = await maker.download('Download the game');
  t.diagnostic(`The game is ${download.buffer.length} bytes.`);
  assert.ok(download.buffer.length < 600_000);
  await maker.tab.goto(onDisk(download));
  const game = player(maker.tab);
  await playToWin(game);
  const matches = (await game.events()).filter(({ type }) => type === 'score');
  assert.equal(new Set(matches.map(({ tiles }) => tiles[0].name)).size, 12);
});

test('an unreadable picture is named, and the rest are kept', async () => {
  const maker = await openMaker(tools);
  await maker.drop(
    swatch('red_mug.svg', 'red'),
    file('torn.jpg', 'not a photo', 'image/jpeg'),
    file('IMG_1.HEIC', 'ftypheic'),
    swatch('red again.svg', 'red'),
    swatch('blue-cap.svg', 'blue'),
  );
  await maker.tab.getByText('2 pictures').waitFor();
  const problems = await maker.tab.locator('llk-photo-editor').getByRole('alert').innerText();
  assert.match(problems, /torn\.jpg.*could not be read[^]*IMG_1\.HEIC.*JPEG[^]*red again.*already/);
  assert.deepEqual(
    (await maker.tiles()).map(({ alt }) => alt),
    ['Red mug', 'Blue cap'],
  );

  await maker.press('Remove Red mug');
  assert.equal((await maker.tiles()).length, 1);
  await maker.press('Undo');
  assert.equal((await maker.tiles()).length, 2);
});

test('a picture file that is cut short is refused, and one with more after its end is not', async () => {
  const maker = await openMaker(tools);
  const [png] = await photos(maker.tab, 1);
  const encoded = await maker.tab.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return ['jpeg', 'webp'].map((type) => canvas.toDataURL(`image/${type}`).split(',')[1]);
  }, png.buffer.toString('base64'));
  const [jpeg, webp] = encoded.map((data) => Buffer.from(data, 'base64'));
  // As in a camera's file, a thumbnail at the start has an end mark of its own.
  const thumbnail = Buffer.from('ffe10006ffd8ffd9', 'hex');
  const photo = Buffer.concat([jpeg.subarray(0, 2), thumbnail, jpeg.subarray(2)]);
  const cut = (type, bytes) =>
    file(`cut.${type}`, bytes.subarray(0, bytes.length / 10), `image/${type}`);
  await maker.drop(
    cut('jpeg', photo),
    cut('png', png.buffer),
    cut('webp', webp),
    file('moving.jpg', Buffer.concat([photo, Buffer.from('ftyp and a film')]), 'image/jpeg'),
  );
  await maker.field('Name of picture 1').waitFor();
  assert.equal(await maker.tab.getByText(/“cut\.\w+” is only part of a picture/).count(), 3);
  assert.deepEqual(
    (await maker.tiles()).map(({ alt }) => alt),
    ['Moving'],
  );
});

/** Runs in the page: a file named `slow` is read only after `window.release()`. */
function holdSlowFile() {
  const { arrayBuffer } = Blob.prototype;
  const released = new Promise((resolve) => (window.release = resolve));
  Blob.prototype.arrayBuffer = async function () {
    if (this.name?.startsWith('slow')) await released;
    return arrayBuffer.call(this);
  };
}

async function whileReading() {
  const maker = await openMaker(tools);
  await maker.press('My pictures');
  await maker.tab.evaluate(holdSlowFile);
  await maker.drop(swatch('red.svg', 'red'), swatch('blue.svg', 'blue'), swatch('slow.svg', 'tan'));
  await maker.tab.getByText('Reading picture 3 of 3').waitFor();
  return maker;
}

test('a reload while photos are read asks first, and keeps those that are done', async () => {
  const maker = await whileReading();
  const asked = [];
  maker.tab.on('dialog', (question) => asked.push(question.type()) && question.accept());
  await maker.tab.reload();
  assert.deepEqual(asked, ['beforeunload']);
  assert.equal((await maker.tiles()).length, 2);
});

test('photos go to their own game while another is open, as one step to undo', async () => {
  const maker = await whileReading();
  await maker.press('New');
  await maker.tab.evaluate(() => window.release());
  await maker.press('My games');
  await maker.game('Red, Blue, Slow').waitFor();
  assert.equal((await maker.tiles()).length, 8);
  await maker.openGame('Red, Blue, Slow');
  await maker.press('Undo');
  await maker.tab.getByText('These samples stand in').waitFor();
});

test('a logo that is dropped beside its button is the logo', async () => {
  const maker = await openMaker(tools);
  await maker.dropOn(maker.tab.getByText('Logo', { exact: true }), swatch('shop.svg', 'red'));
  await maker.tab.getByAltText('Your logo').waitFor();
  assert.equal((await maker.shown()).tiles, undefined);
});

test('a clip’s picker names its kinds of file, as iOS needs', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  await maker.press('Picture, clip or remove, row 1');
  assert.match(await maker.field('Add a clip').first().getAttribute('accept'), /\.mp3,.*\.m4a,/);
});

test('pictures can be dropped on the preview too', async () => {
  const maker = await openMaker(tools);
  const { element } = await maker.preview();
  await maker.dropOn(element, swatch('red.svg', 'red'), swatch('blue.svg', 'blue'));
  await maker.tab.getByText('2 pictures').waitFor();
});

test('a photo is cropped by dragging, or fitted whole', async () => {
  const maker = await openMaker(tools);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1">
    <path d="M0 0h3v1H0z" fill="blue"/><path d="M0 0h1v1H0z" fill="red"/></svg>`;
  await maker.drop(file('flag.svg', svg, 'image/svg+xml'));
  await maker.tab.getByText('1 picture').waitFor();
  const tile = async () => measure(maker.tab, (await maker.tiles())[0].src);
  assert.deepEqual(await tile(), { ratio: 1, isRedAtTop: false, isRedAtLeft: false });

  await maker.press('Crop Flag');
  await maker.tab.getByRole('dialog').locator('div[style*="position"]').hover();
  await maker.tab.mouse.down();
  await maker.tab.mouse.move(1200, 400, { steps: 3 });
  await maker.tab.mouse.up();
  await maker.press('Done');
  await maker.tab.locator('preview-frame[data-waiting]').waitFor();
  assert.deepEqual(await tile(), { ratio: 1, isRedAtTop: true, isRedAtLeft: true });

  await maker.press('Fit whole');
  await maker.tab.getByRole('button', { name: 'Fit whole', pressed: true }).waitFor();
  assert.equal(Math.round((await tile()).ratio), 3);
});

test('a photo with no name is named in the game’s language, also after it reopens', async () => {
  const maker = await openMaker(tools);
  await maker.drop(swatch('IMG_2041.svg', 'red'), swatch('taza.svg', 'blue'));
  await maker.tab.getByText('2 pictures').waitFor();
  await maker.field('Language').selectOption('es');
  const names = async (maker) => (await maker.tiles()).map(({ alt }) => alt);
  assert.deepEqual(await names(maker), ['Imagen 1', 'Taza']);
  await maker.approveNames();
  const elsewhere = await openMaker(tools);
  await elsewhere.drop(await maker.download('Download the game'));
  await elsewhere.notice('Opened');
  await elsewhere.field('Language').selectOption('de');
  assert.deepEqual(await names(elsewhere), ['Bild 1', 'Taza']);
});

test('the name that a chat or a screenshot gives a file does not reach the players', async () => {
  const maker = await openMaker(tools);
  const names = [
    'mmexport1703812345678',
    '微信图片_20261229101530',
    'Bildschirmfoto 2026-12-29 um 10',
    'WhatsApp Image 2026-12-29 at 10',
    'calendar 2027',
  ];
  await maker.drop(...names.map((name, at) => swatch(`${name}.svg`, `hsl(${at * 70} 90% 50%)`)));
  await maker.tab.getByText('5 pictures').waitFor();
  assert.deepEqual(
    (await maker.tiles()).map(({ alt }) => alt),
    ['Picture 1', 'Picture 2', 'Picture 3', 'Picture 4', 'Calendar 2027'],
  );
});

test('a cut-out stays sharp and clear in a browser that writes no WebP', async () => {
  const maker = await openMaker(tools);
  await maker.tab.evaluate(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
      return toDataURL.call(this, type === 'image/webp' ? 'image/png' : type, quality);
    };
  });
  await maker.drop(...(await photos(maker.tab, 1, { isCutOut: true })));
  await maker.tab.getByText('1 picture').waitFor();
  const [{ src }] = await maker.tiles();
  const seen = await maker.tab.evaluate(async (src) => {
    const image = await createImageBitmap(await (await fetch(src)).blob());
    const context = new OffscreenCanvas(256, 256).getContext('2d');
    context.drawImage(image, 0, 0);
    const alphaAt = (at) => context.getImageData(at, at, 1, 1).data[3];
    return { side: image.width, corner: alphaAt(2), isSolid: alphaAt(128) > 250 };
  }, src);
  assert.deepEqual(seen, { side: 256, corner: 0, isSolid: true });
  assert.ok(src.length <= 64_000);
});

for (const [colorScheme, ink] of [
  ['dark', '#111'],
  ['light', '#fff'],
]) {
  test(`a cut-out logo in ${ink} can be seen in ${colorScheme} mode`, async () => {
    const maker = await openMaker(tools, undefined, { colorScheme });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">
      <path d="M0 0h2v3H0zM7 0h2v3H7z" fill="${ink}"/></svg>`;
    await maker.field('Add a logo').setInputFiles(file('logo.svg', svg, 'image/svg+xml'));
    await maker.field('Name in the logo').fill('Shop');
    const { tab } = maker;
    await tab.goto(onDisk(await maker.download('Download the game')));
    await drawn(tab);
    const logos = await tab.locator('img[alt="Shop"]').all();
    assert.equal(logos.length, 2);
    for (const logo of logos) {
      const { width, height, data } = await pixelsOf(logo);
      const greenAt = (share) =>
        data[4 * (Math.floor(height / 2) * width + Math.floor(width * share)) + 1];
      assert.ok(Math.abs(greenAt(0.15) - greenAt(0.5)) > 150);
    }
  });
}
