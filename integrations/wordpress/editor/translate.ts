import { TEXT_DOMAIN } from './texts.js';
import { wp } from './wp.js';

/** The text in the user's language, with its placeholders filled. */
export function t(text: string, ...values: (string | number)[]): string {
  // To gettext, the empty text is the key of the catalogue's header.
  const translated = text && wp.i18n.__(text, TEXT_DOMAIN);
  return values.length > 0 ? wp.i18n.sprintf(translated, ...values) : translated;
}
