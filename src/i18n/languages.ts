import { en } from './languages/en.js';
import * as ja from './languages/ja.js';
import * as ko from './languages/ko.js';
import * as vi from './languages/vi.js';
import * as zhHans from './languages/zh-hans.js';
import * as zhHant from './languages/zh-hant.js';
import type { Messages, PictureNames } from './messages.js';

export type Language = 'en' | 'zh-Hans' | 'zh-Hant' | 'ja' | 'ko' | 'vi';

/** A picture's key is its English name, so English lists none. */
export const LANGUAGES: Record<Language, { messages: Messages; pictures?: PictureNames }> = {
  en: { messages: en },
  'zh-Hans': zhHans,
  'zh-Hant': zhHant,
  ja,
  ko,
  vi,
};

/** The built-in language for a tag as pages write it: `zh_TW`, `ZH-hant`, `ja-JP`. */
export function resolveLanguage(tag: string): Language {
  const [language, ...rest] = tag
    .normalize('NFKC')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [''];
  if (language === 'zh' || language === 'yue') {
    const traditional = language === 'yue' || rest.some((part) => /^(hant|tw|hk|mo)$/.test(part));
    return traditional && !rest.includes('hans') ? 'zh-Hant' : 'zh-Hans';
  }
  return language === 'ja' || language === 'ko' || language === 'vi' ? language : 'en';
}
