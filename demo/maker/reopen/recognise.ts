// Tells an export from other files and texts, without unpacking it.
import { PACKED } from '../../published/markup.js';
import { withSlashes } from '../../published/link.js';
import { HOLDER } from '../../published/holder.js';

/** A link or a code shows what it is within so many bytes. */
const OPENING_BYTES = 5000;

export const GAME_FILE_TYPES = '.html,.htm,.js,.zip';

/** A whole one, since the box for codes is read while it is typed in. */
const BARE_TAG = /<\/lian-lian-kan>|\[lian-lian-kan( [^\]]*)?\]/;

/** By its name, or by gzip's mark if it has been renamed. */
export async function isBackup(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 2)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return /\.llk$/i.test(file.name) || new Uint8Array(start).join() === '31,139';
}

/** The end of the first link to a game. Some hosts take the `.html` off an address. */
export const findLink = (text: string): string | undefined =>
  /\/play(\.html)?(\?[^#\s]*)?#\/\S*/.exec(withSlashes(text))?.[0];

export const isGameText = (text: string): boolean =>
  !!findLink(text) ||
  BARE_TAG.test(text) ||
  [HOLDER, PACKED].some((name) => text.includes(` ${name}=`));

/** A link that was dragged to a desktop is a file too, and a code is often kept as a text file. */
export async function holdsGame(file: File): Promise<boolean> {
  if (/\.(html?|js|zip|url|webloc)$/i.test(file.name)) return true;
  if (!/\.txt$/i.test(file.name)) return false;
  return file
    .slice(0, OPENING_BYTES)
    .text()
    .then(isGameText, () => false);
}
