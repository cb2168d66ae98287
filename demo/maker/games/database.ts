// The maker's IndexedDB, which has room for photos. docs/publishing.md describes its stores.
import { promisifyRequest } from 'idb-keyval';
import { upgradeFirstVersion } from './first-version.js';

const STORES = ['entries', 'designs', 'adopted', 'media', 'gradebook'] as const;
export type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

/** While the browser is still clearing, the database cannot be opened again. */
const CLEARING_MILLISECONDS = 1000;

let opening: Promise<IDBDatabase> | undefined;
let onCleared: (() => void) | undefined;

/** `listener` hears when the browser, or its user, deletes the database under an open page. */
export function watchClearing(listener: () => void): void {
  onCleared = listener;
}

const storesOf = (transaction: IDBTransaction): Stores =>
  Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open('lian-lian-kan-games', 2);
  request.onupgradeneeded = ({ oldVersion }) => {
    const missing = STORES.filter((name) => !request.result.objectStoreNames.contains(name));
    for (const name of missing) request.result.createObjectStore(name);
    const stores = storesOf(request.transaction!);
    if (oldVersion === 0) stores.entries.createIndex('id', 'id');
    else void upgradeFirstVersion(stores.entries, stores.designs, stores.gradebook);
  };
  const database = await promisifyRequest(request);
  const close = (isCleared: boolean): void => {
    database.close();
    opening = undefined;
    if (isCleared) setTimeout(() => onCleared?.(), CLEARING_MILLISECONDS);
  };
  database.onclose = () => close(true);
  database.onversionchange = ({ newVersion }) => close(newVersion === null);
  return database;
}

/** Runs `work` in one transaction, and gives its result once all of it is stored. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => Result | Promise<Result>,
): Promise<Result> {
  const database = await (opening ??= open()).catch((error) => {
    opening = undefined;
    throw error;
  });
  const transaction = database.transaction(STORES, mode);
  const run = async (): Promise<Result> => {
    try {
      return await work(storesOf(transaction));
    } catch (error) {
      // Half of a save would remove the old version and add no new one.
      transaction.abort();
      throw error;
    }
  };
  return (await Promise.all([run(), promisifyRequest(transaction)]))[0];
}

let hasAsked = false;

/** Asks the browser not to clear the storage when it is short of room, or after a holiday. */
export function askToKeep(): void {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
