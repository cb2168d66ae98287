import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { drawn, PHONE, useBrowser } from '../support/browser.js';
import { finishAnimations, openGame, tag } from '../support/game-page.js';
import { SCRIPT } from '../support/site.js';

const tools = useBrowser();

const PACKS = readdirSync(new URL('../../dist/languages', import.meta.url));
const LANGUAGES = [...PACKS.map((file) => file.slice(0, -3)), 'en'];
const head =
  SCRIPT + PACKS.map((file) => `<script src="/dist/languages/${file}"></script>`).join('');

/** Runs in the page: the texts that leave their button or their frame, in each language. */
async function cutTexts(game, languages) {
  const card = '[part~="overlay"] > [tabindex]';
  const cut = [];
  for (const lang of languages) {
    game.lang = lang;
    await null;
    while (!(await game.updateComplete));
    const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      if (
        !data.trim() ||
        parent.closest('[part~="board"], [part~="board"] + *, option') ||
        getComputedStyle(parent).clipPath !== 'none' ||
        !parent.checkVisibility()
      )
        continue;
      range.selectNode(walker.currentNode);
      const text = range.getBoundingClientRect();
      const box = parent.closest(
        `button, ${card}, [part~="header"] > div, [part~="header"], [part~="status"], [role="group"][lang]`,
      );
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A line's box is taller than its letters, so it is judged by its middle.
      const [first, last] = [range.getClientRects()[0], [...range.getClientRects()].at(-1)];
      const isTooTall =
        first &&
        !box.matches(card) &&
        (first.top + first.height / 2 < top + 3 || last.bottom - last.height / 2 > bottom - 3);
      if (text.width && (text.left < left - 1 || text.right > right + 1 || isTooTall))
        cut.push(`${lang}: ${data}`);
    }
  }
  return cut;
}

const mode = (game, name) => game.element.locator(`[data-mode="${name}"]`).click();
const word = (game, text) => game.element.locator('[part~="tile"]', { hasText: text }).click();

const TOURS = {
  'modes storage-key="k" share': {
    modes: (game) => game.part('mode').waitFor(),
    quick: (game) => mode(game, 'quick'),
    map: (game) => game.press('back').then(() => mode(game, 'adventure')),
    card: (game) => game.press('start'),
    stars: (game) => game.press('start').then(() => game.clear()),
    daily: async (game) => {
      for (const name of ['exit', 'back']) await game.press(name);
      await mode(game, 'daily');
      await game.press('start');
      await game.clear();
    },
  },
  'rows="2" columns="2" undos="1" bombs="1" freezes="1" gravity="horizontal-shear" scoring="combo"':
    {
      start: (game) => game.part('start').waitFor(),
      'seven buttons': (game) => game.press('start'),
      menu: (game) => game.press('open-menu'),
      help: (game) => game.press('help'),
      won: (game) => game.press('close').then(() => game.clear()),
      question: (game) => game.press('start').then(() => game.press('exit')),
    },
  [`levels='[{"rows":1,"columns":2}]'`]: {
    ending: (game) => game.press('start').then(() => game.clear()),
  },
  'lesson tiles="Krankenversicherung=insurance, pan=bread" speak="first"': {
    break: async (game) => {
      await game.press('start');
      for (const text of ['insurance', 'pan']) await word(game, text);
      await game.clear();
    },
    result: (game) => game.press('start').then(() => game.clear()),
  },
};

