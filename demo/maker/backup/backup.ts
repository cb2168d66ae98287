// Saving all the owner's games to one file, and adding those of such a file.
import { counted, msg } from '../../../kit/language/index.js';
import { newId } from '../../published/id.js';
import { askToKeep, transact } from '../games/database.js';
import { nameOf, summaryOf } from '../games/entry.js';
import type { MyGames } from '../games/my-games.js';
import { putGame, removeVersion, type StoredGame } from '../games/storage.js';
import { changeStored } from '../games/stored-gradebook.js';
import { keepTypedSite, recallTypedSite } from '../publish/address.js';
import { download } from '../publish/hand-over.js';
import {
  countNotBackedUp,
  emptyGradebook,
  joined,
  lastChange,
  setRemoved,
  type Gradebook,
} from '../results/gradebook.js';
import { MAX_MB, readBackup, writeBackup, type Backup, type SavedGame } from './format.js';
import { merged, playAlike } from './merge.js';

function toSaved({ entry, design }: StoredGame): SavedGame {
  const { name, isDeleted, changedAt, labelledAt, isReopened } = entry;
  return { label: { name, isDeleted, changedAt, labelledAt, isReopened }, design };
}

const toStored = ({ label, design }: SavedGame): StoredGame => ({
  entry: { ...label, ...summaryOf(design), version: newId() + newId() },
  design,
});

async function* allOf(games: MyGames): AsyncGenerator<SavedGame> {
  for (const { id } of games.entries.filter(({ version }) => version)) {
    // Another tab may have saved it since it was listed.
    const game = (await games.read(id)) ?? (await games.refresh().then(() => games.read(id)));
    if (game) yield toSaved(game);
  }
}

const countResults = (book: Gradebook): number => countNotBackedUp({ ...book, backedUpAt: 0 });

/** Resolves to the news of it. */
export async function saveAll(games: MyGames): Promise<string> {
  await games.refresh();
  const gradebook = { ...games.gradebook.book, backedUpAt: lastChange(games.gradebook.book) };
  const hasPupils = countResults(gradebook) > 0;
  let content;
  try {
    content = await writeBackup(allOf(games), { gradebook, site: recallTypedSite() });
  } catch (error) {
    return error instanceof RangeError
      ? msg('Your games come to over {0} MB. Delete some for good, and save again.', [MAX_MB])
      : msg('The file could not be written. Free some space, and try again.');
  }
  const day = new Date().toLocaleDateString('sv');
  const name = `${hasPupils ? msg('my-games-and-pupils-results') : msg('my-games')}-${day}.llk`;
  const news = download({ name, type: 'application/octet-stream', content });
  void games.gradebook.add({ backedUpAt: gradebook.backedUpAt });
  return hasPupils
    ? `${news} ${msg('It holds your pupils’ names and results: keep it private.')}`
    : news;
}

/** The date up to which results are in a backup moves on only if it would skip none of this book's. */
function withBackup(book: Gradebook, given: Gradebook): Gradebook {
  const hasOthers = Object.entries(book.results).some(
    ([key, { result, at }]) => result && at > book.backedUpAt && !given.results[key],
  );
  const both = joined(book, given);
  return { ...both, backedUpAt: hasOthers ? book.backedUpAt : lastChange(both) };
}

export interface Restored {
  news: string;
  /** If the backup has anything that was changed, deleted or removed here since. */
  outdated?: { names: string[]; goBack(): Promise<Restored> };
}

/** Adds all of the file or nothing. Rejects with the cause. */
export async function restore(games: MyGames, file: File): Promise<Restored> {
  return add(games, await readBackup(file));
}

/** What is in the backup and has given way to something newer, dated so that it no longer does. */
async function outdated(games: MyGames, backup: Backup): Promise<Backup | undefined> {
  const older: SavedGame[] = [];
  for (const { label, design } of backup.games.filter(({ label }) => !label.isDeleted)) {
    const own = await games.read(design.id);
    const isOther = !!own && !playAlike(own.design, design);
    if (!own || !(isOther || own.entry.isDeleted)) continue;
    const now = Math.max(Date.now(), own.entry.changedAt, own.entry.labelledAt ?? 0) + 1;
    older.push({
      design,
      label: { ...label, labelledAt: now, ...(isOther && { changedAt: now }) },
    });
  }
  const { book } = games.gradebook;
  const removed = Object.entries(backup.gradebook.results).filter(
    ([key, { result }]) => result && !book.results[key]?.result,
  );
  if (older.length + removed.length === 0) return undefined;
  const gradebook = {
    ...emptyGradebook(),
    ...setRemoved(book, Object.fromEntries(removed), false),
  };
  return { ...backup, games: older, gradebook };
}

async function add(games: MyGames, backup: Backup): Promise<Restored> {
  await games.refresh();
  const { book } = games.gradebook;
  const changes: { stored: StoredGame[]; own?: StoredGame }[] = [];
  for (const given of backup.games) {
    const own = await games.read(given.design.id);
    const stored = merged(
      { ...given, book: backup.gradebook },
      own && { ...toSaved(own), book },
    ).map(toStored);
    if (stored.length > 0) changes.push({ stored, own });
  }
  askToKeep();
  await transact('readwrite', (stores) => {
    for (const { stored, own } of changes) {
      if (own) removeVersion(stores, own.entry.version);
      for (const game of stored) putGame(stores, game);
    }
    return changeStored(stores, [(now) => withBackup(now, backup.gradebook)]);
  }).catch((cause) => {
    throw new Error(msg('This browser has no room for the backup, or its storage is turned off.'), {
      cause,
    });
  });
  if (!recallTypedSite()) keepTypedSite(backup.site);
  games.lost = 0;
  await games.refresh();

  const added = changes.filter(({ own }) => !own).length;
  const results = Object.entries(games.gradebook.book.results).filter(
    ([key, { result }]) => result && !book.results[key]?.result,
  ).length;
  const updated = changes.length - added;
  const news = [
    added && counted(added, msg('Added {0} game.', [added]), msg('Added {0} games.', [added])),
    updated &&
      counted(updated, msg('Updated {0} game.', [updated]), msg('Updated {0} games.', [updated])),
    results &&
      counted(results, msg('Added {0} result.', [results]), msg('Added {0} results.', [results])),
    changes.some(({ stored }) => stored.length > 1) &&
      msg('The versions that were replaced are under “Deleted games”.'),
  ].filter(Boolean);
  const older = await outdated(games, backup);
  return {
    news: `${msg('The backup is read.')} ${news.join(' ') || msg('It has nothing new.')}`,
    outdated: older && {
      names: older.games.map((game) => nameOf(toStored(game).entry)),
      goBack: () => add(games, older),
    },
  };
}
