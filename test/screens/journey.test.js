import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { drawn, PHONE, useBrowser } from '../support/browser.js';
import {
  assertInside,
  boxesOf,
  finishAnimations,
  openGame,
  startGame,
} from '../support/game-page.js';
import { tag, TINY } from '../support/game-page.js';
import { player } from '../support/player.js';
import { page, ROOT, SCRIPT } from '../support/site.js';

const tools = useBrowser();

const ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 340 } };

const overlayText = (game) => game.part('overlay').innerText();
const choose = (game, mode) => game.element.locator(`[data-mode="${mode}"]`).click();
const level = (game, number) => game.element.getByRole('button', { name: `Level ${number},` });

/** The part names of the buttons on show, in order. */
const buttonsOf = (game) =>
  game.element
    .getByRole('button')
    .evaluateAll((all) => [...new Set(all.map(({ part }) => [...part].at(-1)))].join(' '));

/** The map of a player who has won so many levels. */
async function mapAfter(count, visitor) {
  const { tab, game } = await openGame(tools, tag('modes storage-key="k"'), visitor);
  const modes = { adventure: { stars: Array(count).fill(2) } };
  const save = JSON.stringify({ version: 2, choices: {}, best: { stars: [] }, modes, rounds: [] });
  await tab.evaluate((text) => localStorage.setItem('lian-lian-kan:k', text), save);
  await tab.reload();
  await choose(game, 'adventure');
  await drawn(tab);
  return { tab, game };
}

test('each screen shows only the buttons that act, with a way on and a way back', async () => {
  const { game } = await openGame(tools, tag('modes share'));
  const seen = [];
  for (const step of [
    () => game.part('mode').waitFor(),
    () => choose(game, 'adventure'),
    () => game.press('start'),
    () => game.press('start').then(() => game.clear()),
  ]) {
    await step();
    seen.push(await buttonsOf(game));
    assert.equal(await game.part('score').count(), 0);
  }
  assert.deepEqual(seen, [
    'mode help open-menu',
    'untimed level back start help open-menu',
    'exit start open-menu',
    'share exit start replay open-menu',
  ]);
});

test('a bare tag keeps its four buttons, and Pause has a way out', async () => {
  const { game } = await startGame(tools, tag());
  const toolbar = game.part('controls').getByRole('button');
  assert.deepEqual(await toolbar.allInnerTexts(), ['Restart', 'Pause', 'Hint', 'Shuffle']);
  await game.press('pause');
  await game.part('overlay').getByRole('button', { name: 'Exit' }).click();
  assert.equal(await game.get('status'), 'ready');
});

test('Replay deals the level again, and keeps the score that it began with', async () => {
  const { game } = await startGame(tools, tag(`${TINY} levels="[{},{},{}]"`));
  await game.clear();
  await game.press('start').then(() => game.clear());
  await game.press('replay');
  const now = await Promise.all(['status', 'round', 'score'].map(game.get));
  assert.deepEqual(now, ['playing', 2, 200]);
});

test('goals can be followed in play, by a clock of their own', async () => {
  const { tab, game } = await startGame(tools, tag(`${TINY} levels="[{}]"`));
  const goal = (name) => game.part('goals').getByRole('img', { name, exact: true });
  await tab.clock.runFor(2100);
  assert.equal(await goal('Within 0:06: 1 star').innerText(), '0:02 / 0:06');
  await goal('No power-ups: 1 star').waitFor();
  await tab.clock.runFor(5000);
  await game.press('hint');
  await goal('Within 0:06: 0 stars').waitFor();
  await goal('No power-ups: 0 stars').waitFor();
});

test("the map opens at the player's place, and the arrow keys walk its open levels", async () => {
  const { tab, game } = await mapAfter(33, PHONE);
  const [[place], [frame]] = [await boxesOf(level(game, 34)), await boxesOf(game.element)];
  assertInside(place, frame, 'the current level');
  assert.equal(await level(game, 34).getAttribute('aria-current'), 'true');
  assert.ok(await level(game, 35).isDisabled());
  const reached = [];
  for (const key of ['ArrowUp', 'ArrowUp', 'End', 'ArrowDown', 'Home', 'ArrowRight']) {
    await tab.keyboard.press(key);
    reached.push(await game.element.locator(':focus b').innerText());
  }
  assert.deepEqual(reached, ['34', '33', '34', '34', '1', '2']);
  await tab.keyboard.press('Enter');
  assert.equal(await game.get('round'), 2);
});

test('each world has a path of its own', async () => {
  const { game } = await mapAfter(60);
  const lefts = (await boxesOf(game.element.locator('[part~="level"]'))).map(({ left }) => left);
  const paths = [0, 1, 2, 3, 4, 5].map((at) => lefts.slice(10 * at, 10 * at + 10).join());
  assert.equal(new Set(paths).size, 6);
});

