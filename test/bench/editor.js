// What the editor loads before its first fields, and what a key costs in a list of 1,000 rows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../kit/language/index.js';
import { launch } from '../support/browser.js';
import { page, ROOT, startSite } from '../support/site.js';
import { median } from './median.js';

const MAX_BYTES = 150_000;
const MAX_KEY_MS = 50;
const TYPED = 'the quick brown fox jumps';
const KEY_INTERVAL = 120;
const SETTLE_MS = 1500;
const GAME_FILE = /slim|\/languages\//;

async function open(browser, site, lang, rows) {
  const tiles = [...Array(rows).keys()].map((at) => [`palabra ${at}`, `word ${at}`]);
  const text = JSON.stringify({ lesson: 'on', tiles: JSON.stringify(tiles) });
  const body = `<lian-lian-kan-editor><textarea>${text}</textarea></lian-lian-kan-editor>`;
  const tab = await browser.newPage();
  tab.scripts = [];
  tab.on('request', (request) => tab.scripts.push(new URL(request.url()).pathname));
  await tab.goto(site.add(page(body, { head: '<script src="/dist/editor.js"></script>', lang })));
  await tab.locator('td input').first().waitFor();
  return tab;
}

async function bytesIn(browser, site, lang) {
  const tab = await open(browser, site, lang, 2);
  await tab.close();
  const own = tab.scripts.filter((path) => path.endsWith('.js') && !GAME_FILE.test(path));
  return own.reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, path))).length, 0);
}

/** The main thread's processor time from one key to the next, drawing included. */
async function keyTime(browser, site, rows) {
  const tab = await open(browser, site, 'en', rows);
  const tools = await tab.context().newCDPSession(tab);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { metrics } = await tools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  await tab.locator('td input').first().focus();
  await tab.waitForTimeout(SETTLE_MS);
  const times = [];
  for (const key of TYPED) {
    const before = await spent();
    await tab.keyboard.type(key);
    await tab.waitForTimeout(KEY_INTERVAL);
    times.push((await spent()) - before);
  }
  await tab.close();
  return median(times);
}

export async function measureEditor() {
  const [browser, site] = [await launch(), await startSite()];
  try {
    const sizes = [];
    for (const lang of LANGUAGES) sizes.push(await bytesIn(browser, site, lang));
    const most = Math.max(...sizes);
    const [short, long] = [await keyTime(browser, site, 25), await keyTime(browser, site, 1000)];
    return [
      {
        figure: 'The editor before its first fields, gzipped, in its heaviest language',
        value: `${(most / 1000).toFixed(1)} kB`,
        baseline: `${(sizes[0] / 1000).toFixed(1)} kB in English`,
        target: `at most ${MAX_BYTES / 1000} kB`,
        met: most <= MAX_BYTES,
      },
      {
        figure: 'A key in the editor’s list of 1,000 rows',
        value: `${long.toFixed(0)} ms`,
        baseline: `${short.toFixed(0)} ms with 25 rows`,
        target: `under ${MAX_KEY_MS} ms`,
        met: long < MAX_KEY_MS,
      },
    ];
  } finally {
    await browser.close();
    site.close();
  }
}
