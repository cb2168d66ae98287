import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import { readBuilt } from '../integrations/built-files.js';
import { ALL_FILES } from '../kit/settings/index.js';
import { bundleRuntime, listDownloads } from './downloads.js';

const GAME_FILES = 'virtual:game-files';

/** The maker imports the game's files as texts, since a page on file:// can fetch nothing. */
const gameFiles: Plugin = {
  name: 'game-files',
  resolveId: (id) => (id.startsWith(GAME_FILES) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${GAME_FILES}`)) return undefined;
    const [, path] = /\/(.+)\.text$/.exec(id) ?? [];
    if (path) return `export default ${JSON.stringify(readBuilt(path))};`;
    const files = ALL_FILES.map((path) => `'${path}': () => import('${GAME_FILES}/${path}.text')`);
    const events = manifest.modules[0].declarations[0].events.map(({ name }) => name);
    return `export const files = {${files}};
      export const events = ${JSON.stringify(events)};
      export const runtime = ${JSON.stringify(bundleRuntime())};`;
  },
};

const downloads: Plugin = {
  name: 'downloads',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      const download = listDownloads().get(url.slice(1).split('?')[0]);
      if (!download) return next();
      const body = download.make();
      response.writeHead(200, { 'content-type': download.type }).end(body);
    });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  appType: 'mpa',
  publicDir: false,
  server: { host: '127.0.0.1', preTransformRequests: false },
  optimizeDeps: { entries: ['index.html', 'play.html', 'examples/minimal.html'] },
  // Without "development", Lit does not warn of its development mode.
  resolve: { conditions: ['module', 'browser'] },
  plugins: [gameFiles, downloads],
});
