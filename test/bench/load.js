// What it costs to reach a first painted board of 80 tiles, for any one-tag files in one run.
import { gzipSync } from 'node:zlib';
import { page } from '../support/site.js';
import { median } from './median.js';

const LOADS = 21;
const SLOW_LOADS = 5;
export const SLOW_NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const SLOWDOWN = 4;
export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 };

/** Runs in the page: marks the moment at which the board has been dealt, and waits for its paint. */
function awaitBoard() {
  window.painted = new Promise((done) => {
    addEventListener('statechange', () => {
      console.timeStamp('dealt');
      requestAnimationFrame(() => requestAnimationFrame(done));
    });
  });
}

export function costsIn(events) {
  const dealt = events.find(({ args }) => args?.data?.message === 'dealt');
  const own = events.filter(({ pid, tid }) => pid === dealt.pid && tid === dealt.tid);
  const script = own.find(
    ({ name, args }) => name === 'EvaluateScript' && args.data.url.endsWith('.js'),
  );
  const paint = own.find(({ name, ts }) => name === 'Paint' && ts > dealt.ts);
  const opened = events.findLast(({ name, ts }) => name === 'navigationStart' && ts < script.ts);
  const tasks = own.filter(
    ({ name, ts, dur }) =>
      name === 'ThreadControllerImpl::RunTask' && ts + dur > script.ts && ts <= paint.ts,
  );
  return {
    processor: tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0),
    wait: (paint.ts + paint.dur - opened.ts) / 1000,
  };
}

/** Each load is a new visitor's, with nothing cached. */
export async function traceLoad(browser, address, { isSlow, categories = [] } = {}) {
  const tab = await browser.newPage(PHONE);
  await tab.addInitScript(awaitBoard);
  if (isSlow) {
    const tools = await tab.context().newCDPSession(tab);
    await tools.send('Network.enable');
    await tools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_NETWORK });
    await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }
  await browser.startTracing(tab, {
    categories: ['toplevel', 'devtools.timeline', 'blink.user_timing', ...categories],
  });
  await tab.goto(address);
  await tab.evaluate(() => window.painted);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await tab.close();
  return traceEvents;
}

export function pageWith(site, script, name) {
  const headers = { 'content-encoding': 'gzip' };
  const source = site.add(gzipSync(script), { path: `/${name}.js`, headers });
  const tag = '<lian-lian-kan rows="10" columns="8" autostart></lian-lian-kan>';
  return site.add(page(tag, { head: `<script src="${source}"></script>` }));
}

/** `scripts` are by name, and the last is the baseline. They take turns, so that load slows them alike. */
export async function measureLoads({ browser, site }, scripts) {
  const names = Object.keys(scripts);
  const addresses = names.map((name, at) => pageWith(site, scripts[name], `load-${at}`));
  const medians = async (loads, isSlow, cost) => {
    const costs = names.map(() => []);
    for (let load = 0; load < loads; load++) {
      for (const [at, address] of addresses.entries())
        costs[at].push(costsIn(await traceLoad(browser, address, { isSlow }))[cost]);
    }
    return costs.map(median);
  };
  const rows = (figure, times) =>
    times.slice(0, -1).map((time, at) => ({
      figure: `${figure}, from ${names[at]}`,
      value: `${time.toFixed(0)} ms, ${(time / times.at(-1)).toFixed(2)}×`,
      baseline: `${times.at(-1).toFixed(0)} ms from ${names.at(-1)}`,
    }));
  return [
    ...rows('Processor time to a first board', await medians(LOADS, false, 'processor')),
    ...rows('A first board on a slow phone', await medians(SLOW_LOADS, true, 'wait')),
  ];
}
