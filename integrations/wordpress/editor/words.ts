// Our editor speaks with WordPress's catalogue too, so that a language which a site adds reaches it.
import { addTranslations, languageFor } from '../../../kit/language/index.js';
import { wp } from './wp.js';

const catalogue = Object.entries(wp.i18n.getLocaleData('lian-lian-kan') ?? {});
addTranslations(
  languageFor(document.documentElement.lang) ?? 'en',
  Object.fromEntries(
    catalogue.filter(([english]) => english).map(([english, texts]) => [english, texts[0]]),
  ),
);
