// The plugin's language files, and the template from which others can be made.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mo, po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { LANGUAGES, type Translations } from '../../kit/language/index.js';
import { SERVER_ENTRIES } from './server-texts.js';

/** WordPress looks for a file by its exact locale. That of a language not named here is its tag. */
const LOCALES: Record<string, string> = {
  'zh-Hans': 'zh_CN zh_SG',
  'zh-Hant': 'zh_TW zh_HK',
  es: 'es_ES es_MX es_AR es_CL es_CO es_CR es_DO es_EC es_GT es_PE es_PR es_UY es_VE',
  pt: 'pt_BR pt_PT pt_PT_ao90 pt_AO',
  fr: 'fr_FR fr_BE fr_CA',
  de: 'de_DE de_DE_formal de_AT de_CH de_CH_informal',
};
const TEXT_DOMAIN = 'lian-lian-kan';
const SCRIPT = 'editor.js';

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');

function entry(file: string, msgid: string, msgctxt?: string): GetTextTranslation {
  return { msgid, msgctxt, msgstr: [''], comments: { reference: `${file}:1` } };
}

const serverEntries = SERVER_ENTRIES.map((parts) => entry(...parts));

function textsIn(language: string): Translations {
  const parts = ['kit', 'editor', 'block'].map((part) =>
    read(`../../translations/${part}/${language}.json`),
  );
  return Object.assign({}, ...parts.map((text) => JSON.parse(text)));
}

function catalogue(entries: GetTextTranslation[]): GetTextTranslations {
  const translations: GetTextTranslations['translations'] = {};
  for (const entry of entries) (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  const headers = { 'Content-Type': 'text/plain; charset=UTF-8', 'X-Domain': TEXT_DOMAIN };
  return { charset: 'utf-8', headers, translations };
}

function filesOf(language: string, locales: string): [string, string | Uint8Array][] {
  const texts = textsIn(language);
  const forServer = mo.compile(
    catalogue(serverEntries.map((entry) => ({ ...entry, msgstr: [texts[entry.msgid] ?? ''] }))),
  );
  const messages = Object.fromEntries(
    Object.entries(texts).map(([english, text]) => [english, [text]]),
  );
  const forEditor = { locale_data: { messages: { '': { domain: 'messages' }, ...messages } } };
  const hash = createHash('md5').update(SCRIPT).digest('hex');
  return locales.split(' ').flatMap((locale) => [
    [`languages/${TEXT_DOMAIN}-${locale}.mo`, forServer],
    [`languages/${TEXT_DOMAIN}-${locale}-${hash}.json`, JSON.stringify(forEditor)],
  ]);
}

/** By their paths in the plugin. */
export function languageFiles(): Record<string, string | Uint8Array> {
  const all = [
    ...serverEntries,
    ...Object.keys(textsIn(LANGUAGES[1])).map((text) => entry(SCRIPT, text)),
  ];
  return Object.fromEntries([
    [`languages/${TEXT_DOMAIN}.pot`, po.compile(catalogue(all))],
    ...LANGUAGES.slice(1).flatMap((tag) => filesOf(tag, LOCALES[tag] ?? tag)),
  ]);
}
