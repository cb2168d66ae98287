// The desk's store and its clock, in one SQLite file.
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';

/** @import { Store } from 'lian-lian-kan/prize' */

const HEARTBEAT_MS = 2000;

/**
 * The clock stands still while the server is down, so a win that could not be sent is not late.
 * @param {string} path
 * @returns {Promise<{ store: Store, now: () => number, close: () => void }>}
 */
export async function openDatabase(path) {
  const database = createClient({ url: pathToFileURL(path).href });
  await database.executeMultiple(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS desk (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
    CREATE INDEX IF NOT EXISTS by_expiry ON desk (expires);
    CREATE TABLE IF NOT EXISTS clock AS SELECT 0 AS time;`);

  const { rows } = await database.execute('SELECT time FROM clock');
  const offset = Number(rows[0].time) - performance.now();
  const now = () => Math.round(performance.now() + offset);
  const heartbeat = setInterval(() => {
    database.execute('UPDATE clock SET time = ?', [now()]).catch(console.error);
    database.execute('DELETE FROM desk WHERE expires < ?', [now()]).catch(console.error);
  }, HEARTBEAT_MS).unref();

  /** @type {Store} */
  const store = {
    async get(key) {
      const { rows } = await database.execute('SELECT value FROM desk WHERE key = ?', [key]);
      return rows[0] && String(rows[0].value);
    },
    add(key, value, seconds) {
      const expires = seconds ? now() + seconds * 1000 : null;
      return database.execute('INSERT OR IGNORE INTO desk VALUES (?, ?, ?)', [key, value, expires]);
    },
  };
  const close = () => {
    clearInterval(heartbeat);
    database.close();
  };
  return { store, now, close };
}
