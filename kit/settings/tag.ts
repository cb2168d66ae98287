import { escapeHtml } from './html.js';
import { toTexts } from './read.js';
import type { GivenSettings } from './types.js';

/** Until a script has run, this holds the game's place and hides what its slots will show. */
export const PLACEHOLDER_CSS =
  'lian-lian-kan:not(:defined,[hidden]){display:block;overflow:hidden;width:100%;aspect-ratio:9/16;min-height:300px;max-height:min(680px,92svh)}' +
  'lian-lian-kan:not(:defined)>[slot]{display:none!important}';

/** The tag, on one line, escaped and in ASCII. */
export function toHtml(settings: GivenSettings): string {
  const attributes = Object.entries(toTexts(settings))
    // A `lang` of spaces would hide the page's.
    .filter(([name, text]) => name !== 'lang' || text.trim())
    .map(([name, text]) => ` ${name}="${escapeHtml(text)}"`);
  return `<lian-lian-kan${attributes.join('')}></lian-lian-kan>`;
}
