import { findPair } from '../../../editor/list/find-pair.js';
import { msg } from '../../../kit/language/index.js';
import { fromTiles } from '../../../kit/lists/index.js';
import { pairsOf } from '../../published/pairs.js';
import type { Design } from '../design/design.js';
import { lessonLike } from '../design/starters.js';
import { tilesOf } from '../design/to-settings.js';
import { pairName } from './tally.js';

/** A new lesson of these pairs, as they are now. Undefined if none is left. */
export function practiceLesson(design: Design, missed: string[]): Design | undefined {
  const all = tilesOf(design);
  const pairs = pairsOf(all);
  const names = pairs.map(pairName);
  const gone = missed.filter((name) => !names.includes(name));
  const corrected = gone.map((name) => findPair(name.split(' = '), pairs));
  const tiles = all.filter((_, at) => missed.includes(names[at]) || corrected.includes(at));
  const title = design.title.trim() ? msg('Practice: {0}', [design.title.trim()]) : msg('Practice');
  return tiles.length > 0 ? lessonLike(design, { title, table: fromTiles(tiles) }) : undefined;
}
