// A lesson's marks are by pair, so its editions and its states on two devices can be read as one.
import { readMarks, splitIds, writeMarks, type Mark } from '../../storage/bookmark.js';
import type { SavedLesson, SavedRun } from '../../storage/save.js';

const UNSEEN: Mark = { mistakes: 0, isDone: false };

/** Whether a list, given by the ids of its pairs, has more than half of a stored one. */
export function keepsMostOf(lesson: SavedLesson, ids: string[]): boolean {
  const [stored, kept] = [splitIds(lesson.ids), new Set(ids)];
  return 2 * stored.filter((id) => kept.has(id)).length > stored.length;
}

/** A pair that is learnt takes no more mistakes, so one made elsewhere cannot lower its result. */
function further(a: Mark | undefined, b: Mark | undefined): Mark | undefined {
  if (!a || !b || a.isDone !== b.isDone) return a && (a.isDone || !b) ? a : b;
  return a.mistakes < b.mistakes === a.isDone ? a : b;
}

const rightFirstTime = (marks: (Mark | undefined)[]): number =>
  marks.filter((mark) => !mark!.mistakes).length;

/** The marks of a list. A finished result stands, and a state set aside only fills in gaps. */
export function sharedMarks(ids: string[], states: SavedRun[]): string {
  const marksIn = ({ lesson }: SavedRun): (Mark | undefined)[] => {
    const marks = readMarks(lesson!.marks);
    const byId = new Map(splitIds(lesson!.ids).map((id, at) => [id, marks[at]]));
    return ids.map((id) => byId.get(id));
  };
  const live = states.filter(({ isAside }) => !isAside).map(marksIn);
  const aside = states.filter(({ isAside }) => isAside).map(marksIn);
  const [finished] = live
    .filter((marks) => marks.every((mark) => mark?.isDone))
    .sort((a, b) => rightFirstTime(b) - rightFirstTime(a));
  const markAt = (at: number): Mark | undefined =>
    finished?.[at] ??
    live.map((marks) => marks[at]).reduce(further, undefined) ??
    aside.find((marks) => marks[at])?.[at];
  return writeMarks(ids.map((_, at) => markAt(at) ?? UNSEEN));
}
