// From a finished lesson to the line that is handed in.
import type { LessonResult } from 'lian-lian-kan';
import { secondsNow, writeLine } from '../result-line.js';
import { keyOf, readItem, writeItem, type Pupil } from './device.js';

/** What a result calls this lesson, and this edition of it. */
export interface Lesson {
  game: string;
  list: string;
}

/** By edition: when the pupil last finished it, and the places that they missed. */
type Finishes = Record<string, [time: number, missed: string]>;

/** An attempt keeps the time at which it ended, so that its line is the same at every visit. */
export function lineOf(
  result: LessonResult,
  lesson: Lesson,
  pupil: Pupil,
  hasJustEnded = false,
): string {
  const { percent, missed: pairs } = result;
  const missed = pairs.map(({ entry }) => entry);
  const item = keyOf(`lian-lian-kan-finished:${lesson.game}`, pupil);
  const finishes = readItem<Finishes>(item, {});
  if (hasJustEnded || finishes[lesson.list]?.[1] !== missed.join()) {
    // A tablet's clock may have been set back.
    const time = Math.max(secondsNow(), ...Object.values(finishes).map(([last]) => last + 1));
    finishes[lesson.list] = [time, missed.join()];
    writeItem(item, finishes);
  }
  const [time] = finishes[lesson.list];
  return writeLine({ ...lesson, name: pupil.name, pupil: pupil.id, time, percent, missed });
}
