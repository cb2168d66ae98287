// Version 1 of the database had no game ids. A lesson kept its editions and results itself, under a
// key for each list that it had held. That key becomes the id, since pupils' saves are under it.
import { promisifyRequest } from 'idb-keyval';
import { ID_LENGTH, idInKey } from '../../published/id.js';
import { listCode, pairsOf } from '../../published/pairs.js';
import type { Design } from '../design/design.js';
import { tilesOf } from '../design/to-settings.js';
import { editionKey, emptyGradebook, GRADEBOOK, resultKey } from '../results/gradebook.js';
import { readLine } from '../results/read-lines.js';
import type { Entry } from './entry.js';

interface OldEdition {
  code: string;
  pairs: string[][];
  key: string;
}

type OldDesign = Design & { editions?: OldEdition[]; results?: string[] };

/** The key under which that version would have published the list as it stands. */
function keyOfList(design: Design, editions: OldEdition[]): string | undefined {
  const tiles = tilesOf(design);
  const [code, words] = [listCode(tiles), new Set(pairsOf(tiles).flat())];
  const hasMostWords = ({ pairs }: OldEdition): boolean => {
    const before = [...new Set(pairs.flat())];
    return 2 * before.filter((word) => words.has(word)).length > before.length;
  };
  return (editions.find((edition) => edition.code === code) ?? editions.findLast(hasMostWords))
    ?.key;
}

export async function upgradeFirstVersion(
  entries: IDBObjectStore,
  designs: IDBObjectStore,
  gradebook: IDBObjectStore,
): Promise<void> {
  const book = emptyGradebook();
  const all = await promisifyRequest<Entry[]>(entries.getAll());
  /** By old id, which two versions of one game share. */
  const ids = new Map<string, string>();
  let order = 0;
  // A duplicate had its original's key. The one that has no name of its own keeps it.
  for (const entry of all.sort((a, b) => +!!a.name - +!!b.name || a.changedAt - b.changedAt)) {
    const old = await promisifyRequest<OldDesign>(designs.get(entry.version));
    const { editions = [], results = [], ...design } = old;
    const key = editions.length > 0 ? keyOfList(design, editions) : undefined;
    const wanted = idInKey(key);
    const isFree = wanted && ![...ids.values()].includes(wanted);
    const id = ids.get(entry.id) ?? (isFree ? wanted : entry.id.slice(0, ID_LENGTH));
    ids.set(entry.id, id);
    entries.put({ ...entry, id, tileSet: design.settings['tile-set'] }, entry.version);
    if (editions.length > 0) designs.put(design, entry.version);

    for (const { code, pairs, key: own } of editions) {
      const game = own === key ? id : idInKey(own)!;
      book.editions[editionKey(game, code)] = { game, code, pairs, hasNoId: true };
      for (const result of results.flatMap((line) => readLine(line) ?? [])) {
        if (result.list !== code) continue;
        book.results[resultKey(result, game)] = { result, lesson: game, at: ++order };
      }
    }
  }
  gradebook.put(book, GRADEBOOK);
}
