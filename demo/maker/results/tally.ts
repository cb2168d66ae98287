// From the gradebook to what its teacher reads.
import type { HandedIn } from '../../published/result-line.js';
import { memo } from '../../../editor/memo.js';
import { editionKey, pupilKey, resultKey, type Gradebook, type Kept } from './gradebook.js';
import { gamesByList, lessonOfList } from './take-in.js';

export interface Pupil {
  /** Namesakes have a number after it. */
  name: string;
  /** More than one, if the teacher has joined them. */
  keys: string[];
  /** The names that they have given. */
  names: string[];
  /** When they first finished a lesson, as a result has it. That tells namesakes apart. */
  since: number;
  hasNamesake?: boolean;
}

export interface Attempt {
  percent: number;
  /** Unless its edition is unknown here. Each pair is "word = partner". */
  pairs?: { total: number; missed: string[] };
}

export interface Marks {
  /** The earliest first. */
  attempts: Attempt[];
  /** What they were read from. */
  kept: Record<string, Kept>;
}

export interface Tally {
  pupils: Pupil[];
  /** By the lesson's id, in the order of their first results. */
  lessons: Map<string, Map<Pupil, Marks>>;
}

export const pairName = (pair: string[]): string => pair.join(' = ');

export const latestOf = ({ attempts }: Marks): Attempt => attempts.at(-1)!;

function attemptOf({ percent, missed }: HandedIn, pairs?: string[][]): Attempt {
  if (!pairs || missed.some((place) => place >= pairs.length)) return { percent };
  const names = missed.map((place) => pairName(pairs[place]));
  return { percent, pairs: { total: pairs.length, missed: names } };
}

function nameAll(pupils: Pupil[]): void {
  const namesakes = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    pupil.name = pupil.names.reduce((best, name) => (name.length > best.length ? name : best));
    const name = pupil.name.toLowerCase();
    namesakes.set(name, [...(namesakes.get(name) ?? []), pupil]);
  }
  for (const all of namesakes.values()) {
    if (all.length > 1)
      all.forEach((pupil, at) =>
        Object.assign(pupil, { name: `${pupil.name} (${at + 1})`, hasNamesake: true }),
      );
  }
}

function valueAt<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

export const tally = memo((book: Gradebook): Tally => {
  const games = gamesByList(book);
  const pupils = new Map<string, Pupil>();
  const lessons: Tally['lessons'] = new Map();
  const inOrder = Object.entries(book.results)
    .filter(([, { result }]) => result)
    .sort(([, a], [, b]) => a.result!.time - b.result!.time || a.at - b.at);

  for (const [key, kept] of inOrder) {
    const result = kept.result!;
    const hasFound = kept.lesson === lessonOfList(result.list) && games.has(result.list);
    const lesson = hasFound ? games.get(result.list)![0] : kept.lesson;
    if (hasFound && book.results[resultKey(result, lesson)]) continue;

    const own = pupilKey(result);
    const pupil = valueAt(pupils, book.joins[own]?.pupil ?? own, (): Pupil => ({
      name: '',
      keys: [],
      names: [],
      since: result.time,
    }));
    if (!pupil.keys.includes(own)) {
      pupil.keys.push(own);
      pupil.names.push(result.name);
    }
    const rows = valueAt(lessons, lesson, () => new Map<Pupil, Marks>());
    const marks = valueAt(rows, pupil, (): Marks => ({ attempts: [], kept: {} }));
    marks.attempts.push(attemptOf(result, book.editions[editionKey(lesson, result.list)]?.pairs));
    marks.kept[key] = kept;
  }
  nameAll([...pupils.values()]);
  return { pupils: [...pupils.values()], lessons };
});

/** Of the latest attempts, so that a pupil counts once. */
export const averageOf = (all: Marks[]): number =>
  all.reduce((sum, marks) => sum + latestOf(marks).percent, 0) / all.length;

/** Each missed pair with how many missed it in their latest attempt, the most first. */
export function mostMissed(all: Marks[]): [pair: string, count: number][] {
  const counts = new Map<string, number>();
  for (const pair of all.flatMap((marks) => [...new Set(latestOf(marks).pairs?.missed)])) {
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}
