// The developers' snippet and the WordPress shortcode, which have only the tag's settings.
import type { TileEntry } from '../../../kit/lists/index.js';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { readGame, readMessages, type MadeGame } from '../../published/game.js';
import { textsFor } from '../../published/texts.js';
import { isOn } from '../design/design.js';

/** Undoes what `shortcode` writes: backslash escapes, and under them entities. */
function shortcodeValue(written: string): string {
  const text = written.replace(/(?:\\x[\da-f]{2})+|\\[nt]/g, (escape) =>
    escape[1] === 'x'
      ? decodeURIComponent(escape.replaceAll('\\x', '%'))
      : JSON.parse(`"${escape}"`),
  );
  const box = document.createElement('textarea');
  return text.replace(/&#?\w+;/g, (entity) => Object.assign(box, { innerHTML: entity }).value);
}

function settingsIn(text: string, page: Document): Settings | undefined {
  const tag = page.querySelector('lian-lian-kan');
  if (tag) return Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value]));
  const [shortcode] = /\[lian-lian-kan(?: [^\]]*)?\]/.exec(text) ?? [];
  const pairs = shortcode && [...shortcode.matchAll(/([\w-]+)="([^"]*)"/g)];
  return pairs
    ? Object.fromEntries(pairs.map(([, name, value]) => [name, shortcodeValue(value)]))
    : undefined;
}

function tilesIn(text = ''): TileEntry[] {
  try {
    const tiles = JSON.parse(text);
    return Array.isArray(tiles) ? tiles : [];
  } catch {
    return [];
  }
}

/** The game of the first tag or shortcode in a text, of which `page` is the markup. */
export function readBareTag(text: string, page: Document): MadeGame | undefined {
  const given = settingsIn(text, page);
  if (!given) return undefined;
  const tiles = tilesIn(given.tiles);
  const arePictures = tiles.every((entry) => Object(entry).src);
  const own = isOn(given.lesson) ? 'lesson' : arePictures ? 'pictures' : 'classic';
  const kind = tiles.length > 0 ? own : 'classic';
  const { title, ...messages } = (readMessages(given.messages) ?? {}) as { title?: string };
  const settings = withSettings(given, {
    ...(title && { messages: Object.keys(messages).length > 0 ? JSON.stringify(messages) : '' }),
    'lesson-id': '',
    ...(given.heading === textsFor(given).untitled && { heading: '' }),
    ...(kind !== 'classic' && { tiles: '' }),
    ...(kind === 'pictures' && given.kinds === String(tiles.length) && { kinds: '' }),
  });
  const game = { id: '', kind, title: title ?? '', passMark: '', settings } as const;
  return readGame({ ...game, tiles: kind === 'classic' ? [] : tiles });
}
