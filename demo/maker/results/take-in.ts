// From a pasted chat to what the gradebook gains by it.
import { PREVIEW_ID } from '../../published/id.js';
import { NO_GAME, type HandedIn } from '../../published/result-line.js';
import { nextDate, resultKey, type Gradebook, type Kept } from './gradebook.js';
import { findResults } from './read-lines.js';

export interface Intake {
  added: Record<string, Kept>;
  /** Those that the teacher has removed before. */
  removed: Record<string, Kept>;
  /** How many the book has already, or the text has twice. */
  repeats: number;
  damaged: string[];
}

/** Stands for the lesson of a result that names only its list, while no game here has that list. */
export const lessonOfList = (code: string): string => `list-${code}`;

/** By the code of a list, the games that have had it. Those whose lines name no game come first. */
export function gamesByList({ editions }: Gradebook, open?: string): Map<string, string[]> {
  const ranked = Object.values(editions).sort(
    (a, b) => +!a.hasNoId - +!b.hasNoId || +(b.game === open) - +(a.game === open),
  );
  const games = new Map<string, string[]>();
  for (const { code, game } of ranked) games.set(code, [...(games.get(code) ?? []), game]);
  return games;
}

/** `open` is the lesson in hand. It counts only where two gave out the very same link. */
export function takeIn(text: string, book: Gradebook, open?: string): Intake {
  const { results, damaged } = findResults(text);
  const games = gamesByList(book, open);
  function lessonOf(result: HandedIn): string {
    if (result.game !== NO_GAME) return result.game;
    const lessons = [...(games.get(result.list) ?? []), lessonOfList(result.list)];
    return lessons.find((lesson) => book.results[resultKey(result, lesson)]) ?? lessons[0];
  }

  const intake: Intake = { added: {}, removed: {}, repeats: 0, damaged: [...new Set(damaged)] };
  let at = nextDate(book);
  for (const result of results.filter(({ game }) => game !== PREVIEW_ID)) {
    const lesson = lessonOf(result);
    const key = resultKey(result, lesson);
    const known = book.results[key] ?? intake.added[key];
    if (known?.result) intake.repeats++;
    else intake[known ? 'removed' : 'added'][key] = { result, lesson, at: at++ };
  }
  return intake;
}
