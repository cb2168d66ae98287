// Component tests run in Chromium. BROWSERS=chromium,firefox,webkit picks others.
// They test the source, or with ONE_TAG=1 the built one-tag file.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  chosenBrowsers,
  chromiumOptions,
  firefoxOptions,
  LOOPBACK,
  webKitOptions,
} from './test/support/engines.js';

const LAUNCHERS = {
  chromium: async () => chromeLauncher({ launchOptions: await chromiumOptions() }),
  firefox: () =>
    Object.assign(chromeLauncher({ launchOptions: firefoxOptions() }), { name: 'Firefox' }),
  async webkit() {
    const { webdriverLauncher } = await import('@web/test-runner-webdriver');
    return webdriverLauncher(await webKitOptions());
  },
};

/** Serves `/pictures/NAME.svg`. Any other address there fails to load. */
function pictures(context, next) {
  if (!context.path.startsWith('/pictures/')) return next();
  context.type = 'svg';
  context.body = context.path.endsWith('.svg')
    ? '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"/>'
    : 'not a picture';
}

function oneTagFile(context, next) {
  if (context.path === '/src/index.ts') context.url = '/dist/lian-lian-kan.js';
  return next();
}

export default {
  files: 'test/element/*.test.js',
  hostname: LOOPBACK,
  browsers: await Promise.all(chosenBrowsers(LAUNCHERS).map(([, launcher]) => launcher())),
  // A page that is not in front counts as hidden, and the game would pause.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  middleware: process.env.ONE_TAG ? [pictures, oneTagFile] : [pictures],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
};
