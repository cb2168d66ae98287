// All that is built, one line a file. Each stage reads what those before it wrote.
// `vite build --mode dist` stops after the npm package.
import { defineConfig } from 'vite';
import { writeAssets, writeDownloads } from './scripts/build/downloads.ts';
import { gameFiles } from './scripts/build/game-files.ts';
import { clear, mainScript, modules, part, script, type Output } from './scripts/build/outputs.ts';
import { EDITOR_PARTS, minifyTemplates, partsBeside } from './scripts/build/plugins.ts';
import { arcadeFiles, siteScripts, writePages } from './scripts/build/site.ts';
import { PACK_LANGUAGES } from './src/i18n/languages.ts';

const DIST = [
  modules('dist', {
    index: 'src/index.ts',
    engine: 'src/engine/index.ts',
    prize: 'kit/entries/prize.ts',
  }),
  // Apart from the element's modules, so that neither loads a byte of the other.
  modules('dist/kit', { settings: 'kit/entries/settings.ts', lists: 'kit/entries/lists.ts' }),
  mainScript(
    'dist/lian-lian-kan.js',
    'src/one-tag.ts',
    "definedElement && !definedElement[Symbol.for('lian-lian-kan.slim')]",
  ),
  mainScript('dist/lian-lian-kan.slim.js', 'src/slim.ts', 'definedElement'),
  script('dist/loader.js', 'src/loader.ts'),
  modules('dist/editor-module', { index: 'editor/entries/module.ts' }),
  mainScript(
    'dist/editor.js',
    'editor/entries/script.ts',
    'definedElement',
    'lian-lian-kan-editor',
  ),
  ...Object.entries(EDITOR_PARTS).map(([name, [, entry]]) => part(`dist/editor/${name}.js`, entry)),
  script('dist/tile-sets/mahjong.js', 'src/packs/mahjong/index.ts'),
  ...PACK_LANGUAGES.map((tag) =>
    script(`dist/languages/${tag}.js`, `src/packs/languages/${tag.toLowerCase()}.ts`),
  ),
];

/** What goes into the maker's exports and into the plugin. */
const PARTS = [
  script('build/parts/runtime.js', 'demo/published/runtime.ts', 'runtime'),
  script('build/parts/wordpress/editor.js', 'integrations/wordpress/editor/index.ts'),
];

const SITE = [
  script('build/site/published/play.js', 'demo/published/play.ts'),
  ...siteScripts({ maker: 'demo/maker/main.ts', language: 'demo/language/main.ts' }),
];

const WORKER = [script('build/site/examples/arcade-worker.js', 'demo/arcade-worker.ts')];

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // Every output is a library: Vite adds no code of its own to it.
  build: { lib: { entry: {} } },
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [minifyTemplates, partsBeside, gameFiles, arcadeFiles],
  environments: Object.fromEntries(
    [...DIST, ...PARTS, ...SITE, ...WORKER].map(({ name, options }) => [name, options]),
  ),
  builder: {
    sharedConfigBuild: true,
    async buildApp(builder) {
      const build = (outputs: Output[]) =>
        Promise.all(outputs.map(({ name }) => builder.build(builder.environments[name])));

      clear('dist');
      await build(DIST);
      writeAssets();
      if (builder.config.mode === 'dist') return;

      clear('build/parts', 'build/django', 'build/downloads', 'build/site');
      await build(PARTS);
      writeDownloads();
      await build(SITE);
      writePages();
      await build(WORKER);
    },
  },
});
