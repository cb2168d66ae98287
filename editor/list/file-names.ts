// Which row of a list a file is named after.
import type { Side, Table } from '../../kit/lists/index.js';

/** One side of one row. */
export interface Place {
  index: number;
  side: Side;
}

/** People leave these out of a file's name. */
const ARTICLE = /^(?:an?|the|to|el|l[aeo]s?|l|il|un[ae]?|der|die|das|de|het|[ao]s?) /;

/** "ice_cream (1).jpg" is "ice cream". A Mac gives each accent apart from its letter. */
export const wordOf = (fileName: string): string =>
  fileName
    .normalize('NFC')
    .replace(/( ?\(\d+\))?\.\w+$/, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();

const words = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();
const caseless = (text: string): string => words(text).toLowerCase();
const unaccented = (text: string): string =>
  caseless(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
const bare = (text: string): string => unaccented(text).replace(ARTICLE, '').replaceAll(' ', '');

/** For each file's name, the place with that text. The closest names win, and a row takes one. */
export function findPlaces({ roles, rows }: Table, fileNames: string[]): (Place | undefined)[] {
  const texts = (['face', 'partner'] as const).flatMap((side) =>
    rows.flatMap(({ kind, cells }, index) => {
      const text = cells[roles.indexOf(side)];
      return text && kind === 'entry' ? [{ index, side, text }] : [];
    }),
  );
  const places: (Place | undefined)[] = fileNames.map(() => undefined);
  const taken = new Set<number>();
  for (const fold of [words, caseless, unaccented, bare]) {
    const folded = texts.map(({ text }) => fold(text));
    for (const [at, fileName] of fileNames.entries()) {
      const name = !places[at] && fold(wordOf(fileName));
      const found = name && texts.find(({ index }, n) => folded[n] === name && !taken.has(index));
      if (!found) continue;
      places[at] = { index: found.index, side: found.side };
      taken.add(found.index);
    }
  }
  return places;
}
