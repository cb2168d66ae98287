// Progress that was stored before pupils had names, and while each link had a save of its own.
import type { LianLianKan } from 'lian-lian-kan';
import { readItem, readText, removeItems, writeItem } from './device.js';

const saveItem = (key: string): string => `lian-lian-kan:${key}`;
const nameItem = (key: string): string => `lian-lian-kan-name:${key}`;
const linksItem = (key: string): string => `lian-lian-kan-links:${key}`;

const linksOf = (key: string): { key: string }[] => readItem(linksItem(key), []);

/** The keys of the first-format links of the lesson that has `key`, the last opened first. */
export const linkKeys = (key: string): string[] => linksOf(key).map((link) => link.key);

/** The lesson's list held only its last few links. */
export function noteLink(key: string, linkKey: string): void {
  if (!readText(saveItem(linkKey)) || linkKeys(key).includes(linkKey)) return;
  writeItem(linksItem(key), [...linksOf(key), { key: linkKey }]);
}

/** Those of these keys under which a lesson was begun. */
export const begunKeys = (keys: string[]): string[] =>
  keys.filter((key) => readText(saveItem(key))?.includes('"marks":'));

/** The name that was typed to hand one of them in. */
export const nameUnder = (keys: string[]): string | undefined =>
  keys.map((key) => readText(nameItem(key))).find(Boolean);

/** Moves the saves of `keys` into the game's. One that cannot be stored there stays where it is. */
export function claim(game: LianLianKan, keys: string[]): void {
  for (const key of keys) game.importSave(readText(saveItem(key))!);
  if (keys.length === 0 || begunKeys([game.storageKey!]).length === 0) return;
  const items = keys.flatMap((key) => [saveItem(key), nameItem(key)]);
  removeItems((item) => items.includes(item));
}
