// Writes the maker, the examples and the downloads as a static site.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { listDownloads } from '../demo/downloads.js';
import config from '../demo/vite.config.js';

const FOLDER = resolve('build/site');
const COPIED = ['examples', 'skins', 'maker/styles', 'icon.svg', 'site.css'];

/** package.json lists only the game's side effects, but the maker's files define elements too. */
const keepElements = {
  name: 'keep-elements',
  transform: (code, id) => (id.includes('/demo/maker/') ? { code, moduleSideEffects: true } : null),
};

function write(path, content) {
  mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
  writeFileSync(join(FOLDER, path), content);
}

// Browsers load no modules from file://, so the maker becomes one classic script.
await build({
  ...config,
  configFile: false,
  plugins: [...config.plugins, keepElements],
  logLevel: 'warn',
  build: {
    outDir: FOLDER,
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'maker/LICENSES.md' },
    lib: {
      entry: 'maker/main.ts',
      name: 'maker',
      formats: ['iife'],
      fileName: () => 'maker/main.js',
    },
  },
});
const page = readFileSync('demo/index.html', 'utf8');
write('index.html', page.replace('type="module" src="maker/main.ts"', 'defer src="maker/main.js"'));

for (const name of COPIED) cpSync(join('demo', name), join(FOLDER, name), { recursive: true });
for (const [path, { make }] of listDownloads()) write(path, make());

console.log('Wrote build/site');
