import { msg } from '../../../kit/language/index.js';
import { fromTiles } from '../../../kit/lists/index.js';
import { pairsOf } from '../../published/pairs.js';
import type { Design } from '../design/design.js';
import { lessonLike } from '../design/starters.js';
import { tilesOf } from '../design/to-settings.js';
import { pairName } from './tally.js';

/** A new lesson of these pairs, less any that has been corrected since. Undefined if none is left. */
export function practiceLesson(design: Design, missed: string[]): Design | undefined {
  const all = tilesOf(design);
  const names = pairsOf(all).map(pairName);
  const tiles = all.filter((_, at) => missed.includes(names[at]));
  const title = design.title.trim() ? msg('Practice: {0}', [design.title.trim()]) : msg('Practice');
  return tiles.length > 0 ? lessonLike(design, { title, table: fromTiles(tiles) }) : undefined;
}
