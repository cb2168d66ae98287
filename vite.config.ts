import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { minifyTemplateLiterals } from 'rollup-plugin-minify-template-literals';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { PACK_LANGUAGES } from './src/i18n/languages.ts';

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Owners copy a script alone, so it carries the licences of what is in it, by title in NOTICE. */
function licences(titles: string[]): string {
  const { name, version } = JSON.parse(read('package.json'));
  const sections = read('NOTICE').split('\n\n\n');
  const notices = titles.map((title) => {
    const section = sections.find((text) => text.startsWith(title));
    if (!section) throw new Error(`NOTICE has no section on ${title}.`);
    return section.trim();
  });
  // A pack is used with the main script, which has our own licence in full.
  const own = titles.includes('Lit') ? read('LICENSE').trim() : 'MIT License';
  return `/*! ${[`${name} ${version}\n${own}`, ...notices].join('\n\n\n')}\n*/`;
}

/** A common page optimiser strips the spaces from template literals, so none may be left. */
const lowerTemplateLiterals: Plugin = {
  name: 'lower-template-literals',
  async renderChunk(chunk) {
    const { code } = await transform(chunk, { supported: { 'template-literal': false } });
    // The helpers that this adds must not become global.
    return `(function () {${code}})();`;
  },
};

const minifyTemplates = minifyTemplateLiterals({
  include: 'src/views/**',
  // Its CSS is a fragment, which the minifier cannot parse.
  exclude: 'src/views/theme.ts',
  failOnError: true,
}) as Plugin;

/** A classic script, which must survive whatever a page does to it. */
function script(entry: string, file: string, notices: string[], intro = ''): EnvironmentOptions {
  return {
    consumer: 'client',
    // Lit's development build stays out, whatever NODE_ENV is.
    resolve: { conditions: ['browser'] },
    build: {
      emptyOutDir: false,
      lib: { entry, formats: ['iife'], name: 'unused', fileName: () => file },
      minify: 'terser',
      terserOptions: {
        compress: { passes: 2 },
        // ASCII reads the same on a page in GBK or Shift_JIS. The `;` ends a script joined in front.
        format: { ascii_only: true, comments: false, preamble: `;${licences(notices)}` },
      },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { intro, strict: true, generatedCode: { symbols: false } },
      },
    },
  };
}

/** A second copy does nothing, and Lit gets a global object of its own, so that no name leaks. */
const ONE_TAG_INTRO = `
  if (!window.customElements || customElements.get('lian-lian-kan')) return;
  const litPropertyMetadata = new WeakMap();
  const globalThis = { trustedTypes: window.trustedTypes, ShadowRoot, litPropertyMetadata };`;

const languagePacks = PACK_LANGUAGES.map((tag) => [
  tag,
  script(`src/packs/languages/${tag}.ts`, `languages/${tag}.js`, []),
]);

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  builder: {},
  plugins: [minifyTemplates, lowerTemplateLiterals].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name !== 'client',
  })),
  build: { target: 'es2022' },
  environments: {
    // The modules, for bundlers and Node.
    client: {
      build: {
        minify: false,
        lib: { entry: { index: 'src/index.ts', engine: 'src/engine/index.ts' }, formats: ['es'] },
        rolldownOptions: { external: /^lit($|\/)/, output: { chunkFileNames: '[name]-shared.js' } },
      },
    },
    oneTag: script('src/one-tag.ts', 'lian-lian-kan.js', ['Fluent Emoji', 'Lit'], ONE_TAG_INTRO),
    mahjong: script('src/packs/mahjong/index.ts', 'tile-sets/mahjong.js', ['LXGW WenKai TC']),
    ...Object.fromEntries(languagePacks),
  },
});
