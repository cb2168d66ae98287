import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROME_ARGS, chromePath, headlessShell } from '../../scripts/chrome.mjs';
import { page, startSite } from './site.js';

const UNWANTED_FEATURES = [
  // These load pages of their own in every window, which doubles the cost of a test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats what keeps Chrome steady and off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding',
  'SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

export async function launch(args = [], executablePath) {
  return chromium.launch({
    executablePath: executablePath ?? (await chromePath()),
    args: [...CHROME_ARGS, `--disable-features=${UNWANTED_FEATURES}`, ...args],
  });
}

/** Runs in the page: keeps every event of the element in `window.events`. */
function recordEvents() {
  window.events = [];
  const types = 'score win lose mismatch pick complete powerup statechange configerror beforestart';
  for (const type of types.split(' ')) {
    addEventListener(
      type,
      ({ detail }) => window.events.push({ type, ...(type !== 'beforestart' && detail) }),
      true,
    );
  }
}

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** From now on, time passes only by `tab.clock.runFor`. */
export async function stopClock(tab, time = '2030-03-05T12:00:00Z') {
  await tab.clock.install({ time: new Date(time) - 3_600_000 });
  await tab.clock.pauseAt(time);
}

/** Waits until the browser has drawn and told its observers. A stopped clock does not hold it up. */
export async function drawn(scope) {
  await scope.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) {
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
      await scheduler.postTask(() => {}, { priority: 'background' });
    }
  });
}

/** One browser and one site for a test file. Each test's visitors leave when it ends. */
export function useBrowser(args) {
  const contexts = [];
  const tools = {
    /** A new visitor's tab. Its `problems` are the errors and warnings of the console. */
    async newTab(options, context) {
      context ??= await tools.browser.newContext({
        viewport: { width: 1280, height: 800 },
        ...options,
      });
      contexts.push(context);
      const tab = await context.newPage();
      tab.setDefaultTimeout(20_000);
      tab.problems = [];
      tab.on('pageerror', (error) => tab.problems.push(String(error)));
      tab.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) tab.problems.push(message.text());
      });
      await tab.addInitScript(recordEvents);
      return tab;
    },
    /** Opens a plain page that holds `body` and the built file. */
    async open(body, options) {
      const tab = await tools.newTab(options);
      await tab.goto(tools.site.add(page(body)));
      return tab;
    },
    /** Opens a whole page with its clock stopped. Other options are the visitor's. */
    async visit(html, { headers, time, ...options } = {}) {
      const tab = await tools.newTab(options);
      await stopClock(tab, time);
      await tab.goto(tools.site.add(html, { headers }));
      return tab;
    },
  };
  before(async () => {
    tools.browser = await launch(args, headlessShell());
    tools.site = await startSite();
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  after(async () => {
    await tools.browser?.close();
    tools.site?.close();
  });
  return tools;
}
