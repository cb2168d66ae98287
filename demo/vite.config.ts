import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { readBuilt } from '../integrations/built-files.js';
import { listDownloads, scriptPaths } from './downloads.js';

const SCRIPTS = 'virtual:game-scripts';

/** The maker carries the game's scripts as text, since a page on file:// can fetch nothing. */
const gameScripts: Plugin = {
  name: 'game-scripts',
  resolveId: (id) => (id === SCRIPTS ? `\0${id}` : undefined),
  load(id) {
    if (id !== `\0${SCRIPTS}`) return undefined;
    const scripts = Object.fromEntries(scriptPaths().map((path) => [path, readBuilt(path)]));
    return `export default ${JSON.stringify(scripts)};`;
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
  optimizeDeps: { entries: ['index.html'] },
  // Without "development", Lit does not warn of its development mode.
  resolve: { conditions: ['module', 'browser'] },
  plugins: [gameScripts, downloads],
});
