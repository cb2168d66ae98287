import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, stopClock, useBrowser } from '../support/browser.js';
import { openGame, SPACER, startGame, tag, TINY } from '../support/game-page.js';
import { player } from '../support/player.js';
import { page, SCRIPT } from '../support/site.js';

const tools = useBrowser();
const GAME = `${TINY} time-limit="3"`;

/** Lets the browser tell its observers, and then lets time pass. */
async function wait(tab, milliseconds) {
  await drawn(tab);
  await tab.clock.runFor(milliseconds);
  await drawn(tab);
}

/** `toggle` shows the hidden panel, or hides the shown one. */
async function assertWaitsAndPauses(tab, toggle, game = player(tab)) {
  await wait(tab, 5000);
  assert.equal(await game.get('status'), 'ready', 'autostart waits');
  await toggle();
  await wait(tab, 500);
  assert.equal(await game.get('status'), 'playing', 'it notices that it is shown');
  await toggle();
  await wait(tab, 5000);
  assert.equal(await game.get('status'), 'paused', 'it pauses');
  assert.equal(await game.element.evaluate((element) => element.start()), true);
  await wait(tab, 5000);
  assert.equal(await game.get('status'), 'paused', "a script's round does not run unseen");
  await toggle();
  await wait(tab, 500);
  assert.equal(await game.get('status'), 'paused', 'it waits for the player');
  await game.press('resume');
  await wait(tab, 1000);
  assert.equal(await game.get('status'), 'playing');
  assert.deepEqual(tab.problems, []);
}

const PANEL = `<main><div id="panel"><section>${tag(`${GAME} autostart`)}</section></div></main>`;

for (const css of [
  '#panel {display:none}',
  '#panel {visibility:hidden}',
  '#panel {opacity:0}',
  '#panel {content-visibility:hidden}',
  '#panel {clip-path:circle(0)}',
  '#panel {clip-path:inset(0 0 100%)}',
  '#panel {height:0;overflow:hidden}',
  '#panel {width:0;overflow:auto}',
  '#panel {transform:scale(0)}',
  '#panel {position:absolute;left:-9999px;width:500px}',
  '#panel {position:fixed;inset:0 0 0 50%;transform:translateX(100%)}',
  '#panel {position:fixed;inset:0;transform:translateY(100%)}',
  '#panel {width:400.4px;overflow:hidden} .shut section {translate:100%}',
  'aside {position:fixed;inset:0;z-index:1;background:#fff}',
]) {
  test(`a class on the root hides it by ${css}`, async () => {
    const head = `<style>.shut ${css}</style><script>document.documentElement.className='shut'</script>`;
    const { tab } = await openGame(tools, `${PANEL}<aside></aside>`, { head: head + SCRIPT });
    const toggle = () => tab.evaluate(() => document.documentElement.classList.toggle('shut'));
    await assertWaitsAndPauses(tab, toggle);
  });
}

test('a next slide that only peeks in is not in view', async () => {
  const style = '#panel {width:400px;overflow:hidden} .shut section {translate:85%}';
  const head = `<style>${style}</style><script>document.documentElement.className='shut'</script>`;
  const { tab, game } = await openGame(tools, PANEL, { head: head + SCRIPT });
  for (const status of ['ready', 'playing', 'paused']) {
    await wait(tab, 1000);
    assert.equal(await game.get('status'), status);
    await tab.evaluate(() => document.documentElement.classList.toggle('shut'));
  }
});

test('a game far taller than the window is in view all the same', async () => {
  const { tab, game } = await openGame(tools, tag(`${GAME} autostart style="height:5000px"`));
  await wait(tab, 500);
  assert.equal(await game.get('status'), 'playing');
});

const inShadow = (html) => `<div id="host"><template shadowrootmode="open">${html}</template>`;

for (const [name, body, toggle] of [
  ['details', `<details id="box">${PANEL}</details>`, 'box.open = !box.open'],
  ['a dialog', `<dialog id="box">${PANEL}</dialog>`, 'box.open ? box.close() : box.showModal()'],
  [
    ':target',
    `<style>#panel:not(:target) {visibility:hidden}</style>${PANEL}`,
    'location.hash = location.hash === "#panel" ? "shut" : "panel"',
  ],
  [
    ':checked, with no event',
    `<style>:not(:checked) + main {opacity:0}</style><input id="box" type="checkbox">${PANEL}`,
    'box.checked = !box.checked',
  ],
  [
    'a slot of another component',
    `${inShadow('<p style="opacity:0"><slot></slot></p>')}${PANEL}</div>`,
    'host.shadowRoot.firstChild.style.opacity ^= 1',
  ],
  [
    'the host of its shadow root',
    `<div id="box" style="opacity:0">${inShadow(PANEL)}</div></div>`,
    'box.style.opacity ^= 1',
  ],
]) {
  test(`it is hidden by ${name}`, async () => {
    const { tab } = await openGame(tools, body);
    await assertWaitsAndPauses(tab, () => tab.evaluate(toggle));
  });
}

test('it is hidden with its frame', async () => {
  const src = tools.site.add(page(PANEL));
  const frame = `<iframe id="box" src="${src}" style="opacity:0;width:500px;height:700px"></iframe>`;
  const { tab } = await openGame(tools, frame);
  const toggle = () => tab.evaluate('box.style.opacity ^= 1');
  await assertWaitsAndPauses(tab, toggle, player(tab.frames()[1]));
});

const SWIPER = `${SCRIPT}<script src="/node_modules/swiper/swiper-bundle.min.js"></script>
  <link rel="stylesheet" href="/node_modules/swiper/swiper-bundle.min.css">`;

