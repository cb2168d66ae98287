// The server of `npm start`. It serves the maker's source, with the game as it was last built.
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { gameFiles } from '../scripts/build/game-files.ts';

/** An example prints its own script, which Vite would swap for a link to it. */
const keepInlineScripts: Plugin = {
  name: 'keep-inline-scripts',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replaceAll('<script type="module">', '<script type="module" vite-ignore>'),
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  appType: 'mpa',
  publicDir: '../build/downloads',
  server: { host: '127.0.0.1', preTransformRequests: false },
  optimizeDeps: { entries: ['index.html', 'play.html', 'examples/minimal.html'] },
  // Without "development", Lit does not warn of its development mode.
  resolve: { conditions: ['module', 'browser'] },
  plugins: [gameFiles, keepInlineScripts],
});
