import { readFileSync } from 'node:fs';
import { buildPluginZip, PLUGIN_ZIP } from '../integrations/wordpress/zip.mjs';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

/** The files of the site that come from outside this folder, each made when it is asked for. */
export const DOWNLOADS = new Map([
  ['lian-lian-kan.js', { type: 'text/javascript', make: () => read('dist/lian-lian-kan.js') }],
  [PLUGIN_ZIP, { type: 'application/zip', make: buildPluginZip }],
  ['LICENSE.txt', { type: 'text/plain', make: () => read('LICENSE') }],
  ['NOTICE.txt', { type: 'text/plain', make: () => read('NOTICE') }],
]);
