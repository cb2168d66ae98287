import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { readBuilt } from '../integrations/built-files.js';
import { buildPluginZip, PLUGIN_ZIP } from '../integrations/wordpress/zip.mjs';
import { ALL_FILES } from '../kit/settings/index.js';
import { TEXTS } from './published/texts.js';
import { RUNTIME_NAME, RUNTIME_PATH, runtimeScript } from './published/script.js';

interface Download {
  type: string;
  make: () => string | Uint8Array;
}

const read = (path: string): Uint8Array => readFileSync(new URL(`../${path}`, import.meta.url));

export function bundleRuntime(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('published/runtime.ts', import.meta.url))],
    bundle: true,
    minify: true,
    target: 'es2022',
    // A common page optimiser strips the spaces from template literals.
    supported: { 'template-literal': false },
    globalName: RUNTIME_NAME,
    write: false,
  });
  return outputFiles[0].text;
}

/** The files of the site that are not simply copied, each made when it is asked for. */
export function listDownloads(): Map<string, Download> {
  return new Map<string, Download>([
    ...['lian-lian-kan.js', ...ALL_FILES].map((path): [string, Download] => [
      path,
      { type: path.endsWith('.css') ? 'text/css' : 'text/javascript', make: () => readBuilt(path) },
    ]),
    [RUNTIME_PATH, { type: 'text/javascript', make: () => runtimeScript(bundleRuntime(), TEXTS) }],
    [PLUGIN_ZIP, { type: 'application/zip', make: buildPluginZip }],
    ['LICENSE.txt', { type: 'text/plain', make: () => read('LICENSE') }],
    ['NOTICE.txt', { type: 'text/plain', make: () => read('NOTICE') }],
  ]);
}
