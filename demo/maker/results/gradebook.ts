// What a teacher knows of a class: the editions given out, the results, and who is who. It is a
// stored format, kept apart from the games, so that no export can hold any of it.
import type { MadeGame } from '../../published/game.js';
import { hash } from '../../published/hash.js';
import { listCode, pairsOf } from '../../published/pairs.js';
import { lettersOf, marksOf, wordsOf, type HandedIn } from '../../published/result-line.js';

/** Its key in the database. */
export const GRADEBOOK = 'gradebook';

/** A lesson's list as pupils were given it. Their results name its pairs only by place. */
export interface Edition {
  game: string;
  code: string;
  pairs: string[][];
  /** It was given out before games had ids, so its results name only the list. */
  hasNoId?: boolean;
}

/** Of two with one key, the later stands. */
interface Dated {
  at: number;
}

export interface Kept extends Dated {
  /** Gone once it is removed. Its key stays, so that the same chat does not bring it back. */
  result?: HandedIn;
  lesson: string;
}

export interface Gradebook {
  editions: Record<string, Edition>;
  results: Record<string, Kept>;
  /** By pupil: the pupil whom the teacher has said that they are. */
  joins: Record<string, Dated & { pupil: string }>;
  /** Every result up to this date is in a backup. */
  backedUpAt: number;
}

export const emptyGradebook = (): Gradebook => ({
  editions: {},
  results: {},
  joins: {},
  backedUpAt: 0,
});

export const editionKey = (game: string, code: string): string => `${game} ${code}`;

/** A line of version 1 has only its name to go by. */
export const pupilKey = ({ pupil, name }: HandedIn): string =>
  `${pupil}:${hash(pupil ? lettersOf(name) : wordsOf(name), 7)}`;

/** The same for a line and its repeats, and for no other. It holds no name. */
export const resultKey = (result: HandedIn, lesson: string): string =>
  `${lesson} ${pupilKey(result)} ${marksOf(result)}`;

export function editionOf({ id, tiles }: MadeGame, hasNoId?: boolean): Partial<Gradebook> {
  const edition = { game: id, code: listCode(tiles), pairs: pairsOf(tiles) };
  return {
    editions: { [editionKey(id, edition.code)]: { ...edition, ...(hasNoId && { hasNoId }) } },
  };
}

export const lastChange = ({ results, joins, backedUpAt }: Gradebook): number =>
  [...Object.values(results), ...Object.values(joins)].reduce(
    (last, { at }) => Math.max(last, at),
    backedUpAt,
  );

/** Later than all in the book, whatever another computer's clock said. */
export const nextDate = (book: Gradebook): number => Math.max(Date.now(), lastChange(book) + 1);

export const countNotBackedUp = ({ results, backedUpAt }: Gradebook): number =>
  Object.values(results).filter(({ result, at }) => result && at > backedUpAt).length;

function latest<Value extends Dated>(
  own: Record<string, Value>,
  more: Record<string, Value> = {},
): Record<string, Value> {
  const later = Object.entries(more).filter(([key, { at }]) => !(own[key]?.at >= at));
  return later.length > 0 ? { ...own, ...Object.fromEntries(later) } : own;
}

/** All that is in either. */
export function joined(book: Gradebook, more: Partial<Gradebook>): Gradebook {
  const editions = { ...book.editions };
  for (const [key, edition] of Object.entries(more.editions ?? {})) {
    editions[key] = { ...editions[key], ...edition };
  }
  return {
    editions,
    results: latest(book.results, more.results),
    joins: latest(book.joins, more.joins),
    backedUpAt: Math.max(book.backedUpAt, more.backedUpAt ?? 0),
  };
}

export function withoutLesson(book: Gradebook, id: string): Gradebook {
  const others = <Value>(all: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !key.startsWith(`${id} `)));
  return { ...book, editions: others(book.editions), results: others(book.results) };
}

/** The change that removes the results with these keys, or brings them back. */
export function setRemoved(
  book: Gradebook,
  results: Record<string, Kept>,
  isRemoved: boolean,
): Partial<Gradebook> {
  const at = nextDate(book);
  const changed = Object.entries(results).map(([key, { result, lesson }], order) => [
    key,
    { lesson, at: at + order, ...(!isRemoved && { result }) },
  ]);
  return { results: Object.fromEntries(changed) };
}

/** The change that makes these pupils one, or each their own again. */
export function setJoined(book: Gradebook, pupils: string[], areOne: boolean): Partial<Gradebook> {
  const at = nextDate(book);
  const joins = pupils.map((key) => [key, { pupil: areOne ? pupils[0] : key, at }]);
  return { joins: Object.fromEntries(joins) };
}
