import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { drawn, PHONE, useBrowser } from '../support/browser.js';
import {
  assertInside,
  boxesOf,
  finishAnimations,
  openGame,
  startGame,
} from '../support/game-page.js';
import { tag, tilesOf, TINY, tour } from '../support/game-page.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';

const tools = useBrowser();

const LOGO = '<img slot="logo" src="/demo/icon.svg" alt="Shop" width="600" height="600">';

test('a logo is in the header in every state, and above the title at the start', async () => {
  const { tab, game } = await openGame(tools, tag(TINY, LOGO), PHONE);
  await drawn(tab);
  const [[copy], [title]] = await Promise.all(
    ['.logo-copy img', '.card .title'].map((at) => boxesOf(game.element.locator(at))),
  );
  assert.ok(copy.height > 20 && copy.bottom <= title.top);
  await tour({ tab, game }, async (state) => {
    const [logo] = await boxesOf(tab.locator('lian-lian-kan > img'));
    assert.ok(logo.height > 20, state);
    assertInside(logo, (await boxesOf(game.part('header')))[0], state);
  });
});

/** Runs in the page: whether the top and the bottom of an element show, with no scrolling. */
function isWhollyShown(element) {
  const { x, width, top, bottom } = element.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) =>
    element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)),
  );
}

const PRIZE =
  'win-message="You did it! Take 10% off." win-coupon="SAVE10" win-link="shop.test/sale"';

for (const size of ['300x250', '400x300', '360x360', '320x420', '600x300']) {
  test(`Start and the owner's prize show without scrolling in a box of ${size}`, async () => {
    const [width, height] = size.split('x');
    const style = `style="width:${width}px;height:${height}px"`;
    const { tab, game } = await openGame(tools, tag(`${TINY} ${style} ${PRIZE}`, LOGO));
    const start = game.card.locator('[part~="start"]');
    await drawn(tab);
    assert.ok(await start.evaluate(isWhollyShown), 'Start');
    await start.click();
    assert.ok(await game.part('hint').evaluate(isWhollyShown), 'Hint');
    await game.win();
    await finishAnimations(game);
    assert.ok(await tab.locator('.reward').evaluate(isWhollyShown), 'the prize');
    assert.ok(await start.evaluate(isWhollyShown), 'Play again');
  });
}

/** Runs in the page: every computed style of every part, sizes and places included. */
function stylesIn({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('[part], [lang]')].flatMap((element) => {
    const style = getComputedStyle(element);
    return [...style]
      .sort()
      .map((name) => `${element.part} ${name}: ${style.getPropertyValue(name)}`);
  });
}

test('a skin by its attribute is drawn as it is by its style sheet', async () => {
  for (const skin of ['candy', 'midnight', 'paper']) {
    const sheet = `<link rel="stylesheet" href="/dist/skins/${skin}.css">`;
    const looks = [];
    for (const body of [
      tag(`${TINY} skin="${skin}"`),
      sheet + tag(`${TINY} class="skin-${skin}"`),
      tag(TINY),
    ]) {
      const { game } = await startGame(tools, body, { reducedMotion: 'reduce' });
      await game.press('hint');
      await finishAnimations(game);
      looks.push(await game.element.evaluate(stylesIn));
    }
    assert.deepEqual(looks[1], looks[0], skin);
    assert.notDeepEqual(looks[2], looks[0], skin);
  }
});

test('in a frame that forbids new tabs, the reward’s link shows its address', async () => {
  const inner = tools.site.add(page(tag(`${TINY} win-link="/sale"`)));
  const tab = await tools.open(
    `<iframe src="${inner}" sandbox="allow-scripts" height="600"></iframe>`,
  );
  const game = player(tab.frames()[1]);
  await game.press('start');
  await game.win();
  await game.element.getByRole('link').click();
  assert.equal(
    await game.element.getByLabel('If nothing opened').inputValue(),
    `${tools.site.origin}/sale`,
  );
});

test('a tag that the last release wrote keeps its look, its logo and its coupon', async () => {
  const markup = readFileSync(new URL('../fixtures/tag-1.html', import.meta.url), 'utf8');
  const head =
    '<script src="/dist/loader.js"></script><link rel="stylesheet" href="/dist/skins/candy.css">';
  const game = player(await tools.visit(page(markup, { head })));
  await game.element.locator('.logo-copy [alt=Shop]').waitFor();
  const colours = await game.card
    .locator('[part~=start]')
    .evaluate((start) =>
      [start, start.closest('.card')].map((at) => getComputedStyle(at).backgroundColor),
    );
  assert.deepEqual(colours, ['rgb(31, 95, 79)', 'rgb(255, 240, 246)']);
  assert.equal(await game.element.getByText('SAVE10').isVisible(), false);
  await game.press('start');
  await game.win();
  await game.element.getByText('SAVE10').waitFor();
});

test('in a small box, help has the room of the buttons, and the focus is never under Start', async () => {
  const { tab, game } = await openGame(tools, tag('modes style="width:300px;height:250px"'));
  await game.element.locator('[data-mode="quick"]').click();
  for (let stop = 0; stop < 3; stop++) await tab.keyboard.press('Shift+Tab');
  assert.equal(await game.focused(), 'gravity');
  assert.ok(await game.part('gravity').evaluate(isWhollyShown));
  for (const name of ['start', 'help']) await game.press(name);
  const [[card], [frame]] = [await boxesOf(game.card), await boxesOf(game.element)];
  assert.ok(frame.bottom - card.bottom < 30);
});

test("--llk-picture-fit decides how an owner's picture fills its tile", async () => {
  const { game } = await startGame(tools, tag(`${TINY} tiles="/demo/icon.svg"`));
  const picture = tilesOf(game).locator('img').first();
  const fit = () => picture.evaluate((at) => getComputedStyle(at).objectFit);
  assert.equal(await fit(), 'contain');
  await game.element.evaluate(({ style }) => style.setProperty('--llk-picture-fit', 'cover'));
  assert.equal(await fit(), 'cover');
});
