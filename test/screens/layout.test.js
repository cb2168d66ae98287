import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { drawn, PHONE, useBrowser } from '../support/browser.js';
import { page, ROOT } from '../support/site.js';
import {
  assertInside,
  boxesOf,
  finishAnimations,
  openGame,
  startGame,
} from '../support/game-page.js';
import { tag, tilesOf, TINY, tour } from '../support/game-page.js';

const tools = useBrowser();

const guide = await readFile(join(ROOT, 'docs/embedding.md'), 'utf8');
const [RESERVE_SPACE] = /^lian-lian-kan:not\(:defined.*/m.exec(guide);

const SCREENS = {
  'a laptop': { viewport: { width: 1366, height: 650 } },
  'a small phone': PHONE,
  'a phone on its side': { ...PHONE, viewport: { width: 667, height: 375 } },
};

/** What has moved so far, also just after a click, which the usual score leaves out. */
const shiftsOf = (tab) =>
  tab.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    const place = ({ x, y, width, height }) => [x, y, width, height].map(Math.round).join();
    return observer
      .takeRecords()
      .flatMap(({ sources }) => sources)
      .map(({ previousRect, currentRect }) => `${place(previousRect)} to ${place(currentRect)}`);
  });

async function assertWholeGameInside(game, outer) {
  const shown = game.element.locator('[part~="tile"], [part~="controls"] button, [part~="timer"]');
  const boxes = await boxesOf(shown);
  assert.equal(boxes.length, 72 + 4 + 1);
  for (const box of boxes) assertInside(box, outer, 'a part of the game');
  const [stage] = await boxesOf(game.stage);
  for (const tile of await boxesOf(tilesOf(game))) assertInside(tile, stage, 'a tile');
}

for (const [screen, visitor] of Object.entries(SCREENS)) {
  test(`the default game fits ${screen}`, async () => {
    const { game } = await startGame(tools, tag(), visitor);
    const { width: right, height: bottom } = visitor.viewport;
    await assertWholeGameInside(game, { left: 0, top: 0, right, bottom });
  });

  test(`the widget keeps one size, and nothing shifts, in every state on ${screen}`, async () => {
    const { tab, game } = await openGame(tools, `${tag(TINY)}<p>After</p>`, visitor);
    const frame = game.frame.or(game.frame.locator('> [part~="controls"]'));
    const first = await boxesOf(frame);
    const shifts = [];
    await tour({ tab, game }, async (state) => {
      // While a card still takes no clicks, Playwright would scroll the page to try again.
      await finishAnimations(game);
      await drawn(tab);
      assert.deepEqual(await boxesOf(frame), first, state);
      shifts.push(...(await shiftsOf(tab)).slice(shifts.length).map((at) => `${state}: ${at}`));
    });
    assert.deepEqual(shifts, []);
  });

  test(`with the CSS line, a late script shifts nothing on ${screen}`, async () => {
    const load = async (css) => {
      const head = `<style>${css}</style>`;
      const { tab, game } = await openGame(tools, `${tag()}<p>After</p>`, { head, ...visitor });
      const [before] = await boxesOf(tab.locator('body > p'));
      await drawn(tab);
      await tab.addScriptTag({ url: '/dist/lian-lian-kan.js' });
      await game.part('start').waitFor();
      await drawn(tab);
      const [after] = await boxesOf(tab.locator('body > p'));
      return { moved: after.top - before.top, shifts: await shiftsOf(tab) };
    };
    assert.deepEqual(await load(RESERVE_SPACE), { moved: 0, shifts: [] });
    assert.notDeepEqual((await load('')).shifts, []);
  });
}

for (const [how, body, height] of [
  ['a small height', tag('style="height:360px"'), 360],
  ['a large height', tag('style="height:780px"'), 780],
  [
    'the height of its parent',
    `<div style="height:450px">${tag('style="height:100%"')}</div>`,
    450,
  ],
  ['a greatest height', tag('style="max-height:420px"'), 420],
]) {
  test(`the game fits ${how}`, async () => {
    const { game } = await startGame(tools, body);
    const [host] = await boxesOf(game.element);
    assert.equal(host.height, height);
    assert.deepEqual(await boxesOf(game.frame), [host]);
    await assertWholeGameInside(game, host);
  });
}

/** Runs in the page: the texts that reach out of the box that should hold them. */
function cutTexts(boxes) {
  return boxes.flatMap((box) => {
    const outer = box.getBoundingClientRect();
    const isCut = (label) => {
      const range = new Range();
      range.selectNodeContents(label);
      const { left, top, right, bottom, width } = range.getBoundingClientRect();
      const overflow = Math.max(
        outer.left - left,
        outer.top - top,
        right - outer.right,
        bottom - outer.bottom,
      );
      return width > 0 && overflow > 1;
    };
    const labels = [...box.querySelectorAll('span')].filter(
      (label) => getComputedStyle(label).clipPath === 'none',
    );
    return labels.filter(isCut).map((label) => label.textContent);
  });
}

const WORDS = [
  'a=一',
  'internationalisation=国际化',
  'Donaudampfschifffahrtsgesellschaftskapitän=船長',
  'to look forward to something very much=とても楽しみにしています',
  'WWWWWWWWWW=xin chào các bạn',
  'library=مكتبة',
];