for (const [attributes, steps] of Object.entries(TOURS)) {
  test(`${Object.keys(steps).join(', ')}: whole at 320 px in all 24 languages, and pass axe`, async () => {
    const { tab, game } = await openGame(tools, `<main><h1>Game</h1>${tag(attributes)}</main>`, {
      head,
      viewport: PHONE.viewport,
    });
    await tab.evaluate(axe.source);
    const faults = [];
    for (const [name, step] of Object.entries(steps)) {
      await step(game);
      const cut = await game.element.evaluate(cutTexts, LANGUAGES);
      faults.push(...cut.map((text) => `${name}: ${text}`));
      await finishAnimations(game);
      await tab.clock.resume();
      const { violations } = await tab.evaluate(() => window.axe.run());
      faults.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${name}: ${id}: ${html}`),
        ),
      );
    }
    assert.deepEqual([LANGUAGES.length, faults, tab.problems], [24, [], []]);
  });
}

test("no mode's name breaks within a word beside a count of stars", async () => {
  const { tab, game } = await openGame(tools, tag('modes storage-key="k"'), { head, ...PHONE });
  const modes = { adventure: { stars: Array(60).fill(3) } };
  const save = JSON.stringify({ version: 2, choices: {}, best: { stars: [] }, modes, rounds: [] });
  await tab.evaluate((text) => localStorage.setItem('lian-lian-kan:k', text), save);
  await tab.reload();
  await game.element.getByRole('img', { name: /180/ }).waitFor();
  const names = game.element.locator('[part~="mode"] b:has(+ small)');
  const broken = [];
  for (const lang of LANGUAGES) {
    await game.element.evaluate((element, lang) => (element.lang = lang), lang);
    await drawn(tab);
    const lines = await names.evaluateAll((all) =>
      all.map((name) => [
        name.textContent,
        name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight),
      ]),
    );
    broken.push(
      ...lines.filter(([text, count]) => /^[\p{sc=Latn}\p{sc=Cyrl}]+$/u.test(text) && count > 1.5),
    );
  }
  assert.deepEqual(broken, []);
});

test('a text that is too long for its place is noticed', async () => {
  const level = 'W'.repeat(60);
  const { game } = await openGame(tools, tag(`levels messages='{"level":"${level}"}'`), {
    head,
    ...PHONE,
  });
  await game.part('start').waitFor();
  assert.deepEqual(await game.element.evaluate(cutTexts, ['en']), [`en: ${level}`]);
});

test('in Arabic the frame is mirrored, and the board and its keys are not', async () => {
  const { tab, game } = await openGame(tools, tag('rows="2" columns="4"'), { head, lang: 'ar' });
  await game.press('start');
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  assert.ok((await leftOf(game.part('open-menu'))) < (await leftOf(game.part('score'))));
  assert.ok((await leftOf(game.tile([0, 0]))) < (await leftOf(game.tile([0, 1]))));
  await game.tile([0, 0]).click();
  await tab.keyboard.press('ArrowRight');
  assert.equal(
    await game.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.dataset.column),
    '1',
  );
});

test("the closing ! of an owner's Hebrew text is on its left, on an English page too", async () => {
  const { game } = await openGame(
    tools,
    `<meta charset="utf-8">${tag(`messages='{"title":"שלום!"}'`)}`,
  );
  const [first, last] = await game.element.getByText('שלום!').evaluate(({ firstChild: text }) =>
    [0, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(last < first);
});

test('in Arabic, the name of what is explained starts where its line does', async () => {
  const { game } = await openGame(tools, tag('modes'), { head, lang: 'ar', ...PHONE });
  await mode(game, 'shisen');
  const [name, line] = await game.element
    .getByRole('term')
    .first()
    .evaluate((term) =>
      [term, term.parentElement].map((each) => each.getBoundingClientRect().right),
    );
  assert.equal(Math.round(name), Math.round(line));
});

test('on a sideways phone, a coupon under a long message needs no scrolling', async () => {
  const message = 'You get ten per cent off your next order. '.repeat(4);
  const attributes = `levels='[{"rows":1,"columns":2},{}]' win-coupon="SPRING-2027" win-message="${message}"`;
  const viewport = { width: 640, height: 360 };
  const { game } = await openGame(tools, tag(attributes), { viewport });
  await game.press('start');
  await game.clear();
  await finishAnimations(game);
  const [coupon, next] = await Promise.all(
    ['coupon', 'start'].map((name) => game.part(name).boundingBox()),
  );
  assert.ok(coupon.y > 0 && coupon.y + coupon.height < next.y - 20, `${coupon.y}, ${next.y}`);
});
