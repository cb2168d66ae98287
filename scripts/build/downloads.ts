// The files that are put together, not compiled.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { RUNTIME_PATH, runtimeScript } from '../../demo/published/script.ts';
import { TEXTS } from '../../demo/published/texts.ts';
import { buildPluginZip, PLUGIN_ZIP } from '../../integrations/wordpress/zip.mts';
import { fields, LOADER, SCRIPTS, skinFiles } from '../../kit/settings/index.ts';

/** What a host in any language reads from dist. */
export function writeAssets(): void {
  mkdirSync('dist/skins');
  for (const [path, css] of skinFiles()) writeFileSync(`dist/${path}`, css);
  writeFileSync('dist/fields.json', `${JSON.stringify(fields(), null, 2)}\n`);
}

/** What the site serves beside its pages, under `npm start` too. */
export function writeDownloads(): void {
  for (const path of ['lian-lian-kan.js', LOADER, ...SCRIPTS, 'skins']) {
    cpSync(`dist/${path}`, `build/downloads/${path}`, { recursive: true });
  }
  for (const name of ['LICENSE', 'NOTICE']) cpSync(name, `build/downloads/${name}.txt`);
  const runtime = readFileSync('build/parts/runtime.js', 'utf8');
  writeFileSync(`build/downloads/${RUNTIME_PATH}`, runtimeScript(runtime, TEXTS));
  writeFileSync(`build/${PLUGIN_ZIP}`, buildPluginZip());
  cpSync(`build/${PLUGIN_ZIP}`, `build/downloads/${PLUGIN_ZIP}`);
}
