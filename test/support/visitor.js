// A person at one of the three browsers, who finds things by their text, and clicks and types for real.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOptions, firefoxOptions, webKitOptions } from './engines.js';

const PATIENCE_MS = 30_000;

async function byPuppeteer(options) {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({ ...options, defaultViewport: { width: 1280, height: 800 } });
  const tab = await browser.newPage();
  return {
    goto: (address) => tab.goto(address),
    evaluate: (expression) => tab.evaluate(expression),
    clickAt: (x, y) => tab.mouse.click(x, y),
    async type(text) {
      for (const key of text) await tab.keyboard.press(key === '\n' ? 'Enter' : key);
    },
    close: () => browser.close(),
  };
}

async function byWebDriver(options) {
  const { Key, remote } = await import('webdriverio');
  const browser = await remote(options);
  await browser.setWindowSize(1280, 900);
  return {
    goto: (address) => browser.url(address),
    evaluate: (expression) => browser.execute(`return ${expression}`),
    clickAt: (x, y) => browser.action('pointer').move({ x, y }).down().up().perform(true),
    async type(text) {
      const keys = browser.action('key');
      for (const key of text.replaceAll('\n', Key.Enter)) keys.down(key).up(key);
      await keys.perform(true);
    },
    close: () => browser.deleteSession(),
  };
}

export const DRIVERS = {
  chromium: async () => byPuppeteer(await chromiumOptions()),
  firefox: () => byPuppeteer(firefoxOptions()),
  webkit: async () => byWebDriver(await webKitOptions()),
};

/** Runs in the page: the last element in sight that matches, in shadow trees too. */
function find(selector, text) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : each,
    );
  const textsOf = (each) =>
    [each, ...(each.labels ?? [])].flatMap((one) => [one.ariaLabel, one.innerText?.trim()]);
  return within(document).findLast(
    (each) =>
      each.matches(selector) &&
      each.getClientRects().length > 0 &&
      (!text || textsOf(each).some((own) => own?.split('\n')[0] === text)),
  );
}

/** Runs in the page: the middle of an element, if it stands still and a click there would reach it. */
function aimAt(element) {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const box = element.getBoundingClientRect();
  const zoomOf = (node) =>
    node
      ? getComputedStyle(node).zoom *
        zoomOf(node.assignedSlot ?? node.parentElement ?? node.getRootNode().host)
      : 1;
  // WebKit gives a zoomed element's box in that element's own pixels.
  const scale = 'currentCSSZoom' in element ? 1 : zoomOf(element) || 1;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map((n) => Math.round(n * scale));
  const isStill = String(element.lastAim) === String([x, y]);
  element.lastAim = [x, y];
  return isStill && element.contains(element.getRootNode().elementFromPoint(x, y)) && [x, y];
}

export function visitor(driver) {
  const self = {
    goto: driver.goto,
    /** Waits until `read`, which runs in the page, gives something for that element. */
    async read(selector, text, read) {
      const found = `(${find})(...${JSON.stringify([selector, text ?? ''])})`;
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const value = await driver.evaluate(`((it) => it && (${read})(it))(${found})`);
        if (value) return value;
      }
      throw new Error(`Waited in vain for ${selector} ${text ?? ''} to give ${read}`);
    },
    async click(selector, text) {
      await driver.clickAt(...(await self.read(selector, text, aimAt)));
    },
    press: (text) => self.click('button', text),
    async fill(label, text) {
      await self.click('input, textarea', label);
      await driver.type(text);
    },
    valueOf: (label) => self.read('input, textarea', label, (field) => field.value),
  };
  return self;
}
