// Reads any export back into a design.
import { strFromU8 } from 'fflate';
import { LIMITS } from '../../../kit/lists/index.js';
import type { MadeGame } from '../../published/game.js';
import { findRoute, readRoute } from '../../published/link.js';
import { PACKED, readHolder } from '../../published/markup.js';
import { unpack } from '../../published/packing.js';
import { markupInScript } from '../../published/script.js';
import { MAX_PHOTOS, type Design } from '../design/design.js';
import { isTooHeavy, toDesign } from '../design/to-settings.js';
import { digits, msg } from '../../../kit/language/index.js';
import { readBareTag } from './bare-tag.js';
import { findLink } from './recognise.js';
import { isZip, pageInZip } from './zip.js';

const MAX_MB = 20;
const MAX_BYTES = MAX_MB * 1e6;
/** Room for a classic game's own tiles, with a logo. */
const MAX_SETTINGS_LENGTH = 3_000_000;

/** A parsed document runs no script and loads nothing. */
const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

/** Rejects if the text has a game that is damaged. */
async function gameIn(text: string): Promise<MadeGame | undefined> {
  const page = parse(markupInScript(text) ?? text);
  const packed = page.querySelector(`[${PACKED}]`)?.getAttribute(PACKED);
  const game = readHolder(packed ? parse(await unpack(packed, MAX_BYTES)) : page);
  // A game may have a link to another, so links come last.
  const link = findLink(text);
  return game ?? readBareTag(text, page) ?? (link ? readRoute(findRoute(link)) : undefined);
}

async function gameInFile(file: File): Promise<MadeGame | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return gameIn(isZip(bytes) ? await pageInZip(bytes, MAX_BYTES) : strFromU8(bytes));
}

/** A game from outside has the same limits as one that is made here. */
function withinLimits(game: MadeGame): Design {
  const [count, max] = [game.tiles.length, game.kind === 'pictures' ? MAX_PHOTOS : LIMITS.entries];
  if (count > max) {
    const [found, limit] = [digits(count), digits(max)];
    throw new Error(
      game.kind === 'pictures'
        ? msg('That game was not opened: it has {0} pictures, and a game holds {1}.', [
            found,
            limit,
          ])
        : msg('That game was not opened: it has {0} rows, and a game holds {1}.', [found, limit]),
    );
  }
  let design;
  try {
    design = toDesign(game);
  } catch {
    throw new Error(msg('That game was not opened: its list is damaged.'));
  }
  const { title, passMark, settings } = design;
  const length = JSON.stringify([title, passMark, settings]).length;
  if (isTooHeavy(design) || length > MAX_SETTINGS_LENGTH) {
    throw new Error(msg('That game was not opened: its pictures and clips come to over 2 MB.'));
  }
  return design;
}

async function reopenFile(file: File): Promise<MadeGame> {
  const { name } = file;
  if (file.size > MAX_BYTES) {
    throw new Error(msg('“{0}” is over {1} MB, so it is not a game made here.', [name, MAX_MB]));
  }
  const game = await gameInFile(file).catch((error) => {
    throw new Error(
      error instanceof RangeError
        ? msg('“{0}” holds far more than a game can, so it was not opened.', [name])
        : msg('“{0}” is damaged, or comes from a later version of the maker.', [name]),
    );
  });
  if (!game) throw new Error(msg('“{0}” is not a game or a package that was made here.', [name]));
  return game;
}

async function reopenText(text: string): Promise<MadeGame> {
  // One that is damaged gets the same answer as one that is cut before its game.
  const game = await gameIn(text.slice(0, MAX_BYTES)).catch(() => undefined);
  if (game) return game;
  throw new Error(
    msg('That link or code is cut short or damaged, or comes from a later version of the maker.'),
  );
}

export interface Reopened {
  design: Design;
  /** It was exported before games had ids. */
  hadNoId: boolean;
  /** Why it can lead to a game that is here, and cannot be added itself. */
  problem?: string;
}

/** What is in a file, a link or a code from the maker. Rejects with a message for the owner. */
export async function reopen(source: File | string): Promise<Reopened> {
  const game = await (typeof source === 'string' ? reopenText(source) : reopenFile(source));
  const lacksFiles = /"media\/\w+\.\w+"/.test(JSON.stringify([game.tiles, game.settings.logo]));
  const problem = lacksFiles
    ? msg('This snippet’s pictures and clips are in its zip. Drop the zip here instead.')
    : undefined;
  return { design: withinLimits(game), hadNoId: !game.id, problem };
}
