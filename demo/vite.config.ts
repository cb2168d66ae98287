// The server of `npm start`. It serves the maker's source, with the game as it was last built.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { gameFiles } from '../scripts/build/game-files.ts';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  appType: 'mpa',
  publicDir: '../build/downloads',
  server: { host: '127.0.0.1', preTransformRequests: false },
  optimizeDeps: { entries: ['index.html', 'play.html', 'examples/minimal.html'] },
  // Without "development", Lit does not warn of its development mode.
  resolve: { conditions: ['module', 'browser'] },
  plugins: [gameFiles],
});
