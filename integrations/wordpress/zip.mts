import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { editorReaders, readBuilt } from '../built-files.js';
import { LOADER, PLACEHOLDER_CSS, SCRIPTS } from '../../kit/settings/index.js';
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

/** The plugin's sources, with the loader, all that it may fetch, and the editor's script. */
export function buildPluginZip(): Uint8Array {
  const { version } = JSON.parse(read('../../package.json'));
  const { SOURCE_URL } = process.env;
  const source = SOURCE_URL ? `at ${SOURCE_URL}` : 'the lian-lian-kan project';
  const built = [LOADER, ...SCRIPTS, ...editorReaders(), 'fields.json'].map((path) => [
    path,
    readBuilt(path),
  ]);
  const scripts = JSON.stringify([built, editorFiles()]);
  const hash = createHash('sha256').update(scripts).digest('hex').slice(0, 8);
  const sources = readdirSync(here('plugin')).map((name) => [
    name,
    read(`plugin/${name}`)
      .replaceAll('{{version}}', version)
      .replace('{{hash}}', hash)
      .replace('{{source}}', source),
  ]);
  const files = Object.entries<string | Uint8Array>({
    ...Object.fromEntries([...sources, ...built]),
    ...editorFiles(),
    ...languageFiles(),
    'lian-lian-kan.css': PLACEHOLDER_CSS,
    LICENSE: read('../../LICENSE'),
    NOTICE: read('../../NOTICE'),
  });
  const folder = Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)]));
  return zipSync({ 'lian-lian-kan': folder });
}
