import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { drawn, useBrowser } from '../support/browser.js';
import {
  assertPlays,
  openGame,
  SMALL,
  startGame,
  tag,
  tilesOf,
  TINY,
} from '../support/game-page.js';
import { player } from '../support/player.js';
import { page, ROOT, SCRIPT } from '../support/site.js';

const tools = useBrowser();
const library = (path) => `<script src="/node_modules/${path}"></script>`;
const embedding = readFileSync(`${ROOT}/docs/embedding.md`, 'utf8');
const snippet = (language) => embedding.split(`\`\`\`${language}\n`)[1].split('```')[0];

const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

function pictureAt(path) {
  tools.site.add('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', { path });
  return path;
}

async function shownPictures(game) {
  await tilesOf(game).locator('img').first().waitFor();
  const images = tilesOf(game).locator('img');
  const all = await images.evaluateAll((all) => all.map((image) => image.getAttribute('src')));
  return [...new Set(all)].sort();
}

/** Ways to write a picture whose address is `src`. */
const MARKUP = [
  (src) => `<img class="lazy" src="${DOT}" data-src="${src}">`,
  (src) => `<img class="lazy" src="${DOT}" data-srcset="${src} 1x, /large.svg 2x">`,
  (src) => `<img class="lazy" data-srcset="/large.svg 2000w,/small.svg 50w, ${src} 300w">`,
  (src) => `<img class="lazy" src="/img/blank.svg" data-srcset="${src}">`,
  (src) => `<img class="lazy" src="/grey.svg" data-srcset="${src} 1x">`,
  (src) => `<picture><source data-srcset="${src}"><img class="lazy" src="/grey.svg"></picture>`,
  (src) => `<img class="lazy" src="${src}" srcset="${DOT}" data-srcset="/large.svg 2x">`,
  (src) => `<img srcset="${src} 1x">`,
];

for (const [name, path, load] of [
  [
    'lazysizes',
    'lazysizes/lazysizes.min.js',
    'document.querySelectorAll(".lazy").forEach(lazySizes.loader.unveil)',
  ],
  [
    'vanilla-lazyload',
    'vanilla-lazyload/dist/lazyload.min.js',
    'document.querySelectorAll(".lazy").forEach((image) => LazyLoad.load(image))',
  ],
]) {
  test(`pictures under ${name} are the tiles, before and after it loads them`, async () => {
    ['/large.svg', '/small.svg', '/grey.svg', '/img/blank.svg'].forEach(pictureAt);
    const sources = MARKUP.map((_, index) => pictureAt(`/w_9,h_9/${index}.svg`));
    const children = MARKUP.map((write, index) => write(sources[index])).join('');
    const body = tag('rows="4" columns="4" kinds="8"', children);
    const { tab, game } = await startGame(tools, body, { head: SCRIPT + library(path) });
    assert.deepEqual(await shownPictures(game), sources);
    await game.events();
    await tab.evaluate(load);
    await tab.clock.runFor(1000);
    await tab.locator('source[srcset]').waitFor({ state: 'attached' });
    assert.deepEqual(await game.events(), []);
    assert.deepEqual(await shownPictures(game), sources);
    assert.deepEqual(tab.problems, []);
  });
}

test('the tiles outlast a loader that takes its attributes away, and follow a real change', async () => {
  const [a, b, c, large] = ['/a.svg', '/b.svg', '/c.svg', '/large.svg'].map(pictureAt);
  const grey = pictureAt('/grey.svg');
  const children = `<img src="${grey}" data-lazy="${a}">
    <img src="${grey}" data-lazy-srcset="${b} 1x, ${large} 2x">`;
  const { tab, game } = await startGame(tools, tag(TINY, children));
  assert.deepEqual(await shownPictures(game), [a, b]);
  const load = (index, src) =>
    tab.evaluate(
      ([index, src]) => {
        const image = document.images[index];
        for (const name of image.getAttributeNames()) image.removeAttribute(name);
        image.src = src;
      },
      [index, src],
    );
  await load(0, a);
  await load(1, large);
  assert.equal(await game.get('status'), 'playing');
  await load(1, c);
  await game.press('start');
  assert.deepEqual(await shownPictures(game), [a, c]);
});

for (const [name, after, options] of [
  ["the docs' setting", '', () => snippet('js').match(/\{.*\}/s)[0]],
  ['a button on each side', '<button>Done</button>', () => '{}'],
]) {
  test(`in a focus trap, Tab reaches the game by ${name}`, async () => {
    const head =
      SCRIPT + library('tabbable/dist/index.umd.js') + library('focus-trap/dist/focus-trap.umd.js');
    const body = `<div id="popup"><button id="close">Close</button>${tag(TINY)}${after}</div>
      <a href="#">Behind</a>`;
    const { tab, game } = await openGame(tools, body, { head });
    await tab.evaluate(`void focusTrap.createFocusTrap(popup, ${options()}).activate()`);
    await tab.clock.runFor(100);
    const stops = [];
    for (let press = 0; press < 10; press++) {
      await tab.keyboard.press('Tab');
      stops.push((await game.focused()) ?? (await tab.evaluate('document.activeElement.id')));
    }
    assert.ok(stops.includes('start') && stops.includes('close'), `${stops}`);
  });
}

/** Runs in the page, and in its frames. */
function withoutConstructableSheets() {
  delete Document.prototype.adoptedStyleSheets;
  delete ShadowRoot.prototype.adoptedStyleSheets;
  delete CSSStyleSheet.prototype.replace;
  delete CSSStyleSheet.prototype.replaceSync;
  window.CSSStyleSheet = new Proxy(CSSStyleSheet, {
    construct() {
      throw new TypeError('Illegal constructor');
    },
  });
}

test('without constructable style sheets it plays, also after a move into a frame', async () => {
  const old = `<script>(${withoutConstructableSheets})()</script>`;
  const src = tools.site.add(page('', { head: old }));
  const body = `${tag(SMALL)}<iframe src="${src}" width="400" height="700"></iframe>`;
  const { tab, game } = await openGame(tools, body, { head: old + SCRIPT });
  const layoutOf = ({ element }) =>
    element.locator('[role="group"][lang]').evaluate((frame) => getComputedStyle(frame).display);
  assert.equal(await layoutOf(game), 'grid');
  await assertPlays(tab);
  await game.element.evaluate((element) => frames[0].document.body.append(element));
  await drawn(tab);
  const moved = player(tab.frames()[1]);
  assert.equal(await layoutOf(moved), 'grid');
  await assertPlays(tab, moved);
});

test("the docs' placeholder hides a prize until it is won, even with no script", async () => {
  const children =
    '<p slot="win" style="display:block">SAVE10</p><p slot="lose">Sorry</p><p slot="intro">Hi</p><p>Wait</p>';
  const head = `<style>${snippet('css')}</style>`;
  const { tab } = await openGame(tools, tag(TINY, children), { head });
  assert.equal((await tab.locator('body').innerText()).trim(), 'Wait');
  await tab.addScriptTag({ url: '/dist/lian-lian-kan.js' });
  assert.equal(await tab.getByText('SAVE10').isVisible(), false);
  await assertPlays(tab);
  await tab.getByText('SAVE10').waitFor();
});
