// Written by `npm run translations`.
import { published as en } from './languages/en.js';
import { published as zhHans } from './languages/zh-hans.js';
import { published as zhHant } from './languages/zh-hant.js';
import { published as ja } from './languages/ja.js';
import { published as ko } from './languages/ko.js';
import { published as vi } from './languages/vi.js';
import { published as es } from './languages/es.js';
import { published as pt } from './languages/pt.js';
import { published as fr } from './languages/fr.js';
import { published as de } from './languages/de.js';
import { published as it } from './languages/it.js';
import { published as nl } from './languages/nl.js';
import { published as sv } from './languages/sv.js';
import { published as pl } from './languages/pl.js';
import { published as cs } from './languages/cs.js';
import { published as ru } from './languages/ru.js';
import { published as uk } from './languages/uk.js';
import { published as tr } from './languages/tr.js';
import { published as id } from './languages/id.js';
import { published as th } from './languages/th.js';
import { published as hi } from './languages/hi.js';
import { published as ar } from './languages/ar.js';
import { published as he } from './languages/he.js';
import { published as fa } from './languages/fa.js';
import type { PublishedTexts } from './messages.js';

export const PUBLISHED: Record<string, PublishedTexts> = {
  en,
  'zh-Hans': zhHans,
  'zh-Hant': zhHant,
  ja,
  ko,
  vi,
  es,
  pt,
  fr,
  de,
  it,
  nl,
  sv,
  pl,
  cs,
  ru,
  uk,
  tr,
  id,
  th,
  hi,
  ar,
  he,
  fa,
};
