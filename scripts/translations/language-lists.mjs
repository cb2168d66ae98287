// The modules that follow from the two lists of languages, so that a language is named once.
import { format, resolveConfig } from 'prettier';
import { LANGUAGES } from '../../kit/language/owners.js';
import { PACK_LANGUAGES } from '../../src/i18n/languages.js';

const nameOf = (tag) => tag.replace('-', '');
const fileOf = (tag) => tag.toLowerCase();
const tableOf = (tags) =>
  tags.map((tag) => (tag === nameOf(tag) ? tag : `'${tag}': ${nameOf(tag)}`)).join(', ');

const pack = (tag) => `
  import { mahjong, messages, pictures } from '../../i18n/languages/${fileOf(tag)}.js';
  import { addLanguage } from '../register.js';

  addLanguage('${tag}', messages, pictures, mahjong);`;

const published = (tags) => `
  ${tags.map((tag) => `import { published as ${nameOf(tag)} } from './languages/${fileOf(tag)}.js';`).join('\n')}
  import type { PublishedTexts } from './messages.js';

  export const PUBLISHED: Record<string, PublishedTexts> = { ${tableOf(tags)} };`;

const kit = (tags) => `
  ${tags.map((tag) => `import ${nameOf(tag)} from '../../translations/kit/${tag}.json' with { type: 'json' };`).join('\n')}
  import { addTranslations } from '../language/index.js';

  /** The package carries every language. The maker and the block load only the one in use. */
  export function addEveryLanguage(): void {
    const all = { ${tableOf(tags)} };
    for (const [language, texts] of Object.entries(all)) addTranslations(language, texts);
  }`;

/** Each as its path and its content. */
export function languageLists() {
  const modules = [
    ...PACK_LANGUAGES.map((tag) => [`src/packs/languages/${fileOf(tag)}.ts`, pack(tag)]),
    ['src/i18n/published.ts', published(['en', ...PACK_LANGUAGES])],
    ['kit/entries/translations.ts', kit(LANGUAGES.slice(1))],
  ];
  return Promise.all(
    modules.map(async ([filepath, code]) => {
      const options = { ...(await resolveConfig(filepath)), filepath };
      return [filepath, await format(`// Written by \`npm run translations\`.${code}`, options)];
    }),
  );
}
