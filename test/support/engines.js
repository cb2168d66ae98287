// How Puppeteer starts Chromium and Firefox, and WebdriverIO starts WebKit. Playwright drives no
// system's own Firefox or WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHROME_ARGS, chromePath, findOnPath, headlessShell } from '../../scripts/chrome.mjs';

export const LOOPBACK = '127.0.0.1';

function program(names, debianPackage) {
  const path = findOnPath(names);
  if (!path) throw new Error(`Found no ${names[0]} on PATH. Debian has it in ${debianPackage}.`);
  return path;
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that ends when the test run does. */
function startChild(path, args, options) {
  const child = spawn(path, args, { stdio: 'ignore', ...options });
  process.on('exit', () => child.kill());
  child.unref();
  return child;
}

export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: program(['firefox-esr', 'firefox'], 'firefox-esr'),
});

/** Starts WebKit's driver. WebKitGTK has no headless mode, so it gets a virtual display of its own. */
export async function webKitOptions() {
  const driver = program(['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = startChild(
    program(['Xvfb'], 'xvfb'),
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [display] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  xvfb.stdout.unref();
  const port = await freePort();
  startChild(driver, [`--host=${LOOPBACK}`, `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
  });
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`http://${LOOPBACK}:${port}/status`).catch(() => sleep(100))) {
      const capabilities = { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true };
      return { hostname: LOOPBACK, port, capabilities, logLevel: 'error' };
    }
  }
  throw new Error('WebKitWebDriver did not start.');
}

export async function chromiumOptions() {
  const shell = headlessShell();
  const executablePath = shell ?? (await chromePath());
  return { executablePath, headless: shell ? 'shell' : true, args: CHROME_ARGS };
}

/** The entries of `byName` that BROWSERS names, or that of Chromium. */
export function chosenBrowsers(byName) {
  return (process.env.BROWSERS || 'chromium').split(',').map((name) => {
    if (name in byName) return [name, byName[name]];
    throw new Error(`BROWSERS has "${name}"; expected ${Object.keys(byName).join(', ')}.`);
  });
}
