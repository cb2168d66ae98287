import { resolve } from 'node:path';
import { transform } from 'esbuild';
import { minifyTemplateLiterals } from 'rollup-plugin-minify-template-literals';
import type { Plugin } from 'vite';

/** On the first line, it has Chrome compile the script on another thread as it arrives. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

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
        // The `;` ends a script joined in front. ASCII reads the same on a page in GBK or Shift_JIS.
        chunk.code = `${COMPILE_HINT};${notices}\n${body}`.replace(/[^\n -~]/g, escape);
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

/** An editor that is one classic script loads the encoding detector from beside itself. */
export const detectorBeside: Plugin = {
  name: 'detector-beside',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name.endsWith('editor_js'),
  resolveId: (id) => (id === 'jschardet' ? resolve('kit/lists/jschardet-script.ts') : undefined),
};
