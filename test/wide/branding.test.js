import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, PHONE, useBrowser } from '../support/browser.js';
import { assertInside, boxesOf, openGame, startGame } from '../support/game-page.js';
import { tag, tilesOf, TINY, tour } from '../support/game-page.js';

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

test("--llk-picture-fit decides how an owner's picture fills its tile", async () => {
  const { game } = await startGame(tools, tag(`${TINY} tiles="/demo/icon.svg"`));
  const picture = tilesOf(game).locator('img').first();
  const fit = () => picture.evaluate((at) => getComputedStyle(at).objectFit);
  assert.equal(await fit(), 'contain');
  await game.element.evaluate(({ style }) => style.setProperty('--llk-picture-fit', 'cover'));
  assert.equal(await fit(), 'cover');
});