for (const [screen, visitor] of Object.entries(SCREENS)) {
  test(`words on tiles are whole and readable on ${screen}`, async () => {
    const { game } = await startGame(tools, tag(`tiles="${WORDS.join()}"`), visitor);
    const labels = tilesOf(game).locator('span');
    const sizes = await labels.evaluateAll((all) =>
      all.map((label) => parseFloat(getComputedStyle(label).fontSize)),
    );
    assert.equal(sizes.length, 12);
    assert.ok(Math.min(...sizes) >= 10);
    assert.deepEqual(await tilesOf(game).evaluateAll(cutTexts), []);
  });
}

test('no label is cut on a small phone, in any language', async () => {
  const { tab, game } = await openGame(
    tools,
    tag(`${TINY} undos="1" bombs="1" freezes="1"`),
    PHONE,
  );
  await tour({ tab, game }, async (state) => {
    await finishAnimations(game);
    for (const lang of ['zh-Hans', 'zh-Hant', 'ja', 'ko', 'vi', 'en']) {
      await game.element.evaluate((element, lang) => (element.lang = lang), lang);
      const boxes = game.element.locator('button, [part~="status"]');
      assert.deepEqual(await boxes.evaluateAll(cutTexts), [], `${state} in ${lang}`);
    }
  });
});

test('a school word list fits a small phone with no word broken', async () => {
  const words =
    'dictionary experience government restaurant university strawberry cat dog pen ink tea sun sky map';
  const tiles = words.split(' ').map((word, index) => `${word}=${index}`);
  const { game } = await startGame(tools, tag(`tiles="${tiles}"`), PHONE);
  const lines = await tilesOf(game)
    .locator('span')
    .evaluateAll((all) =>
      all.map((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        return range.getClientRects().length;
      }),
    );
  assert.deepEqual(lines, Array(28).fill(1));
  const [stage] = await boxesOf(game.stage);
  for (const tile of await boxesOf(tilesOf(game))) assertInside(tile, stage, 'a tile');
});

test('a picture that fails leaves the tiles their size', async () => {
  const widthWith = async (src) => {
    const picture = `<img src="${src}" alt="Hand-thrown stoneware teapot, 1.2 litres">`;
    const { game } = await startGame(tools, tag('', picture), PHONE);
    await game.element.locator('[part~="tile"] > *').first().waitFor();
    return (await tilesOf(game).first().boundingBox()).width;
  };
  assert.equal(await widthWith('/missing.png'), await widthWith('/demo/icon.svg'));
});

for (const parent of ['display:flex;width:fit-content', 'float:left', 'display:inline-block']) {
  test(`a parent with ${parent} gets 560 px in a low window`, async () => {
    const visitor = { viewport: { width: 900, height: 400 } };
    const { game } = await startGame(tools, `<div style="${parent}">${tag()}</div>`, visitor);
    const [{ width, height }] = await boxesOf(game.element);
    assert.deepEqual([width, height], [560, 368]);
  });
}

/** Runs in the page around a frame. */
function followContent(frame) {
  const { documentElement } = frame.contentDocument;
  new ResizeObserver(() => (frame.height = documentElement.offsetHeight)).observe(documentElement);
}

for (const [how, attributes, expected] of [
  ['follows its content', `onload="(${followContent})(this)"`, 680],
  ['starts tall and follows its content', `height="500" onload="(${followContent})(this)"`, 680],
  ['is sized once', 'onload="this.height = contentDocument.documentElement.scrollHeight"', 680],
  ['has a height of its own', 'height="500"', 460],
]) {
  test(`in a frame that ${how}, the game is ${expected} px tall`, async () => {
    const src = tools.site.add(page(tag()));
    const tab = await tools.open(`<iframe src="${src}" width="600" ${attributes}></iframe>`);
    const [, frame] = tab.frames();
    await frame.waitForFunction(
      (height) =>
        document.querySelector('lian-lian-kan').offsetHeight === height && innerHeight >= height,
      expected,
    );
    await drawn(tab);
    assert.equal((await boxesOf(frame.locator('lian-lian-kan')))[0].height, expected);
  });
}

test('seven buttons with long labels stay apart, and no label is cut', async () => {
  const messages = { shuffle: 'Перемешать', undo: 'Rückgängig', restart: 'Noch einmal spielen' };
  const attributes = `undos="1" bombs="1" freezes="1" messages='${JSON.stringify(messages)}'`;
  const { tab, game } = await startGame(tools, tag(attributes), PHONE);
  const buttons = game.part('controls').locator('button');
  for (const width of [320, 390, 480, 600]) {
    await tab.setViewportSize({ width, height: 568 });
    await drawn(tab);
    const boxes = await boxesOf(buttons);
    assert.equal(boxes.length, 7);
    boxes
      .slice(1)
      .forEach((box, at) => assert.ok(box.left > boxes[at].right || box.top > boxes[at].bottom));
    assert.ok(boxes.every(({ width }) => width >= 36));
    assert.deepEqual(await buttons.evaluateAll(cutTexts), []);
  }
  assert.ok((await boxesOf(game.part('shuffle').locator('span')))[0].height >= 9);
});

test('a score of six digits keeps clear of the time on a small phone', async () => {
  const { game } = await startGame(tools, tag('time-limit="5000"'), PHONE);
  await game.part('score').evaluate((score) => (score.textContent = '888888'));
  const [[score], [clock], [time], [menu]] = await Promise.all(
    ['[part~="score"]', '.timer .icon', '.timer b', '[part~="open-menu"]'].map((at) =>
      boxesOf(game.element.locator(at)),
    ),
  );
  assert.ok(score.right + 8 <= clock.left && time.right <= menu.left);
});
