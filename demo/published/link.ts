// A made game as a link: play.html#/VERSION/LANGUAGE/GAME. The language stands in the clear, so
// that a damaged link can say so in it. To the element, `#/` is a route, which a challenge follows.
import { strToU8 } from 'fflate';
import { readGame, type MadeGame } from './game.js';
import { pack, unpack } from './packing.js';
import { languageOf } from './texts.js';

const VERSION = '1';
/** Of the packed game. Longer links do not get through email and chats. */
const MAX_LENGTH = 16_000;
const MAX_UNPACKED_BYTES = 500_000;

/** It ends at the punctuation that chats leave on a link, and matches one that is cut anywhere. */
const ROUTE = /#\/(\d*)\/?([\w-]*)\/?([\w-]*)/;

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
  const [hash = '', version = '', language = '', packed = ''] = ROUTE.exec(text) ?? [];
  return { hash, version, language, packed };
}

/** Rejects if the link is cut, damaged, too large, or from a later maker. */
export async function readRoute({ version, packed }: Route): Promise<MadeGame> {
  if (version !== VERSION || packed.length > MAX_LENGTH) throw new TypeError('Not a link of ours');
  return readGame(JSON.parse(await unpack(packed, MAX_UNPACKED_BYTES)));
}
