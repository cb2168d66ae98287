import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, useBrowser } from '../support/browser.js';
import { fingersOn } from '../support/fingers.js';
import { areDifferent, findPair, SMALL, SPACER, startGame, tag } from '../support/game-page.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';

const tools = useBrowser();

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

async function startTouching(body = tag(SMALL) + SPACER) {
  const { tab, game } = await startGame(tools, body, TABLET);
  await tab.clock.runFor(600);
  await game.events();
  return { tab, game, fingers: await fingersOn(tab) };
}

const nextPair = async (game) => Promise.all((await game.solution())[0].map(game.centre));

/** The events, once any click of the browser's own has had time to come. */
async function heard(tab, game) {
  await drawn(tab);
  return (await game.events()).map(({ type }) => type);
}

test('two thumbs whose taps overlap clear the board, and each tap counts once', async () => {
  const { tab, game, fingers } = await startTouching();
  for (let pair = 0; pair < 8; pair++) await fingers.overlap(...(await nextPair(game)));
  const pairs = Array(8).fill(['pick', 'score']).flat();
  assert.deepEqual(await heard(tab, game), [...pairs, 'statechange', 'win']);
});

test('taps count when one is within the other, or both end together', async () => {
  const { tab, game, fingers } = await startTouching();
  for (const releases of [[['right'], ['left']], [['left', 'right']]]) {
    const [first, second] = await nextPair(game);
    await fingers.down('left', first);
    await fingers.down('right', second);
    for (const names of releases) await fingers.up(...names);
    assert.deepEqual(await heard(tab, game), ['pick', 'score']);
  }
});

test('a button counts while another finger is on a tile', async () => {
  const { tab, game, fingers } = await startTouching();
  const { x, y } = await game.part('hint').boundingBox();
  await fingers.overlap(await game.centre([0, 0]), [x + 20, y + 20]);
  assert.deepEqual(await heard(tab, game), ['pick', 'powerup']);
});

test("a button counts though another finger's whole tap falls within its own", async () => {
  const { tab, game, fingers } = await startTouching();
  const { x, y } = await game.part('hint').boundingBox();
  await fingers.down('left', [x + 20, y + 20]);
  await fingers.down('right', await game.centre([0, 0]));
  await fingers.up('right');
  await fingers.up('left');
  assert.deepEqual(await heard(tab, game), ['pick', 'powerup']);
});

for (const isFramed of [false, true]) {
  test(`overlapping taps count on two games side by side${isFramed ? ', in frames' : ''}`, async () => {
    const game = tag(`${SMALL} autostart`);
    const side = isFramed
      ? `<iframe src="${tools.site.add(page(game))}" width="490" height="700"></iframe>`
      : game;
    const both = `<div style="display:flex"><p id="a" style="flex:1">${side}</p><p id="b" style="flex:1">${side}</p></div>`;
    const tab = await tools.visit(page(both), TABLET);
    const games = ['#a', '#b'].map((id) =>
      player(isFramed ? tab.frameLocator(`${id} iframe`) : tab.locator(id)),
    );
    for (const each of games) await each.until('playing');
    await drawn(tab);
    const fingers = await fingersOn(tab);
    const [left, right] = await Promise.all(games.map(nextPair));
    for (const tile of [0, 1]) await fingers.overlap(left[tile], right[tile]);
    for (const each of games) assert.equal(await each.get('pairsLeft'), 7);
  });
}

test('a tap picks on release, and once', async () => {
  const { tab, game, fingers } = await startTouching();
  await fingers.down('thumb', await game.centre([1, 1]));
  assert.deepEqual(await heard(tab, game), []);
  await fingers.up('thumb');
  assert.deepEqual(await heard(tab, game), ['pick']);
  assert.equal(await game.part('selected').count(), 1);
});

test('a finger or a mouse that slips onto the next tile picks the one that it pressed', async () => {
  const { tab, game, fingers } = await startTouching();
  const { x, y, width, height } = await game.tile([1, 1]).boundingBox();
  const isSelected = () => game.tile([1, 1]).getAttribute('aria-selected');
  await fingers.down('thumb', [x + width - 2, y + height / 2]);
  await fingers.move('thumb', [14, 0]);
  await fingers.up('thumb');
  assert.equal(await isSelected(), 'true');
  await tab.keyboard.press('Escape');
  await tab.mouse.move(x + width / 2, y + height / 2);
  await tab.mouse.down();
  await tab.mouse.move(x + width + 10, y + height / 2, { steps: 3 });
  await tab.mouse.up();
  assert.equal(await isSelected(), 'true');
  assert.deepEqual(await heard(tab, game), ['pick', 'pick']);
});

