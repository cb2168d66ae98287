// The element's figures, from the built file in Chromium, each beside a baseline from the same run.
import { PLACEHOLDER_CSS } from '../../kit/settings/index.js';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { player } from '../support/player.js';
import { page, ROOT, startSite } from '../support/site.js';
import { measureLoads } from './load.js';
import { measureMatches } from './match.js';
import { median } from './median.js';

const RUNS = 5;
const LONG_TASK_MS = 50;
const PLACEHOLDER = `<style>${PLACEHOLDER_CSS}</style>`;

const ms = (value) => `${value.toFixed(1)} ms`;
const row = (figure, value, baseline, target, met) => ({ figure, value, baseline, target, met });

async function open({ browser, site }, body, head) {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await tab.goto(site.add(page(body, { head })));
  return tab;
}

/** The processor time, in ms, of each task of the main thread that follows from a click. */
async function tasksOf({ browser }, tab, action) {
  await browser.startTracing(tab, { categories: ['toplevel', 'devtools.timeline'] });
  await action();
  await tab.waitForTimeout(800);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const click = traceEvents.find(({ args }) => args?.data?.type === 'click');
  return traceEvents
    .filter(({ tid, ts, dur }) => tid === click.tid && ts + dur > click.ts)
    .filter(({ name }) => name === 'ThreadControllerImpl::RunTask')
    .map(({ tdur = 0 }) => tdur / 1000);
}

async function clickOn(tab, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await tab.mouse.move(x + width / 2, y + height / 2);
  await tab.waitForTimeout(50);
  return () => tab.mouse.down().then(() => tab.mouse.up());
}

/** The longest task of each button, on its first press in a new page. */
async function longestTasks(tools, size) {
  const runs = { start: [], hint: [], shuffle: [] };
  for (let seed = 0; seed < RUNS; seed++) {
    const tab = await open(tools, `<lian-lian-kan ${size} seed="${seed}"></lian-lian-kan>`);
    for (const [name, longest] of Object.entries(runs)) {
      const click = await clickOn(tab, player(tab).part(name));
      longest.push(Math.max(...(await tasksOf(tools, tab, click))));
    }
    await tab.close();
  }
  return Object.entries(runs).map(([name, longest]) => [name, median(longest)]);
}

/** Runs in the page: counts timers, frames and changes to the board over a few seconds. */
async function activityOf(game) {
  const seen = { callbacks: 0, boardChanges: 0 };
  await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
  // An effect clears itself away just after its animations end.
  await new Promise((done) => window.realTimeout.call(window, done, 200));
  const observer = new MutationObserver(({ length }) => (seen.boardChanges += length));
  const board = game.shadowRoot.querySelector('[part~="board"]');
  if (board) observer.observe(board, { subtree: true, childList: true, attributes: true });
  const before = window.callbacks;
  await new Promise((done) => window.realTimeout.call(window, done, 2500));
  observer.disconnect();
  return { ...seen, callbacks: window.callbacks - before };
}

/** Runs in the page, before its scripts. */
function countCallbacksAndShifts() {
  Object.assign(window, { callbacks: 0, shift: 0, realTimeout: setTimeout });
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (run, ...rest) => schedule((time) => (window.callbacks++, run(time)), ...rest);
  }
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift' });
}

/** A page whose script arrives after its first paint. */
async function openWithLateScript(tools, style) {
  const head = `<script>(${countCallbacksAndShifts})()</script>${style}`;
  const tab = await open(tools, '<lian-lian-kan></lian-lian-kan><p>Text below the game</p>', head);
  await tab.waitForTimeout(200);
  await tab.addScriptTag({ url: '/dist/lian-lian-kan.js' });
  await tab.waitForTimeout(200);
  return tab;
}

