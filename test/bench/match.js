// What a match costs the main thread, beside a bare page that does the least that a game could.
import { player } from '../support/player.js';
import { page } from '../support/site.js';

const MATCHES = 15;
/** Longer than any animation of a match. */
const WHOLE_MS = 1000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const newTab = (browser) => browser.newPage({ viewport: { width: 1280, height: 800 } });

async function openGame({ browser, site }, attributes, head) {
  const tab = await newTab(browser);
  const tag = `<lian-lian-kan ${attributes} seed="1" time-limit="0"></lian-lian-kan>`;
  await tab.goto(site.add(page(tag, { head })));
  const game = player(tab);
  await game.press('start');
  return { tab, tile: game.tile, moves: await game.solution() };
}

/** Runs in the bare page: every second click hides two tiles and shows a line between them. */
function playBare() {
  let first;
  document.querySelector('main').onclick = ({ target }) => {
    const tile = target.closest('div');
    if (!first) return void (first = tile);
    const ends = [first, tile].map(({ dataset }) => [
      dataset.column * 60 + 30,
      dataset.row * 60 + 30,
    ]);
    first.style.visibility = tile.style.visibility = 'hidden';
    document.querySelector('polyline').setAttribute('points', ends.join(' '));
    first = undefined;
  };
}

/** The pictures and the moves are those of a real game. */
async function openBare({ browser, site }, { tab: model, moves }) {
  const tiles = await model
    .locator('[part~="tile"]')
    .evaluateAll((all) =>
      all.map(
        ({ dataset: { row, column }, innerHTML }) =>
          `<div data-row="${row}" data-column="${column}">${innerHTML}</div>`,
      ),
    );
  const head = `<style>main{display:grid;grid:auto-flow 60px/repeat(9,60px)}
    div{margin:1px;padding:6px;border-radius:10px;background:wheat}
    body>svg{position:absolute;top:8px;overflow:visible;stroke:red;pointer-events:none}</style>`;
  const body = `<main>${tiles.join('')}</main><svg><polyline/></svg><script>(${playBare})()</script>`;
  const tab = await newTab(browser);
  await tab.goto(site.add(page(body, { head })));
  const tile = ([row, column]) => tab.locator(`[data-row="${row}"][data-column="${column}"]`);
  return { tab, tile, moves };
}

/** The main thread's processor time in ms from the press, to the first paint and in all. */
function costsIn(traceEvents) {
  const [press, click] = ['pointerdown', 'click'].map((type) =>
    traceEvents.find(({ args }) => args?.data?.type === type),
  );
  const later = traceEvents.filter(({ tid, ts, dur }) => tid === click.tid && ts + dur > press.ts);
  const paint = later.find(({ name, ts }) => name === 'Paint' && ts > click.ts);
  const until = (end) =>
    later
      .filter(({ name, ts }) => name === 'ThreadControllerImpl::RunTask' && ts <= end)
      .reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  return { painted: until(paint.ts), whole: until(Infinity) };
}

async function traceMatch(browser, { tab, tile, moves }, turn) {
  const [first, second] = moves[turn];
  await tile(first).click();
  await tile(second).hover();
  await tab.waitForTimeout(200);
  await browser.startTracing(tab, { categories: ['toplevel', 'devtools.timeline'] });
  await Promise.all([tab.mouse.down(), tab.mouse.up()]);
  await new Promise((done) => setTimeout(done, WHOLE_MS));
  return costsIn(JSON.parse(await browser.stopTracing()).traceEvents);
}

/** The pages take turns, so that a busy machine slows them alike. `head` loads another build. */
export async function measureMatches(tools, head) {
  const usualGame = await openGame(tools, '', head);
  const pages = [
    await openBare(tools, usualGame),
    usualGame,
    await openGame(tools, 'rows="27" columns="27"', head),
    await openGame(tools, 'rows="10" columns="14" gravity="in"', head),
  ];
  const costs = pages.map(() => []);
  for (let turn = 0; turn < MATCHES; turn++) {
    for (const [index, each] of pages.entries()) {
      costs[index].push(await traceMatch(tools.browser, each, turn));
    }
  }
  for (const { tab } of pages) await tab.close();
  const [bare, usual, large, sliding] = costs;
  const row = (figure, subject, baseline, most, name = 'painted') => {
    const [time, base] = [subject, baseline].map((all) => median(all.map((cost) => cost[name])));
    return {
      figure,
      value: `${time.toFixed(1)} ms, ${(time / base).toFixed(1)}×`,
      baseline: `${base.toFixed(1)} ms on ${baseline === bare ? 'the bare page' : '8×9'}`,
      target: `at most ${most}×`,
      met: time <= most * base,
    };
  };
  return [
    row('A match on 8×9, press to painted', usual, bare, 2),
    row('A match on 27×27', large, usual, 1.5),
    row('A match on 10×14 with `in` gravity', sliding, usual, 1.5),
    row('A match on 8×9 with its whole animation', usual, bare, 10, 'whole'),
  ];
}
