// Tells an export from other files and texts, without unpacking it.
import { PACKED } from '../../published/markup.js';
import { HOLDER } from '../../published/holder.js';

/** A link or a code shows what it is within so many bytes. */
const OPENING_BYTES = 5000;

export const GAME_FILE_TYPES = '.html,.htm,.js,.zip';

/** The end of the first link to a game. Some hosts take the `.html` off an address. */
export const findLink = (text: string): string | undefined =>
  /\/play(\.html)?(\?[^#\s]*)?#\/\S*/.exec(text)?.[0];

export const isGameText = (text: string): boolean =>
  !!findLink(text) || [HOLDER, PACKED].some((name) => text.includes(` ${name}=`));

/** A link that was dragged to a desktop is a file too, and a code is often kept as a text file. */
export async function holdsGame(file: File): Promise<boolean> {
  if (/\.(html?|js|zip|url|webloc)$/i.test(file.name)) return true;
  if (!/\.txt$/i.test(file.name)) return false;
  return file
    .slice(0, OPENING_BYTES)
    .text()
    .then(isGameText, () => false);
}
