// What the tables of results have in common.
import { language, msg } from '../../../kit/language/index.js';
import { nameOf } from '../games/entry.js';
import type { MyGames } from '../games/my-games.js';
import { download } from '../publish/hand-over.js';
import { toCsv } from './csv.js';
import type { Pupil } from './tally.js';

const NAMING_WORDS = 3;

export function lessonName(games: MyGames, id: string): string {
  const entry = games.entries.find((entry) => entry.id === id);
  if (entry) return entry.isDeleted ? msg('{0} (deleted)', [nameOf(entry)]) : nameOf(entry);
  const edition = Object.values(games.gradebook.book.editions).find(({ game }) => game === id);
  const words = edition?.pairs.slice(0, NAMING_WORDS).map(([word]) => word);
  return words ? `${words.join(', ')}…` : msg('A lesson that is not here ({0})', [id.slice(-4)]);
}

const percents = new Map<string, Intl.NumberFormat>();

export function percentText(percent: number): string {
  const tag = language();
  if (!percents.has(tag)) percents.set(tag, new Intl.NumberFormat(tag, { style: 'percent' }));
  return percents.get(tag)!.format(percent / 100);
}

export function byName(pupils: Iterable<Pupil>): Pupil[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...pupils].sort((a, b) => compare(a.name, b.name));
}

/** Returns the news of it. */
export const downloadCsv = (name: string, rows: (string | number)[][]): string =>
  download({ name, type: 'text/csv', content: toCsv(rows, navigator.language) });
