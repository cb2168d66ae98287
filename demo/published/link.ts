// A made game as a link: play.html#/VERSION/LANGUAGE/GAME. The language stands in the clear, so
// that a damaged link can say so in it. To the element, `#/` is a route, which a challenge follows.
import { strToU8 } from 'fflate';
import { readGame, type MadeGame } from './game.js';
import { pack, unpack } from './packing.js';
import { languageOf } from './texts.js';

const VERSION = '2';
/** The games of version 1 have no id. */
const VERSIONS = ['1', VERSION];
/** Of the packed game. Longer links do not get through email and chats. */
const MAX_LENGTH = 16_000;
const MAX_UNPACKED_BYTES = 500_000;

/**
 * It matches a link that is cut anywhere, and leaves out what a chat has stuck to its end: gzip ends
 * with the high byte of its length, so a whole game ends in `A`.
 */
const ROUTE = /#\/(\d*)\/?([\w-]*)\/?((?:[\w-]*A)?)/;

/** Some apps escape the slashes after a `#`. */
export const withSlashes = (text: string): string => text.replace(/%2f/gi, '/');

export interface Route {
  /** From the `#` on, without any challenge. */
  hash: string;
  version: string;
  language: string;
  packed: string;
}

/** The link's part from the `#` on, unless the game is too large for a link. */
export function writeHash(game: MadeGame): string | undefined {
  const json = JSON.stringify(game);
  if (strToU8(json).length > MAX_UNPACKED_BYTES) return undefined;
  const packed = pack(json, 'base64url');
  if (packed.length > MAX_LENGTH) return undefined;
  return `#/${VERSION}/${languageOf(game.settings)}/${packed}`;
}

export function findRoute(text: string): Route {
  const [hash = '', version = '', language = '', packed = ''] = ROUTE.exec(withSlashes(text)) ?? [];
  return { hash, version, language, packed };
}

/** Rejects if the link is cut, damaged, too large, or from a later maker. */
export async function readRoute({ version, packed }: Route): Promise<MadeGame> {
  if (!VERSIONS.includes(version) || packed.length > MAX_LENGTH)
    throw new TypeError('Not our link');
  const game = readGame(JSON.parse(await unpack(packed, MAX_UNPACKED_BYTES)));
  if (!game.id !== (version === '1')) throw new TypeError('Not the id of this version');
  return game;
}
