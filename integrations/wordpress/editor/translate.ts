import { fill, type Values } from '../../../kit/language/index.js';
import { wp } from './wp.js';

/** As the kit's `msg`, but WordPress brings the texts, so that a site can add a language. */
export function msg(text: string, values?: Values): string {
  // To gettext, the empty text is the key of the catalogue's header.
  const translated = text && wp.i18n.__(text, 'lian-lian-kan');
  // A WordPress locale is not always a tag that Intl takes, so numbers follow the browser.
  return fill(translated, values, navigator.language);
}
