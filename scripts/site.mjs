// Writes the maker, the page that links open, the examples and the downloads as a static site.
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { listDownloads } from '../demo/downloads.js';
import config from '../demo/vite.config.js';
import { makeArcadeOffline } from './offline.mjs';
import { LANGUAGES } from '../kit/language/index.js';
import { asSystemModules, loaderOf } from './classic-scripts.mjs';

const FOLDER = resolve('build/site');
const COPIED = ['examples', 'maker/styles', 'published/play.css', 'icon.svg', 'site.css'];
const EXAMPLES = readdirSync('demo/examples').filter((name) => name.endsWith('.html'));
const PAGES = ['index.html', 'play.html', ...EXAMPLES.map((name) => `examples/${name}`)];
/** The folders whose `main.ts` loads the rest of its code as it is needed. */
const SPLIT = ['maker', 'language'];

/** package.json lists only the game's side effects, but the site's files define elements too. */
const keepElements = {
  name: 'keep-elements',
  transform: (code, id) => (id.includes('/demo/maker/') ? { code, moduleSideEffects: true } : null),
};

function write(path, content) {
  mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
  writeFileSync(join(FOLDER, path), content);
}

function bundle(folder, lib, ...plugins) {
  return build({
    ...config,
    configFile: false,
    plugins: [...config.plugins, ...plugins],
    logLevel: 'warn',
    build: {
      outDir: join(FOLDER, folder),
      emptyOutDir: false,
      reportCompressedSize: false,
      license: { fileName: 'LICENSES.md' },
      lib,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        external: ['node:zlib', 'fs/promises'],
        output: { minify: true },
      },
    },
  });
}

rmSync(FOLDER, { recursive: true, force: true });

const entry = Object.fromEntries(SPLIT.map((name) => [name, `${name}/main.ts`]));
const fileName = (_, name) => `${name}-[hash].js`;
const [{ output }] = await bundle(
  'scripts',
  { entry, formats: ['es'], fileName },
  keepElements,
  asSystemModules,
);
for (const { name, fileName } of output.filter(({ isEntry }) => isEntry)) {
  write(`${name}/main.js`, loaderOf(`../scripts/${fileName}`));
}

/** The path of a script, and of all that it may load. */
function scriptsOf(file) {
  const { imports, dynamicImports } = output.find(({ fileName }) => fileName === file);
  return [`scripts/${file}`, ...[...imports, ...dynamicImports].flatMap(scriptsOf)];
}

const licence = readFileSync('node_modules/systemjs/LICENSE', 'utf8');
appendFileSync(join(FOLDER, 'scripts/LICENSES.md'), `\n## systemjs\n\n${licence}`);

await bundle('published', {
  entry: 'published/play.ts',
  name: 'play',
  formats: ['iife'],
  fileName: () => 'play.js',
});

for (const name of COPIED) cpSync(join('demo', name), join(FOLDER, name), { recursive: true });
for (const page of PAGES) {
  const html = readFileSync(join('demo', page), 'utf8');
  write(page, html.replace(/type="module" src="([\w./]+)\.ts"/, 'defer src="$1.js"'));
}
for (const [path, { make }] of listDownloads()) write(path, make());
await makeArcadeOffline(FOLDER, [
  ...scriptsOf(output.find(({ name }) => name === 'language').fileName),
  ...LANGUAGES.slice(1).map((tag) => `languages/${tag}.js`),
]);

console.log('Wrote build/site');