for (const [won, words] of [
  [9, /Orchard complete!\s+New · Lagoon/],
  [59, /You cleared every level!\s+121 of 180 stars/],
]) {
  test(`winning level ${won + 1} is an occasion`, async () => {
    const { game } = await mapAfter(won);
    for (const name of ['start', 'start']) await game.press(name);
    await game.clear();
    assert.match(await overlayText(game), words);
  });
}

for (const [won, name] of [
  [10, 'Gravity'],
  [20, 'Stones'],
  [30, 'Ice'],
]) {
  test(`${name} is taught by a picture, which moves unless motion is reduced`, async () => {
    for (const reducedMotion of ['no-preference', 'reduce']) {
      const { game } = await mapAfter(won, { reducedMotion });
      await game.press('start');
      const feature = game.element.getByRole('term').filter({ hasText: name }).locator('../..');
      const isMoving = await feature.evaluate(
        (it) => it.getAnimations({ subtree: true }).length > 0,
      );
      assert.equal(isMoving, reducedMotion !== 'reduce');
      assert.ok((await feature.locator('[aria-hidden]').first().boundingBox()).height >= 80);
    }
  });
}

test('help labels its examples, and tells of flowers, and of a bomb on ice', async () => {
  const head = `${SCRIPT}<script src="/dist/tile-sets/mahjong.js"></script>`;
  const shisen = await openGame(tools, tag('modes="shisen"'), { head });
  await shisen.game.press('help');
  assert.match(
    await overlayText(shisen.game),
    /Straight\s+One turn\s+Two turns[^]*two flowers match/,
  );
  const icy = await openGame(tools, tag('layout="##/#*" bombs="1"'));
  await icy.game.press('help');
  assert.match(await overlayText(icy.game), /A bomb cannot take ice/);
});

/** Runs in the page: how a card's scrolling stands, and whether a sign says that it goes on. */
function foldOf(card) {
  card.scrollLeft = 50;
  return {
    across: card.scrollLeft,
    hasMore: card.scrollHeight - card.scrollTop - card.clientHeight > 4,
    hasSign: getComputedStyle(card.lastElementChild, '::after').content !== 'none',
  };
}

for (const visitor of [PHONE, ON_ITS_SIDE]) {
  test(`a long result says that it goes on, at ${visitor.viewport.width} px`, async () => {
    const message = `<p slot="win">${'You have won a fine prize, so claim it. '.repeat(6)}</p>`;
    const { tab, game } = await startGame(
      tools,
      tag(`${TINY} share scoring="combo"`, message),
      visitor,
    );
    await game.clear();
    await finishAnimations(game);
    await drawn(tab);
    const card = game.part('overlay').locator('> [tabindex]');
    assert.deepEqual(await card.evaluate(foldOf), { across: 0, hasMore: true, hasSign: true });
    assertInside((await boxesOf(game.part('start')))[0], (await boxesOf(card))[0], 'Play again');
    await card.evaluate((it) => (it.scrollTop = it.scrollHeight));
    await drawn(tab);
    assert.deepEqual(await card.evaluate(foldOf), { across: 0, hasMore: false, hasSign: false });
  });
}

test('seven buttons at 320 px have labels of at least 10 px, in one row', async () => {
  const { game } = await startGame(tools, tag('undos="1" bombs="1" freezes="1"'), PHONE);
  const buttons = game.part('controls').getByRole('button');
  const sizes = await buttons.evaluateAll((all) =>
    all.map((it) => parseFloat(getComputedStyle(it).fontSize)),
  );
  assert.ok(sizes.length === 7 && Math.min(...sizes) >= 10, `${sizes}`);
  assert.equal(new Set((await boxesOf(buttons)).map(({ top }) => top)).size, 1);
});

test('a game on the disk offers a link only on share-url', async (context) => {
  const folder = await mkdtemp(join(tmpdir(), 'lian-lian-kan-'));
  context.after(() => rm(folder, { recursive: true }));
  const head = `<script src="${pathToFileURL(join(ROOT, 'dist/lian-lian-kan.js'))}"></script>`;
  const body = tag(`${TINY} share`) + tag(`${TINY} id="hosted" share share-url="example.com/game"`);
  await writeFile(join(folder, 'game.html'), page(body, { head }));
  const tab = await tools.newTab();
  await tab.goto(pathToFileURL(join(folder, 'game.html')).href);
  const offers = [];
  for (const game of [player(tab), player(tab, '#hosted')]) {
    await game.press('start').then(() => game.clear());
    offers.push(await game.part('share').count());
  }
  assert.deepEqual(offers, [0, 1]);
});
