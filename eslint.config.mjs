import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports go one way: a folder of src may import only from the layers before it. */
const LAYERS = [
  'engine',
  'tiles',
  'i18n',
  'settings',
  'storage',
  'plans',
  'session',
  'views',
  'feedback',
  'page',
  'input',
  'controllers',
];
/** The layers from this one on know the DOM and Lit. */
const FIRST_WITH_DOM = LAYERS.indexOf('views');
const ELEMENT_FILES = 'lian-lian-kan|driver|settings-element|styled-element|index|packs';
const VIEWS_READ = 'Views take only the types of session/view.ts and of the summaries.';

const OUTER = `Above src come kit (language, lists, settings, entries; no DOM and no Lit), editor, integrations,
demo/published and demo/maker. Outside the kit, import its entries or a folder's index, and nothing of src.`;
const NO_DOM = '^lit($|/)|/(demo|editor|integrations|src/(views|page|controllers))/';
const INNER = '/src/|/kit/(?!entries/|\\w+/index\\.js)';

function barImports(files, regex, message) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const layers = LAYERS.map((folder, index) => {
  const above = [...LAYERS.slice(index + 1), ELEMENT_FILES].join('|');
  const packages = index < FIRST_WITH_DOM ? '[^.]' : '(?!lit($|/))[^.]';
  return barImports(
    [`src/${folder}/**`],
    `^(${packages}|(\\.\\./)+(${above})[/.])`,
    `The layers are, from the bottom: ${LAYERS.join(', ')}. Lit is for views and above.`,
  );
});

export default ts.config(
  { ignores: ['dist', 'build', '**/*.generated.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,mts}'],
    extends: [ts.configs.recommended, lit.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype.js and MooTools replace it.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'max-lines': ['error', { max: 350, skipComments: true }],
    },
  },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  {
    files: ['src/**', 'demo/published/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[arguments.length=0][callee.property.name="entries"]',
          message: "Prototype.js replaces an array's entries().",
        },
      ],
    },
  },
  { files: ['test/element/**'], languageOptions: { globals: globals.mocha } },
  ...layers,
  {
    files: ['src/views/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '/session/(session|player|round|course|saves/.*)\\.js', message: VIEWS_READ },
            { regex: '/session/', allowTypeImports: true, message: VIEWS_READ },
          ],
        },
      ],
    },
  },
  barImports(['kit/**'], NO_DOM, OUTER),
  barImports(['kit/language/**'], '^[^.]|^\\.\\./(?!\\.\\./src/i18n/)', OUTER),
  barImports(['kit/lists/**'], `${NO_DOM}|^\\.\\./(settings|entries)/`, OUTER),
  barImports(['kit/settings/**'], `${NO_DOM}|^(\\.\\./)+entries/`, OUTER),
  barImports(
    ['editor/**'],
    `^(?!.*/src/engine/index\\.js).*(${INNER})|/(demo|integrations)/`,
    OUTER,
  ),
  barImports(['integrations/**'], `${INNER}|/demo/`, OUTER),
  barImports(['demo/**'], INNER, OUTER),
  barImports(['demo/{language,published}/**'], `${INNER}|/(maker|integrations)/`, OUTER),
  // A language's file is a table, as long as the game has texts.
  { files: ['src/i18n/languages/*'], rules: { 'max-lines': 'off' } },
  {
    files: LAYERS.slice(0, FIRST_WITH_DOM).map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance', 'setTimeout'],
    },
  },
);