function carousel(slides, options) {
  const html = slides.map((slide) => `<div class="swiper-slide">${slide}</div>`).join('');
  return `<div class="swiper" style="width:500.5px;height:690px"><div class="swiper-wrapper">${html}</div></div>
    <script>window.swiper = new Swiper('.swiper', ${JSON.stringify({ speed: 0, ...options })})</script>`;
}

for (const effect of ['slide', 'fade', 'flip']) {
  for (const place of [0, 1]) {
    test(`Swiper's ${effect} effect hides it on the ${place ? 'next' : 'previous'} slide`, async () => {
      const slides = ['An offer'].toSpliced(place, 0, tag(`${GAME} autostart`));
      const body = carousel(slides, { effect, initialSlide: 1 - place });
      const { tab } = await openGame(tools, body, { head: SWIPER });
      await assertWaitsAndPauses(tab, () => tab.evaluate('swiper.slideTo(1 - swiper.activeIndex)'));
    });
  }
}

test('autostart waits on a slide that was in view only while the page was loading', async () => {
  const script = "addEventListener('DOMContentLoaded', () => swiper.slideTo(1), true)";
  const slides = carousel([tag(`${GAME} autostart`), 'An offer']);
  const html = page(`${slides}<script>${script}</script>`, { head: SWIPER });
  let finish;
  const url = tools.site.add((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(html);
    finish = () => response.end();
  });
  const tab = await tools.newTab();
  await stopClock(tab);
  await tab.goto(url, { waitUntil: 'commit' });
  await player(tab).part('start').waitFor();
  await drawn(tab);
  finish();
  await tab.waitForLoadState();
  await assertWaitsAndPauses(tab, () => tab.evaluate('swiper.slideTo(1 - swiper.activeIndex)'));
});

test('autostart waits on a slide that moves away as its carousel is revealed', async () => {
  const slides = carousel([tag(`${GAME} autostart`), 'An offer']);
  const body = `<div id="box" style="opacity:0">${slides}</div>`;
  const { tab } = await openGame(tools, body, { head: SWIPER });
  await drawn(tab);
  await tab.evaluate('box.style.opacity = 1; swiper.slideTo(1)');
  await assertWaitsAndPauses(tab, () => tab.evaluate('swiper.slideTo(1 - swiper.activeIndex)'));
});

test("after a click on a tile, the arrow keys move the cursor and not Swiper's slides", async () => {
  const body = carousel([tag(`${TINY} autostart`), 'An offer'], { keyboard: true });
  const { tab, game } = await openGame(tools, body, { head: SWIPER });
  await game.tile([0, 0]).click();
  await tab.keyboard.press('ArrowRight');
  assert.equal(await game.focused(), await game.tile([0, 1]).getAttribute('aria-label'));
  assert.equal(await tab.evaluate('swiper.activeIndex'), 0);
});

for (const [name, body, script = ''] of [
  ['on a page that has only just added it', '', 'document.body.append(game)'],
  ['below the fold', SPACER, 'document.body.append(game)'],
  [
    'further down a scrolling box',
    `<div id="box" style="height:500px;overflow:auto">${SPACER}</div>`,
    'box.append(game)',
  ],
  [
    'in a panel that opens just after',
    '<div id="box" hidden></div>',
    'box.append(game); setTimeout(() => (box.hidden = false), 150)',
  ],
  [
    'under a see-through layer',
    '<div style="position:fixed;inset:0;z-index:1;background:#0008"></div>',
    'document.body.append(game)',
  ],
  [
    'where it takes no clicks',
    '<div style="position:fixed;inset:0;background:#fff"></div><div id="box" style="position:relative;pointer-events:none"></div>',
    'box.append(game)',
  ],
]) {
  test(`start() plays ${name}`, async () => {
    const { tab, game } = await openGame(tools, body);
    await tab.evaluate(
      `const game = document.createElement('lian-lian-kan'); ${script}; game.start()`,
    );
    await wait(tab, 5000);
    assert.deepEqual([await game.get('status'), await game.get('elapsed')], ['playing', 5]);
  });
}

test('a broken picture is reported when its start screen comes into view', async () => {
  const { tab, game } = await openGame(tools, SPACER + tag('tiles="/missing.png, cat"'));
  await wait(tab, 1000);
  assert.deepEqual(await game.events(), []);
  const warning = tab.waitForEvent('console', (message) => message.type() === 'warning');
  await tab.evaluate(() => scrollTo(0, 2000));
  assert.match((await warning).text(), /missing\.png/);
});

test('a panel that closes pauses the game at once, and is not charged', async () => {
  const { tab, game } = await startGame(tools, `<div id="box">${tag(GAME)}</div>`);
  await wait(tab, 2500);
  await tab.evaluate('box.style.visibility = "hidden"');
  await wait(tab, 5000);
  assert.deepEqual([await game.get('status'), await game.get('elapsed')], ['paused', 2.5]);
});

for (const [name, style, attributes, most] of [
  ['an idle game', 'visibility:hidden', '', 0],
  ['an autostart that is out of view', 'display:none', 'autostart', 0],
  ['an autostart that only a style hides', 'visibility:hidden', 'autostart', 150],
]) {
  test(`${name} sets at most ${most} timers a minute`, async () => {
    const { tab } = await openGame(tools, `<div style="${style}">${tag(attributes)}</div>`);
    await drawn(tab);
    await tab.evaluate(() => {
      const schedule = setTimeout;
      window.timers = 0;
      window.setTimeout = (...args) => (window.timers++, schedule(...args));
    });
    await tab.clock.runFor(60_000);
    assert.ok((await tab.evaluate('timers')) <= most);
  });
}
