import { readFileSync } from 'node:fs';
import { builtPacks, readBuilt } from '../integrations/built-files.js';
import { buildPluginZip, PLUGIN_ZIP } from '../integrations/wordpress/zip.mjs';

interface Download {
  type: string;
  make: () => string | Uint8Array;
}

const read = (path: string): Uint8Array => readFileSync(new URL(`../${path}`, import.meta.url));

/** The game's script and its packs, as paths under dist. */
export const scriptPaths = (): string[] => ['lian-lian-kan.js', ...builtPacks()];

/** The files of the site that come from outside this folder, each made when it is asked for. */
export function listDownloads(): Map<string, Download> {
  return new Map<string, Download>([
    ...scriptPaths().map((path): [string, Download] => [
      path,
      { type: 'text/javascript', make: () => readBuilt(path) },
    ]),
    [PLUGIN_ZIP, { type: 'application/zip', make: buildPluginZip }],
    ['LICENSE.txt', { type: 'text/plain', make: () => read('LICENSE') }],
    ['NOTICE.txt', { type: 'text/plain', make: () => read('NOTICE') }],
  ]);
}
