// A made game as HTML: its tag, in a holder that carries the rest of the description. The pictures
// and the list are read back from the tag, so they travel once.
import { escapeHtml, toHtml, withSettings, type Settings } from '../../kit/settings/index.js';
import { HAND_IN, HOLDER } from './holder.js';
import { isLesson, readGame, type MadeGame } from './game.js';
import { listCode } from './pairs.js';
import { languageOf } from './texts.js';

const VERSION = 1;

/** The attribute in which the embed code carries its holder, packed. */
export const PACKED = 'data-llk-packed';

/** Takes HTML whose texts are all escaped, and makes it fit to paste. */
function tidy(html: string): string {
  // JSON is shorter, and stays readable, between single quotes.
  const requote = (whole: string, value: string): string =>
    value.includes('&quot;') ? `='${value.replaceAll('&quot;', '"')}'` : whole;
  // To Shopify and other hosts with templates, `{{` and `{%` begin a command.
  return html.replace(/="([^"]*)"/g, requote).replace(/\{(?=[{%])/g, '&#123;');
}

export const attribute = (name: string, value: string): string =>
  tidy(`${name}="${escapeHtml(value)}"`);

export const gameTag = (settings: Settings): string => tidy(toHtml(settings));

/** `lines` include the game's tag. The holder is `main` on a page that has nothing else. */
export function holder(name: 'main' | 'div', game: MadeGame, ...lines: string[]): string {
  const { id, kind, title, passMark, handIn } = game;
  const settings = withSettings(game.settings, { logo: '', tiles: '' });
  const rest = JSON.stringify({ version: VERSION, id, kind, title, passMark, settings, handIn });
  const isHandedIn = isLesson(game) && handIn !== false && !game.isInLms;
  const list = isHandedIn ? ` ${attribute(HAND_IN, listCode(game.tiles))}` : '';
  const opening = `<${name} lang="${languageOf(settings)}" ${attribute(HOLDER, rest)}${list}>`;
  return [opening, ...lines, `</${name}>`].join('\n');
}

/** The first game in `page`. Throws if it is damaged, or comes from a later maker. */
export function readHolder(page: Document): MadeGame | undefined {
  const found = page.querySelector(`[${HOLDER}]`);
  const tag = found?.querySelector('lian-lian-kan');
  if (!found || !tag) return undefined;

  const { version, ...rest } = JSON.parse(found.getAttribute(HOLDER)!);
  if (version !== VERSION) throw new TypeError('Unknown version');
  const tiles = tag.getAttribute('tiles') ?? '';
  // Files that owners already have hold the logo as a child.
  const logo =
    tag.getAttribute('logo') ?? tag.querySelector('[slot="logo"]')?.getAttribute('src') ?? '';
  const isClassic = rest.kind === 'classic';
  return readGame({
    ...rest,
    settings: { ...rest.settings, logo, tiles: isClassic ? tiles : '' },
    tiles: isClassic ? [] : JSON.parse(tiles),
  });
}
