import { NO_SHIFT_CSS, SKINS, toAttributes } from '../../integrations/shared/look.js';

const MAX_TAG_LENGTH = 72;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

const toEntity = (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

function htmlAttribute([name, value]) {
  // JSON stays readable between single quotes.
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replace(new RegExp(`[&<>\t\r${quote}]`, 'g'), toEntity);
  return `${name}=${quote}${escaped}${quote}`;
}

export function htmlSnippet(settings) {
  const attributes = toAttributes(settings).map(htmlAttribute);
  const oneLine = ['<lian-lian-kan', ...attributes].join(' ');
  const isShort = oneLine.length <= MAX_TAG_LENGTH;
  const opening = isShort ? oneLine : `${['<lian-lian-kan', ...attributes].join('\n  ')}\n`;
  return [
    '<script src="lian-lian-kan.js"></script>',
    `<style>${NO_SHIFT_CSS}</style>`,
    ...(SKINS.includes(settings.skin)
      ? [`<link rel="stylesheet" href="${settings.skin}.css">`]
      : []),
    `${opening}></lian-lian-kan>`,
  ].join('\n');
}

function toBackslashEscape(character) {
  const bytes = [...new TextEncoder().encode(character)];
  const inHex = bytes.map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  return { '\n': '\\n', '\t': '\\t' }[character] ?? inHex;
}

/**
 * WordPress undoes backslash escapes, and then the plugin undoes entities. Entities alone would
 * not do, since the editors rewrite them; nor would escapes, since a lone `<` empties the value.
 */
function shortcodeAttribute([name, value]) {
  const escaped = value
    .replace(/[&<>]/g, toEntity)
    .replace(/[&"[\]\\\p{Cc}\u00a0\u200b]/gu, toBackslashEscape);
  return `${name}="${escaped}"`;
}

export function shortcode(settings) {
  return `[${['lian-lian-kan', ...Object.entries(settings).map(shortcodeAttribute)].join(' ')}]`;
}