async function measureRest(tools) {
  const shiftOf = (tab) => tab.evaluate(() => window.shift.toFixed(3));
  const withoutLine = await shiftOf(await openWithLateScript(tools, ''));
  const tab = await openWithLateScript(tools, PLACEHOLDER);
  const onLoad = await shiftOf(tab);
  const { element } = player(tab);
  const after = async (method) => {
    await element.evaluate((game, name) => game[name]?.(), method);
    return element.evaluate(activityOf);
  };
  const [ready, playing] = [await after('none'), await after('start')];
  const idle =
    ready.callbacks + (await after('pause')).callbacks + (await after('giveUp')).callbacks;
  const shift = await shiftOf(tab);
  const { callbacks, boardChanges } = playing;
  return [
    row(
      'Timers and frames when ready, paused or lost',
      `${idle}`,
      `${callbacks} in play`,
      '0',
      !idle,
    ),
    row(
      'Board changes as the clock runs',
      `${boardChanges}`,
      `${callbacks} ticks`,
      '0',
      !boardChanges,
    ),
    row('Layout shift on load, with the CSS line', onLoad, `${withoutLine} without`, '0', !+onLoad),
    row('Layout shift between states', shift, `${onLoad} before`, '0', !+shift),
  ];
}

/** Runs in the page: the time from setting `levels` to the painted map. */
async function timeToMap(game, count) {
  const world = (at) => ({ name: `World ${Math.floor(at / 10) + 1}`, background: '#b98d62' });
  const own = [...Array(count).keys()].map((at) => ({ name: `Stop ${at + 1}`, world: world(at) }));
  const start = performance.now();
  game.levels = count ? own : 'adventure';
  await null;
  await game.updateComplete;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

async function measureMaps(tools) {
  const times = { 0: [], 1000: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [count, list] of Object.entries(times)) {
      const tab = await open(tools, '<lian-lian-kan></lian-lian-kan>');
      await tab.waitForTimeout(300);
      list.push(await player(tab).element.evaluate(timeToMap, Number(count)));
      await tab.close();
    }
  }
  const [ours, own] = Object.values(times).map(median);
  return row(
    'Opening a map of 1,000 levels',
    ms(own),
    `${ms(ours)} for the adventure`,
    'no slower',
    own <= ours,
  );
}

function measureSize(figure, path, most) {
  const file = readFileSync(`${ROOT}/dist/${path}`);
  const { length } = gzipSync(file);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  return row(
    figure,
    kB(length),
    `${kB(file.length)} plain`,
    most && `at most ${most} kB`,
    length <= 1000 * most,
  );
}

async function withTools(measure) {
  const tools = { browser: await launch(), site: await startSite() };
  try {
    return await measure(tools);
  } finally {
    await tools.browser.close();
    tools.site.close();
  }
}

export function measureMatchesOf(file = `${ROOT}/dist/lian-lian-kan.js`) {
  return withTools((tools) => {
    const address = tools.site.add(readFileSync(file), { path: '/other.js' });
    return measureMatches(tools, `<script src="${address}"></script>`);
  });
}

/** The slim file against the full one, or both against any other one-tag file. */
export function measureLoadsAgainst(file) {
  const scripts = {
    'the slim file': readFileSync(`${ROOT}/dist/lian-lian-kan.slim.js`),
    'the full file': readFileSync(`${ROOT}/dist/lian-lian-kan.js`),
    ...(file && { 'the other file': readFileSync(file) }),
  };
  return withTools((tools) => measureLoads(tools, scripts));
}

export function measurePage() {
  return withTools(async (tools) => {
    const matches = await measureMatches(tools);
    const small = new Map(await longestTasks(tools, ''));
    const longest = await longestTasks(tools, 'rows="16" columns="30" tile-set="pets"');
    return [
      measureSize('The slim file, gzipped', 'lian-lian-kan.slim.js', 118),
      measureSize('The full file, gzipped', 'lian-lian-kan.js'),
      ...matches,
      ...longest.map(([name, time]) =>
        row(
          `Longest task of ${name} on 16×30`,
          ms(time),
          `${ms(small.get(name))} on 8×9`,
          `under ${LONG_TASK_MS} ms`,
          time < LONG_TASK_MS,
        ),
      ),
      await measureMaps(tools),
      ...(await measureRest(tools)),
    ];
  });
}
