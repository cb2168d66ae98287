import { resolve } from 'node:path';
import { transform } from 'esbuild';
import { minifyTemplateLiterals } from 'rollup-plugin-minify-template-literals';
import type { Plugin } from 'vite';

/** On the first line, it has Chrome compile the script on another thread as it arrives. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** It reads the same on a page in GBK or Shift_JIS. */
export const toAscii = (code: string): string => code.replace(/[^\n -~]/g, escape);

/** Makes a minified script survive whatever a page does to it. */
export const forAnyPage = (isEnclosed: boolean): Plugin => ({
  name: 'for-any-page',
  generateBundle: {
    // The notices are in the code by then.
    order: 'post',
    async handler(_, bundle) {
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
        const [notices] = /^\/\*![^]*?\*\//.exec(chunk.code)!;
        // A common page optimiser strips the spaces from template literals. Vite's own minifier
        // cannot write code without them.
        const { code } = await transform(chunk.code, {
          supported: { 'template-literal': false },
          minify: true,
          legalComments: 'none',
          target: 'es2022',
        });
        const body = isEnclosed ? `(function(){${code}})();` : code;
        // The `;` ends a script joined in front.
        chunk.code = toAscii(`${COMPILE_HINT};${notices}\n${body}`);
      }
    },
  },
});

export const minifyTemplates: Plugin = {
  ...(minifyTemplateLiterals({
    include: 'src/views/**',
    // Its CSS is a fragment, which the minifier cannot parse.
    exclude: 'src/views/theme.ts',
    failOnError: true,
  }) as Plugin),
  applyToEnvironment: ({ config }) => config.build.minify !== false,
};

/** What an editor seldom needs, by the name of its script in `editor/`: as it is imported, and its source. */
export const EDITOR_PARTS = {
  unzip: ['./unzip.js', 'kit/lists/unzip.ts'],
  xlsx: ['./xlsx.js', 'kit/lists/xlsx.ts'],
  docx: ['./docx.js', 'kit/lists/docx.ts'],
  xml: ['./xml.js', 'kit/lists/xml.ts'],
  encodings: ['jschardet', 'node_modules/jschardet/dist/jschardet.esm.min.js'],
  png: ['@pdf-lib/upng', 'node_modules/@pdf-lib/upng/UPNG.js'],
};

/** An editor that is a classic script loads those parts from beside itself, and does not hold them. */
export const partsBeside: Plugin = {
  name: 'parts-beside',
  applyToEnvironment: ({ name }) => name.endsWith('_editor_js'),
  transform: {
    filter: { code: 'import(' },
    handler(source) {
      const code = Object.entries(EDITOR_PARTS).reduce(
        (text, [name, [imported]]) =>
          text.replaceAll(`import("${imported}")`, `loadBeside("editor/${name}.js")`),
        source,
      );
      const loader = JSON.stringify(resolve('editor/entries/beside.ts'));
      return code === source ? undefined : `import { loadBeside } from ${loader};${code}`;
    },
  },
};
