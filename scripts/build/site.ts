// The static site: the maker, the page that links open, and the examples. Every address that a page
// loads changes with its content, so a reload after a redeploy never mixes two releases.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES } from '../../kit/language/index.ts';
import { output, type Entries, type Output } from './outputs.ts';

const SITE = 'build/site';
const ARCADE = 'examples/arcade.html';
const MODULE_TAG = /<script type="module" src="([^"]+)\.ts"><\/script>/g;
const FILE_IN_TAG = /(?<=<(?:script|link)\s[^>]*?(?:src|href)=")[\w./-]+(?=[?"])/g;

const read = (path: string): string => readFileSync(`${SITE}/${path}`, 'utf8');
const hashOf = (path: string): string =>
  createHash('sha256')
    .update(readFileSync(`${SITE}/${path}`))
    .digest('hex')
    .slice(0, 8);

/** The modules in the site's folder `scripts`, once they are built. */
let chunks: Rolldown.OutputChunk[] = [];
const listChunks: Plugin = {
  name: 'list-chunks',
  writeBundle(_, bundle) {
    chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  },
};

/**
 * Online, a page loads each module when it needs it. Browsers load no modules from file://, so each
 * entry is also built as one classic script.
 */
export function siteScripts(entries: Entries): Output[] {
  const online = output(`${SITE}/scripts`, {
    outDir: `${SITE}/scripts`,
    lib: { entry: entries, formats: ['es'], fileName: '[name]-[hash]' },
    plugins: [listChunks],
    output: { minify: true },
  });
  const onDisk = Object.entries(entries).map(([name, entry]) =>
    output(`${SITE}/disk/${name}`, {
      outDir: `${SITE}/disk`,
      lib: { entry, formats: ['iife'], name, fileName: () => `${name}.js` },
    }),
  );
  return [online, ...onDisk];
}

/** What loads the built form of `source`, a path in demo without its ending. */
function scriptTag(source: string, addressOf: (path: string) => string): string {
  const entry = chunks.find((chunk) => chunk.facadeModuleId?.endsWith(`/demo/${source}.ts`));
  if (!entry) return `<script defer src="${addressOf(`${source}.js`)}"></script>`;
  return `<script type="module">
      if (location.protocol === 'file:') {
        const src = '${addressOf(`disk/${entry.name}.js`)}';
        document.head.append(Object.assign(document.createElement('script'), { src }));
      } else import('./${addressOf(`scripts/${entry.fileName}`)}');
    </script>`;
}

function writePage(page: string): void {
  const folder = posix.dirname(page);
  const html = readFileSync(`demo/${page}`, 'utf8');
  // The body is left alone: an example shows its own code.
  const [head] = html.split('</head>');
  const builtHead = head
    .replace(MODULE_TAG, (_, source) =>
      scriptTag(posix.join(folder, source), (path) => posix.relative(folder, path)),
    )
    .replace(FILE_IN_TAG, (address) => {
      const path = posix.join(folder, address);
      if (!existsSync(`${SITE}/${path}`)) cpSync(`demo/${path}`, `${SITE}/${path}`);
      return /\.(js|css)$/.test(path) ? `${address}?v=${hashOf(path)}` : address;
    })
    .replace('<html', page === ARCADE ? '<html data-worker="arcade-worker.js"' : '<html');
  writeFileSync(`${SITE}/${page}`, builtHead + html.slice(head.length));
}

export function writePages(): void {
  cpSync('build/downloads', SITE, { recursive: true });
  cpSync('demo/examples', `${SITE}/examples`, { recursive: true });
  const paths = [...readdirSync('demo'), ...filesIn('examples')];
  paths.filter((path) => path.endsWith('.html')).forEach(writePage);
}

const filesIn = (folder: string): string[] =>
  readdirSync(`${SITE}/${folder}`).map((name) => `${folder}/${name}`);

/** The path of a module, and of all that it may load. */
function scriptsOf(isIt: (chunk: Rolldown.OutputChunk) => boolean): string[] {
  const { fileName, imports, dynamicImports } = chunks.find(isIt)!;
  const loaded = [...imports, ...dynamicImports].flatMap((file) =>
    scriptsOf((chunk) => chunk.fileName === file),
  );
  return [`scripts/${fileName}`, ...loaded];
}

/** What the arcade's worker keeps. With a hash of each file, the worker changes with every release. */
export const arcadeFiles: Plugin = {
  name: 'arcade-files',
  resolveId: { filter: { id: /^virtual:arcade-files/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:arcade-files/ },
    handler() {
      const paths = new Set([
        ARCADE,
        ...filesIn('examples/arcade-app'),
        ...read(ARCADE)
          .match(FILE_IN_TAG)!
          .map((address) => posix.join('examples', address)),
        ...scriptsOf(({ isEntry, name }) => isEntry && name === 'language'),
        ...LANGUAGES.slice(1).map((tag) => `languages/${tag}.js`),
      ]);
      const files = [...paths].map((path) => ({ url: `../${path}`, revision: hashOf(path) }));
      return `export default ${JSON.stringify(files)};`;
    },
  },
};
