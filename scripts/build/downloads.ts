// The files that are put together, not compiled.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { RUNTIME_PATH, runtimeScript } from '../../demo/published/script.ts';
import { TEXTS } from '../../demo/published/texts.ts';
import { writeDjangoApp } from '../../integrations/django/app.ts';
import { buildPluginZip, PLUGIN_ZIP } from '../../integrations/wordpress/zip.mts';
import { addEveryLanguage } from '../../kit/entries/translations.ts';
import { LANGUAGES } from '../../kit/language/index.ts';
import { fields, LOADER, SCRIPTS, skinFiles } from '../../kit/settings/index.ts';
import { toAscii } from './plugins.ts';

/** The editor's words in one language, as editor/entries/beside.ts loads them. */
function wordsScript(language: string): string {
  const read = (part: string): object =>
    JSON.parse(readFileSync(`translations/${part}/${language}.json`, 'utf8'));
  const words = JSON.stringify({ ...read('kit'), ...read('editor') });
  return toAscii(`/*! lian-lian-kan, MIT License */\ndocument.currentScript.exports=${words};\n`);
}

/** What a host in any language reads from dist. */
export function writeAssets(): void {
  mkdirSync('dist/skins');
  for (const [path, css] of skinFiles()) writeFileSync(`dist/${path}`, css);
  addEveryLanguage();
  for (const language of LANGUAGES) {
    const json = `${JSON.stringify(fields(language), null, 2)}\n`;
    writeFileSync(`dist/fields.${language}.json`, json);
    if (language === 'en') writeFileSync('dist/fields.json', json);
    else writeFileSync(`dist/editor/${language}.js`, wordsScript(language));
  }
}

/** What the site serves beside its pages, under `npm start` too. */
export function writeDownloads(): void {
  for (const path of ['lian-lian-kan.js', LOADER, ...SCRIPTS, 'skins']) {
    cpSync(`dist/${path}`, `build/downloads/${path}`, { recursive: true });
  }
  writeDjangoApp('build/django');
  for (const name of ['LICENSE', 'NOTICE']) cpSync(name, `build/downloads/${name}.txt`);
  const runtime = readFileSync('build/parts/runtime.js', 'utf8');
  writeFileSync(`build/downloads/${RUNTIME_PATH}`, runtimeScript(runtime, TEXTS));
  writeFileSync(`build/${PLUGIN_ZIP}`, buildPluginZip());
  cpSync(`build/${PLUGIN_ZIP}`, `build/downloads/${PLUGIN_ZIP}`);
}
