import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { COLOURS, FOLLOWERS } from '../shared/colours.js';
import { NO_SHIFT_CSS, SKINS } from '../shared/look.js';
import { attributes } from '../shared/manifest.js';

export const PLUGIN_ZIP = 'lian-lian-kan-wordpress.zip';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(here(path), 'utf8');

function editorScript() {
  const entryPoints = [here('editor/index.js')];
  const { outputFiles } = buildSync({
    entryPoints,
    absWorkingDir: here('..'),
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** The plugin's sources, with the game, the editor's script and what the manifest says. */
export function buildPluginZip() {
  const { version } = JSON.parse(read('../../package.json'));
  const sources = readdirSync(here('plugin')).map((name) => [
    name,
    read(`plugin/${name}`).replaceAll('{{version}}', version),
  ]);
  const skins = SKINS.map((skin) => read(`../../demo/skins/${skin}.css`));
  const files = Object.entries({
    ...Object.fromEntries(sources),
    'lian-lian-kan.js': read('../../dist/lian-lian-kan.js'),
    'lian-lian-kan.css': [NO_SHIFT_CSS, ...skins].join('\n'),
    'editor.js': editorScript(),
    'attributes.json': JSON.stringify(attributes.map(({ name }) => name)),
    'colours.json': JSON.stringify({
      properties: Object.fromEntries(COLOURS.map(({ name, property }) => [name, property])),
      followers: FOLLOWERS,
    }),
    LICENSE: read('../../LICENSE'),
    NOTICE: read('../../NOTICE'),
  });
  const folder = Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]));
  return zipSync({ 'lian-lian-kan': folder });
}
