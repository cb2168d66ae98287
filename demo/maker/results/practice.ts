import { msg } from '../../../kit/language/index.js';
import { fromTiles } from '../../../kit/lists/index.js';
import { pairsOf } from '../../published/pairs.js';
import type { Design } from '../design/design.js';
import { lessonLike } from '../design/starters.js';
import { tilesOf } from '../design/to-settings.js';
import { pairName } from './tally.js';

/** Where a pair is now. One that was corrected is the only pair to share a side with it. */
function placesOf(name: string, pairs: string[][]): number[] {
  const where = (fits: (pair: string[]) => boolean): number[] =>
    [...pairs.keys()].filter((at) => fits(pairs[at]));
  const same = where((pair) => pairName(pair) === name);
  if (same.length > 0) return same;
  const byWord = where(([word]) => name.startsWith(pairName([word, ''])));
  const byPartner = where(([, partner]) => !!partner && name.endsWith(pairName(['', partner])));
  return [byWord, byPartner].find(({ length }) => length === 1) ?? [];
}

/** A new lesson of these pairs, as they are now. Undefined if none is left. */
export function practiceLesson(design: Design, missed: string[]): Design | undefined {
  const all = tilesOf(design);
  const pairs = pairsOf(all);
  const places = missed.flatMap((name) => placesOf(name, pairs));
  const tiles = all.filter((_, at) => places.includes(at));
  const title = design.title.trim() ? msg('Practice: {0}', [design.title.trim()]) : msg('Practice');
  return tiles.length > 0 ? lessonLike(design, { title, table: fromTiles(tiles) }) : undefined;
}
