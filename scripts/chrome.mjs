import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const CACHE = fileURLToPath(new URL('../node_modules/.cache/browsers', import.meta.url));

const isRoot = process.getuid?.() === 0;

/** Chrome refuses to run as root inside its sandbox. The rest keep it off the network. */
export const CHROME_ARGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

async function install() {
  const { Browser, getInstalledBrowsers, install, resolveBuildId, detectBrowserPlatform } =
    await import('@puppeteer/browsers');
  const [cached] = await getInstalledBrowsers({ cacheDir: CACHE });
  if (cached) return cached.executablePath;
  console.log('Found no Chrome or Chromium in CHROME_PATH or on PATH, so installing one.');
  if (isRoot && existsSync('/etc/debian_version')) {
    const options = {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    };
    const packages = ['chromium', 'chromium-headless-shell'];
    execFileSync('apt-get', ['update'], options);
    execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
    return findOnPath(NAMES);
  }
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
}

/** Chrome without its windows, where there is one: a test then takes a third less processor time. */
export const headlessShell = () =>
  process.env.CHROME_PATH ? undefined : findOnPath(['chromium-headless-shell']);

/** The path of a Chrome or Chromium, installed first if there is none. */
export async function chromePath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }
  return CHROME_PATH || findOnPath(NAMES) || USUAL_PLACES.find(existsSync) || install();
}
