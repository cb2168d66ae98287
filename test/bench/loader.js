// What a game costs its page through the loader: far below the fold, and in view on a slow phone.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { page, startSite } from '../support/site.js';
import { costsIn, PHONE, SLOW_NETWORK, traceLoad } from './load.js';
import { median } from './median.js';

const LOADS = 21;
const SLOW_LOADS = 5;
const SETTLE_MS = 400;
const MAX_BYTES = 2500;
const FILES = ['loader.js', 'lian-lian-kan.slim.js', 'languages/es.js'];
const ARTICLE = '<p>A line of the page that the visitor came to read.</p>'.repeat(100);

const zipped = (file) => gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url)));
const scripts = (...files) => files.map((file) => `<script src="/z/${file}"></script>`).join('');
const game = (more = '') => `<lian-lian-kan rows="10" columns="8" ${more}></lian-lian-kan>`;

function watchShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

/** The main thread's processor time and the scripts' bytes, until the page has settled. */
async function visit(browser, address) {
  const tab = await browser.newPage(PHONE);
  const tools = await tab.context().newCDPSession(tab);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await tab.goto(address);
  await tab.waitForTimeout(SETTLE_MS);
  const { metrics } = await tools.send('Performance.getMetrics');
  const bytes = await tab.evaluate(() =>
    performance.getEntriesByType('resource').reduce((sum, file) => sum + file.encodedBodySize, 0),
  );
  await tab.close();
  return { bytes, time: 1000 * metrics.find(({ name }) => name === 'TaskDuration').value };
}

/** From the top of the page until the game is drawn, with what follows it in view. */
async function shiftOf(browser, address) {
  const tab = await browser.newPage(PHONE);
  await tab.addInitScript(watchShifts);
  await tab.goto(address);
  await tab.locator('footer').scrollIntoViewIfNeeded();
  await tab.locator('[part~=start]').first().waitFor();
  await tab.waitForTimeout(SETTLE_MS);
  const shift = await tab.evaluate(() => window.shift);
  await tab.close();
  return shift;
}

/** The pages take turns, so that load slows them alike. */
async function medians(loads, addresses, measure) {
  const results = addresses.map(() => []);
  for (let load = 0; load < loads; load++) {
    for (const [at, address] of addresses.entries()) results[at].push(await measure(address));
  }
  return results.map(median);
}

export async function measureLoader() {
  const [browser, site] = [await launch(), await startSite()];
  try {
    const headers = { 'content-encoding': 'gzip' };
    for (const file of FILES) site.add(zipped(file), { path: `/z/${file}`, headers });
    const [loader, slim, spanish] = FILES;
    const below = (head, tag) => site.add(page(`${ARTICLE}${tag}<footer>End</footer>`, { head }));
    const far = [below('', ''), below(scripts(loader), game()), below(scripts(slim), game())];
    const near = [scripts(loader), scripts(spanish, slim)].map((head) =>
      site.add(page(game('autostart'), { head, lang: 'es' })),
    );

    const { bytes } = await visit(browser, far[1]);
    const shift = await shiftOf(browser, far[1]);
    const timeOf = async (address) => (await visit(browser, address)).time;
    const [bare, ...times] = await medians(LOADS, far, timeOf);
    const [added, addedAtOnce] = times.map((time) => time - bare);
    const waitOf = async (address) =>
      costsIn(await traceLoad(browser, address, { isSlow: true })).wait;
    const [wait, waitByHand] = await medians(SLOW_LOADS, near, waitOf);
    return [
      {
        figure: 'A game far below the fold: bytes, with the loader',
        value: `${bytes} B`,
        baseline: `${zipped(slim).length} B with the slim file`,
        target: `under ${MAX_BYTES} B`,
        met: bytes < MAX_BYTES,
      },
      {
        figure: 'Its added main-thread time',
        value: `${added.toFixed(1)} ms, ${(added / addedAtOnce).toFixed(2)}×`,
        baseline: `${addedAtOnce.toFixed(0)} ms with the slim file; the page alone takes ${bare.toFixed(0)} ms`,
        target: 'at most 0.1×',
        met: added <= addedAtOnce / 10,
      },
      { figure: 'Its layout shift', value: shift.toFixed(3), target: '0', met: shift === 0 },
      {
        figure: 'A first board in Spanish on a slow phone, with the loader',
        value: `${wait.toFixed(0)} ms`,
        baseline: `${waitByHand.toFixed(0)} ms with the files listed by hand`,
        target: `at most ${SLOW_NETWORK.latency} ms later`,
        met: wait - waitByHand <= SLOW_NETWORK.latency,
      },
    ];
  } finally {
    await browser.close();
    site.close();
  }
}
