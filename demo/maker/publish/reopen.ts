import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import type { Design } from '../design/design.js';
import { FileError } from '../media/file-error.js';
import { inlineMedia } from './media-files.js';
import { readRecipe } from './recipe.js';

const MAX_BYTES = 20_000_000;

export const GAME_FILE_TYPES = '.html,.htm,.zip';

export const isGameFile = ({ name }: File): boolean => /\.(html?|zip)$/i.test(name);

/** The page of an LMS package or of a snippet's zip, with its pictures inside. */
function pageInZip(bytes: Uint8Array): string {
  let total = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean =>
    /^(index\.html|media\/.+)$/.test(name) && (total += originalSize) <= MAX_BYTES;
  const { 'index.html': page, ...media } = unzipSync(bytes, { filter });
  return page ? inlineMedia(strFromU8(page), media) : '';
}

/** The design in any file that was downloaded from the maker. */
export async function reopen(file: File): Promise<Design> {
  if (file.size > MAX_BYTES) {
    throw new FileError(file, `is over ${MAX_BYTES / 1e6} MB, so it is not a game made here.`);
  }
  let design;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isZip = strFromU8(bytes.subarray(0, 2)) === 'PK';
    design = readRecipe(isZip ? pageInZip(bytes) : strFromU8(bytes));
  } catch {
    throw new FileError(file, 'is damaged, or comes from a later version of the maker.');
  }
  if (!design) throw new FileError(file, 'is not a game or a package that was made here.');
  return design;
}