test("a still finger's tap counts while another slips", async () => {
  const { tab, game, fingers } = await startTouching();
  const [first, second] = await nextPair(game);
  await fingers.down('still', first);
  await fingers.down('slipping', second);
  await fingers.move('slipping', [2, 0], 2);
  await fingers.up('still');
  await fingers.up('slipping');
  assert.deepEqual(await heard(tab, game), ['pick', 'score']);
});

test('a resting finger that has scrolled the page locks nobody out', async () => {
  const { tab, game, fingers } = await startTouching();
  await fingers.down('resting', [20, 400]);
  await fingers.move('resting', [0, -40]);
  await drawn(tab);
  for (const place of await nextPair(game)) {
    await fingers.down('tapping', place);
    await fingers.up('tapping');
  }
  assert.deepEqual(await heard(tab, game), ['pick', 'score']);
});

for (const [body, pixels] of [
  [tag(SMALL) + SPACER, 18],
  [tag(SMALL), 45],
]) {
  test(`a finger that slides ${pixels} px inside a large tile picks it`, async () => {
    const { tab, game, fingers } = await startTouching(body);
    await fingers.down('thumb', await game.centre([1, 1]));
    await fingers.move('thumb', [0, -pixels], 18);
    await fingers.up('thumb');
    assert.deepEqual(await heard(tab, game), ['pick']);
  });
}

test('a swipe scrolls the page and picks nothing, even if it comes back', async () => {
  const { tab, game, fingers } = await startTouching();
  await fingers.down('thumb', await game.centre([3, 1]));
  await fingers.move('thumb', [0, -150]);
  await drawn(tab);
  assert.ok((await tab.evaluate(() => scrollY)) > 100);
  await fingers.move('thumb', [0, 150]);
  await fingers.up('thumb');
  assert.deepEqual(await heard(tab, game), []);
});

test('a pinch zooms and picks nothing, though one finger keeps still', async () => {
  const { tab, game, fingers } = await startTouching();
  await fingers.down('thumb', await game.centre([1, 1]));
  await fingers.down('finger', await game.centre([1, 2]));
  await fingers.move('finger', [200, 0]);
  await fingers.up('thumb', 'finger');
  assert.deepEqual(await heard(tab, game), []);
  assert.ok((await tab.evaluate(() => visualViewport.scale)) > 1.2);
});

test("a script's click picks, also straight after a tap", async () => {
  const { game } = await startTouching();
  const [[first, second]] = await game.solution();
  await game.tile(first).tap();
  await game.tile(second).evaluate((tile) => tile.click());
  assert.equal(await game.get('pairsLeft'), 7);
});

test('the keys go on from a clicked tile, though the clock ticked during the press', async () => {
  const { tab, game } = await startGame(tools, tag(SMALL));
  await tab.mouse.move(...(await game.centre([2, 1])));
  await tab.mouse.down();
  await tab.clock.runFor(1500);
  await tab.mouse.up();
  await tab.keyboard.press('ArrowRight');
  assert.match(await game.focused(), /row 3, column 3/);
});

for (const pointerType of ['mouse', 'pen']) {
  async function drag(tab, ...places) {
    const session = await tab.context().newCDPSession(tab);
    const send = (type, [x, y]) => {
      const button = { button: 'left', buttons: type === 'mouseReleased' ? 0 : 1, clickCount: 1 };
      return session.send('Input.dispatchMouseEvent', { type, x, y, pointerType, ...button });
    };
    await send('mousePressed', places[0]);
    for (const place of places) await send('mouseMoved', place);
    await send('mouseReleased', places.at(-1));
  }

  test(`a ${pointerType} drags a tile to its twin, whatever was selected`, async () => {
    const { tab, game } = await startGame(tools, `<div draggable="true">${tag(SMALL)}</div>`);
    for (const selected of [undefined, 0, 1, 2]) {
      const cell = (await game.solution()).flat()[selected];
      if (cell) await game.tile(cell).click();
      await game.events();
      await drag(tab, ...(await nextPair(game)));
      assert.deepEqual(await heard(tab, game), ['pick', 'score']);
      assert.equal(await game.part('selected').count(), 0);
    }
  });

  test(`a ${pointerType}'s drag to another picture is a mismatch, and off the board nothing`, async () => {
    const { tab, game } = await startGame(tools, tag(SMALL));
    await game.events();
    const [from, to] = await Promise.all((await findPair(game, areDifferent)).map(game.centre));
    await drag(tab, from, [5, 790]);
    assert.deepEqual(await heard(tab, game), []);
    await drag(tab, from, to);
    assert.deepEqual(await heard(tab, game), ['pick', 'mismatch', 'pick']);
  });
}
