import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fields } from '../../kit/settings/index.js';
import { assertSoundPage, AWKWARD, SCREENS, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { onDisk, openMaker, playToWin, swatch } from '../support/maker-page.js';

const tools = useDemoSite();

const backgroundOf = (part) => part.evaluate((node) => getComputedStyle(node).backgroundColor);

test('each card gives a game at once', async () => {
  const maker = await openMaker(tools);
  const pairs = { 'My pictures': 18, 'Word lesson': 6, 'Classic game': 36 };
  for (const [card, count] of Object.entries(pairs)) {
    await maker.press(card);
    const game = await maker.preview();
    await game.press('start');
    await game.until('playing');
    assert.equal(await game.get('pairsLeft'), count);
  }
  assert.deepEqual(maker.tab.problems, []);
});

test('every setting has one field where it applies, and none elsewhere', async () => {
  const asked = new Set();
  for (const [settings, absent] of [
    [{ logo: 'icon.svg', 'win-link': '/sale', share: 'on' }, 'lesson-id'],
    [{ tiles: 'a=b', lesson: 'on' }, 'rows'],
  ]) {
    const maker = await openMaker(tools, settings);
    const more = maker.tab.locator('llk-more-options > details');
    await more.evaluate((details) => (details.open = true));
    await maker.tab.getByText('For programmers').waitFor();
    const ids = await maker.tab
      .locator('[id^=field-]')
      .evaluateAll((all) => all.map(({ id }) => id));
    assert.equal(new Set(ids).size, ids.length);
    assert.ok(!ids.includes(`field-${absent}`), absent);
    for (const id of ids) asked.add(id);
  }
  const unasked = fields().filter(({ name }) => !asked.has(`field-${name}`));
  // They are the picture's button, and the title.
  assert.deepEqual(
    unasked.map(({ name }) => name),
    ['heading', 'logo'],
  );
});

test('modes are ticked, and gravity is chosen, by their plain names', async () => {
  const maker = await openMaker(tools, { modes: 'on' });
  await maker.openMoreOptions();
  await maker.field('Adventure').uncheck();
  assert.equal((await maker.shown()).modes, 'quick, daily, shisen');
  await maker.field('Way to play').selectOption('One board');
  await maker.field('Gravity').selectOption('Top half left, bottom half right');
  assert.equal((await maker.shown()).gravity, 'horizontal-shear');
});

test('the preview follows the fields without taking the focus, and its events are logged', async () => {
  const maker = await openMaker(tools);
  await maker.field('Rows').fill('2');
  await maker.field('Columns').fill('3');
  const game = await maker.preview();
  await game.until('playing');
  assert.equal(await maker.tab.evaluate(() => document.activeElement.id), 'field-columns');
  await game.win();
  await maker.openMoreOptions();
  await maker.tab.getByText('For programmers').click();
  await maker.tab.locator('#log li', { hasText: /^win \{"score":300,/ }).waitFor();
  assert.equal(await maker.tab.locator('#log li', { hasText: /^score / }).count(), 3);
});

test('an error shows beside its field until the value is mended', async () => {
  const maker = await openMaker(tools, { gravity: 'sideways' });
  await maker
    .errorOf('gravity')
    .getByText('“sideways” is not one of the choices for “Gravity”.')
    .waitFor();
  assert.equal(await maker.field('Gravity').inputValue(), 'sideways');
  await maker.field('Rows').fill('<b>many</b>');
  await maker
    .errorOf('rows')
    .getByText('“Rows” must be a whole number from 1 to 50, not “<b>many</b>”.')
    .waitFor();
  assert.equal(await maker.field('Rows').getAttribute('aria-invalid'), 'true');
  await maker.field('Rows').fill('4');
  await maker.errorOf('rows').getByText('must be').waitFor({ state: 'hidden' });
  await maker.errorOf('gravity').getByText('sideways').waitFor();
});

test('a list takes a value of your own', async () => {
  const maker = await openMaker(tools);
  await maker.field('Time').selectOption('Your own…');
  // On the way it spells "30", which is one of the choices.
  await maker.field('Time: your own').pressSequentially('305');
  assert.equal((await maker.shown())['time-limit'], '305');
  await maker.field('Time').selectOption('No clock');
  assert.equal((await maker.shown())['time-limit'], 'none');
  assert.equal(await maker.field('Time: your own').count(), 0);
});

test('colours are taken as people paste them, and can be cleared', async () => {
  const maker = await openMaker(tools, { skin: 'paper' });
  const colour = async () => backgroundOf((await maker.preview()).part('start'));
  const before = await colour();
  for (const typed of ['#0B2545 ', '0b2545']) {
    await maker.field('Main button colour').fill(typed);
    assert.equal(await colour(), 'rgb(11, 37, 69)');
  }
  await maker.field('Pick Main button colour').fill('#ffee00');
  assert.equal(await colour(), 'rgb(255, 238, 0)');
  await maker.press('Clear Main button colour');
  assert.equal(await colour(), before);

  await maker.field('Board colour').fill('#fff; display: none');
  await maker.errorOf('board-colour').getByText('must be a colour code').waitFor();
  assert.equal((await maker.shown()).style, undefined);
});

test('the preview shows the win message while it is being written', async () => {
  for (const card of ['Classic game', 'Word lesson']) {
    const maker = await openMaker(tools);
    await maker.press(card);
    await maker.field('Coupon').fill('SAVE10');
    await (await maker.preview()).element.getByText('SAVE10').waitFor();
    assert.deepEqual(maker.tab.problems, []);
  }
});

test('the preview has a phone width and a desktop width', async () => {
  const maker = await openMaker(tools);
  const width = async () => (await (await maker.preview()).element.boundingBox()).width;
  assert.ok((await width()) > 600);
  await maker.press('Phone');
  await maker.tab.getByRole('button', { name: 'Phone', pressed: true }).waitFor();
  const frame = await maker.tab.locator('preview-frame iframe').boundingBox();
  assert.equal(frame.width, 375);
});

test('a choice in the preview’s own menu goes into the download', async () => {
  const maker = await openMaker(tools);
  const game = await maker.preview();
  await game.press('open-menu');
  await game.part('tile-set').selectOption('pets');
  await game.press('sound');
  await maker.openMoreOptions();
  await maker.tab.locator('#field-sound option[value="on"]:checked').waitFor({ state: 'attached' });
  await maker.tab.goto(onDisk(await maker.download('Download the game')));
  assert.equal(await player(maker.tab).get('tileSet'), 'pets');
  assert.equal(await player(maker.tab).get('sound'), true);
});

test('the preview keeps no saves', async () => {
  const maker = await openMaker(tools, {
    rows: 2,
    columns: 2,
    levels: '[{}, {}]',
    'storage-key': 'k',
  });
  await playToWin(await maker.preview());
  await maker.tab.reload();
  const game = await maker.preview();
  assert.deepEqual([await game.get('status'), await game.get('round')], ['ready', 1]);
  assert.equal(await maker.tab.evaluate(() => localStorage.length), 0);
});

test('the painter draws holes, stones and ice, by pointer and by keyboard', async () => {
  const maker = await openMaker(tools, { rows: 3, columns: 4 });
  const { mouse, keyboard } = maker.tab;
  await maker.field('Shape').selectOption('Paint your own…');
  await maker.button('Tile, row 1, column 1').hover();
  await mouse.down();
  await maker.button('Tile, row 1, column 2').hover();
  await mouse.up();
  await maker.press('Stone');
  await maker.press('Tile, row 2, column 2');
  await maker.press('Ice');
  await maker.button('Stone, row 2, column 2').focus();
  await keyboard.press('ArrowRight');
  await keyboard.press('Space');
  await maker.press('More columns');
  assert.equal((await maker.shown()).layout, '..###/#X*##/#####');

  const game = await maker.preview();
  await game.until('playing');
  assert.deepEqual(await game.get('obstacles'), { stones: [[1, 1]], ice: [[1, 2]] });
  await assertSoundPage(maker.tab);
});

test('a quick stroke skips no cell, and a painting outlives another shape and a reload', async () => {
  const maker = await openMaker(tools, { rows: 3, columns: 8 });
  const { mouse } = maker.tab;
  await maker.field('Shape').selectOption('Paint your own…');
  await maker.button('Tile, row 2, column 1').hover();
  const { x, y, height } = await maker.button('Tile, row 2, column 8').boundingBox();
  await mouse.down();
  await mouse.move(x + 100, y + height / 2);
  await mouse.up();
  await maker.button('Tile, row 1, column 1').hover();
  const painting = '########/......../########';
  assert.equal((await maker.shown()).layout, painting);

  await maker.field('Shape').selectOption('Heart');
  assert.equal((await maker.shown()).layout, 'heart');
  await maker.tab.reload();
  await maker.field('Shape').selectOption('Paint your own…');
  assert.equal((await maker.shown()).layout, painting);
  await maker.field('Start again from a shape').selectOption('Rectangle');
  await maker.button('Tile, row 2, column 1').waitFor();
});

test('gravity is in sight, and no card shows a setting’s name, a drawing or “Face”', async () => {
  const maker = await openMaker(tools, { layout: '##/##' });
  await maker.field('Gravity').selectOption('Tiles fall down');
  assert.equal((await maker.shown()).gravity, 'down');
  await maker.field('Way to play').selectOption('Twenty levels');
  const codes = fields()
    .flatMap(({ name, values = [] }) => [name, ...values.map(({ value }) => value)])
    .filter((code) => code.includes('-'));
  for (const card of ['Classic game', 'My pictures', 'Word lesson']) {
    await maker.press(card);
    await maker.openMoreOptions();
    await maker.tab.getByText('For programmers').waitFor();
    const seen = await maker.tab.locator('main').evaluate((main) => {
      const boxes = [...main.querySelectorAll('input, textarea')];
      return [main.innerText, ...boxes.flatMap((box) => [box.value, box.placeholder])].join(' ');
    });
    assert.deepEqual(
      codes.filter((code) => seen.includes(code)),
      [],
    );
    assert.doesNotMatch(seen, /##|\bFace\b/);
  }
});

test('the field that Tab reaches is never under a bar', async () => {
  const maker = await openMaker(tools);
  await maker.field('Tiles').focus();
  for (const key of [...Array(22).fill('Tab'), ...Array(22).fill('Shift+Tab')]) {
    await maker.tab.keyboard.press(key);
    const cover = await maker.tab.evaluate(() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return top.contains(document.activeElement) || document.activeElement.contains(top)
        ? ''
        : top.outerHTML;
    });
    assert.equal(cover, '');
  }
});

for (const screen of SCREENS) {
  const { viewport, colorScheme } = screen;
  test(`the maker is sound at ${viewport.width} px, ${colorScheme}`, async () => {
    const maker = await openMaker(
      tools,
      { ...AWKWARD, hints: 'x'.repeat(80), layout: '##/#.' },
      screen,
    );
    await maker.errorOf('hints').getByText('must be a whole number').waitFor();
    await assertSoundPage(maker.tab);

    await maker.drop(swatch('red.svg', 'red'), swatch('broken.svg', '"'));
    await maker.press('Crop Red');
    await assertSoundPage(maker.tab);
    await maker.press('Done');
    await maker.preview();
    await assertSoundPage(maker.tab);

    await maker.press('Word lesson');
    await maker.useWords('Word\tTranslation\nsal\t\npan\tbread\nluna\tmoon');
    await maker.press('Picture, clip or remove, row 3');
    await maker.preview();
    await assertSoundPage(maker.tab);
    await maker.press('For developers');
    await assertSoundPage(maker.tab);
  });
}
