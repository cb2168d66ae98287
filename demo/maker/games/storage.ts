// The stored games. Nothing is ever written over: a save adds a new version, and removes only those
// that its own tab has seen. Pictures and clips lie apart, so that a typed letter writes none of them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { promisifyRequest as result } from 'idb-keyval';
import type { Design } from '../design/design.js';
import { transact, type Stores } from './database.js';
import type { Entry } from './entry.js';

/** From each `data:` address to its key in the database. */
export type Media = Map<string, string>;

export interface StoredGame {
  entry: Entry;
  design: Design;
  /** Those that are known to be stored. */
  media?: Media;
}

type StoredEntry = Entry & { media?: string[] };

/** A copy of plain data, with whatever `swap` answers for in place of the original. */
function swapped(value: unknown, swap: (value: unknown) => unknown): unknown {
  const other = swap(value);
  if (other !== undefined || typeof value !== 'object' || !value) return other ?? value;
  if (Array.isArray(value)) return value.map((each) => swapped(each, swap));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, swapped(each, swap)]));
}

/** Returns all the game's media. */
export function putGame(stores: Stores, { entry, design, media: known }: StoredGame): Media {
  const media: Media = new Map();
  const light = swapped(design, (value) => {
    if (typeof value !== 'string' || !value.startsWith('data:')) return undefined;
    const key = known?.get(value) ?? bytesToHex(sha256(utf8ToBytes(value))).slice(0, 24);
    if (!known?.has(value)) stores.media.put(value, key);
    media.set(value, key);
    return { mediaKey: key };
  });
  stores.entries.put({ ...entry, media: [...media.values()] }, entry.version);
  stores.designs.put(light, entry.version);
  return media;
}

export function removeVersion({ entries, designs }: Stores, version: string): void {
  entries.delete(version);
  designs.delete(version);
}

/** The last changed first. */
export async function listEntries(): Promise<Entry[]> {
  const entries = await transact('readonly', ({ entries }) => result<Entry[]>(entries.getAll()));
  return entries.sort((a, b) => b.changedAt - a.changedAt);
}

/** Nothing, if that version has been replaced since it was listed. */
export function loadGame(entry: Entry): Promise<StoredGame | undefined> {
  return transact('readonly', async (stores) => {
    const stored = await result<StoredEntry | undefined>(stores.entries.get(entry.version));
    if (!stored) return undefined;
    const { media: keys = [] } = stored;
    const light = await result(stores.designs.get(entry.version));
    const sources = await Promise.all(keys.map((key) => result<string>(stores.media.get(key))));
    const byKey = new Map(keys.map((key, at) => [key, sources[at] ?? '']));
    const design = swapped(light, (value) => byKey.get(Object(value).mediaKey)) as Design;
    const media = new Map([...byKey].map(([key, source]) => [source, key]));
    return { entry, design: { ...design, id: entry.id }, media };
  });
}

interface Saved {
  media: Media;
  /** Another tab's version of the game now stands beside this one. */
  hasRival: boolean;
  /** What it replaces was gone, and so may be the media that it counts on. */
  hadNoBase: boolean;
}

export function saveGame(game: StoredGame, old: string[]): Promise<Saved> {
  return transact('readwrite', async (stores) => {
    const bases = old.map((version) => result(stores.entries.count(version)));
    for (const version of old) removeVersion(stores, version);
    const media = putGame(stores, game);
    const versions = result(stores.entries.index('id').count(game.entry.id));
    // Left to commit by itself, the write would be dropped by a reload that follows at once.
    stores.entries.transaction.commit();
    const [count, ...found] = await Promise.all([versions, ...bases]);
    return { media, hasRival: count > 1, hadNoBase: !found.includes(1) };
  });
}

/** Removes the pictures and clips that no game has any more. */
export function sweepMedia(): Promise<void> {
  return transact('readwrite', async ({ entries, media }) => {
    const all = await result<StoredEntry[]>(entries.getAll());
    const used = new Set<IDBValidKey>(all.flatMap((entry) => entry.media ?? []));
    for (const key of await result(media.getAllKeys())) if (!used.has(key)) media.delete(key);
  });
}

export async function eraseGame({ version }: Entry): Promise<void> {
  await transact('readwrite', (stores) => removeVersion(stores, version));
  await sweepMedia();
}

/** The marks of what has been taken over from an earlier maker. */
export const listAdopted = (): Promise<IDBValidKey[]> =>
  transact('readonly', ({ adopted }) => result(adopted.getAllKeys()));

/** Stores each game whose version has never been adopted, even if another tab is at the same work. */
export function adopt(mark: string, games: StoredGame[]): Promise<void> {
  return transact('readwrite', async (stores) => {
    for (const game of games) {
      if (await result(stores.adopted.count(game.entry.version))) continue;
      putGame(stores, game);
      stores.adopted.put(true, game.entry.version);
    }
    stores.adopted.put(true, mark);
  });
}
