// Fails if code for browsers uses what one of those in docs/embedding.md lacks, by MDN's data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import postcss from 'postcss';
import ts from 'typescript';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { chrome: '111', edge: '111', firefox: '113', safari: '16.4' };
const FOLDERS = ['src', 'kit', 'editor', 'demo', 'integrations'];

/** The starts of names that may be missing. */
const OPTIONAL = [
  // The code does without these where they are missing.
  'Element.checkVisibility',
  'Intl.Segmenter',
  'Navigator.canShare',
  'Navigator.share',
  'Navigator.userActivation',
  'UserActivation.',
  // Only a touch screen sends or needs these.
  'Touch',
  'HTMLElement.autocapitalize',
  // Nothing is lost where these are ignored.
  '-webkit-',
  ':-',
  'forced-color-adjust',
  'scrollbar-',
  'text-wrap',
];

const isAtMost = (version, oldest) =>
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added: added, prefix, flags, alternative_name }) => {
      return added && !prefix && !flags && !alternative_name && isAtMost(added, OLDEST[browser]);
    });
  return support ? Object.keys(OLDEST).filter((browser) => !has(browser)) : [];
}

/** Yields `[name, feature, line]`. What is inside `@supports` has been asked for. */
function* cssFeatures(container) {
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  for (const node of container.nodes ?? []) {
    const { line } = node.source.start;
    if (node.name === 'supports') continue;
    if (node.name) yield [`@${node.name}`, css['at-rules'][node.name], line];
    if (node.selector && container.selector) yield ['nesting', css.selectors.nesting, line];
    for (const name of all(node.selector ?? '', /:([a-z-]+)/g)) {
      yield [`:${name}`, css.selectors[name], line];
    }
    if (node.prop && !container.some(({ prop }) => prop === `-webkit-${node.prop}`)) {
      const property = css.properties[node.prop];
      yield [node.prop, property, line];
      yield [`${node.prop}: ${node.value}`, property?.[node.value], line];
      for (const name of all(node.value, /([a-z-]+)\(/g)) {
        yield [`${name}()`, css.types[name] ?? css.types.color[name], line];
      }
    }
    yield* cssFeatures(node);
  }
}

/** The built-in that an identifier names, as `[name, feature]`. */
function builtIn(identifier) {
  const [declaration] = checker.getSymbolAtLocation(identifier)?.declarations ?? [];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  const { text } = identifier;
  const holder = ts.findAncestor(
    declaration.parent,
    (node) => ts.isInterfaceDeclaration(node) || ts.isModuleDeclaration(node) || node.initializer,
  );
  const variable = ts.findAncestor(declaration.parent, ts.isVariableDeclaration);
  const owner = (holder ?? variable)?.name.text.replace(/^Readonly|Constructor$/, '');
  if (!owner) return [text, api[text] ?? api.Window[text] ?? javascript.builtins[text]];
  // MDN files the members of a mixin, such as ARIAMixin, under those that have it.
  const members = api[owner] ?? javascript.builtins[owner] ?? { ...api.Navigator, ...api.Element };
  return [`${owner}.${text}`, members[text] ?? members[`${text}_static`]];
}

function* scriptFeatures(node) {
  const lineOf = () => node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
  if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
  if (ts.isIdentifier(node)) {
    const [name, feature] = builtIn(node);
    if (feature) yield [name, feature, lineOf()];
  }
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css') {
    const { head = node.template, templateSpans = [] } = node.template;
    const text = [head, ...templateSpans.map(({ literal }) => literal)].map(({ text }) => text);
    yield* cssFeatures(postcss.parse('\n'.repeat(lineOf() - 1) + text.join('/**/')));
  }
  for (const child of node.getChildren()) yield* scriptFeatures(child);
}

const files = FOLDERS.flatMap((folder) => ts.sys.readDirectory(folder, ['.ts', '.js', '.css']));
const program = ts.createProgram(
  files.filter((file) => !file.endsWith('.css')),
  { allowJs: true, types: [], target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve },
);

// This also tells each node its parent.
const checker = program.getTypeChecker();

for (const file of files) {
  const features = file.endsWith('.css')
    ? cssFeatures(postcss.parse(readFileSync(file, 'utf8')))
    : scriptFeatures(program.getSourceFile(file));
  for (const [name, feature, line] of features) {
    const browsers = lacking(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
    if (browsers.length === 0 || OPTIONAL.some((start) => name.startsWith(start))) continue;
    console.error(`${file}:${line}: ${name} is not in ${browsers.join(', ')}.`);
    process.exitCode = 1;
  }
}
