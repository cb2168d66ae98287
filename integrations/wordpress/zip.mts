import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { readBuilt } from '../built-files.js';
import {
  BRANDING_STYLES,
  COLOURS,
  fields,
  FOLLOWERS,
  isAttribute,
  MAIN_SCRIPT,
  PACKS,
  PLACEHOLDER_CSS,
  SKIN_FILES,
} from '../../kit/settings/index.js';
import { languageFiles } from './translations.js';

export const PLUGIN_ZIP = 'lian-lian-kan-wordpress.zip';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const read = (path: string): string => readFileSync(here(path), 'utf8');

/** The editor's scripts, as vite.config.ts built them. */
function editorFiles(): Record<string, string> {
  const folder = '../../build/parts/wordpress';
  return Object.fromEntries(
    readdirSync(here(folder)).map((name) => [name, read(`${folder}/${name}`)]),
  );
}

/** What the PHP must know, and would otherwise have to repeat. */
function tables(): object {
  const names = fields().map(({ name }) => name);
  return {
    names,
    attributes: names.filter(isAttribute),
    brandingStyles: BRANDING_STYLES,
    colours: Object.fromEntries(COLOURS.map(({ name, property }) => [name, property])),
    followers: FOLLOWERS,
    script: MAIN_SCRIPT,
    packs: PACKS,
  };
}

/** The plugin's sources, with the game, its packs, the editor's script and the tables. */
export function buildPluginZip(): Uint8Array {
  const { version } = JSON.parse(read('../../package.json'));
  const sources = readdirSync(here('plugin')).map((name) => [
    name,
    read(`plugin/${name}`).replaceAll('{{version}}', version),
  ]);
  const built = [MAIN_SCRIPT, ...PACKS].map((path) => [path, readBuilt(path)]);
  const files = Object.entries<string | Uint8Array>({
    ...Object.fromEntries([...sources, ...built]),
    ...editorFiles(),
    ...languageFiles(),
    'lian-lian-kan.css': [PLACEHOLDER_CSS, ...SKIN_FILES.map(readBuilt)].join('\n'),
    'tables.json': JSON.stringify(tables()),
    LICENSE: read('../../LICENSE'),
    NOTICE: read('../../NOTICE'),
  });
  const folder = Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)]));
  return zipSync({ 'lian-lian-kan': folder });
}
