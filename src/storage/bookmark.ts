import { seededRandom } from '../engine/random.js';

// docs/lessons.md describes this format. Both versions must stay readable for good.
/** With more pairs than this, version 2 would not fit the 4,096 characters that an LMS keeps. */
const MAX_NAMED_PAIRS = 500;
/** The most that two digits hold, beside the bit for `isDone`. */
const MAX_MISTAKES = 647;

export const ID_LENGTH = 5;

/** How a pupil stands with one pair. */
export interface Mark {
  mistakes: number;
  isDone: boolean;
}

/** The ids of a list's pairs, which a save joins. */
export function splitIds(joined: string): string[] {
  return joined.match(new RegExp(`.{${ID_LENGTH}}`, 'g')) ?? [];
}

export function writeMarks(marks: Mark[]): string {
  const code = ({ mistakes, isDone }: Mark): number =>
    2 * Math.min(mistakes, MAX_MISTAKES) + Number(isDone);
  return marks.map((mark) => code(mark).toString(36).padStart(2, '0')).join('');
}

export function readMarks(text: string): Mark[] {
  return (text.match(/../g) ?? []).map((digits) => {
    const code = parseInt(digits, 36) || 0;
    return { mistakes: code >> 1, isDone: code % 2 === 1 };
  });
}

const checkOf = (text: string): string => seededRandom(text)(2 ** 30).toString(36);

/** `ids` are those of the list's pairs. With a `lessonId` it names them, and so outlasts an edit. */
export function writeBookmark(ids: string[], marks: Mark[], lessonId?: string): string {
  const [text, pairs] = [writeMarks(marks), ids.join('')];
  return lessonId && ids.length <= MAX_NAMED_PAIRS
    ? `b2-${text}-${pairs}-${checkOf(lessonId + pairs + text)}`
    : `b1-${text}-${checkOf(pairs + text)}`;
}

/** The marks of the pairs with `ids`. Undefined if it is damaged, or is of another lesson. */
export function readBookmark(
  bookmark: string,
  ids: string[],
  lessonId?: string,
): Mark[] | undefined {
  const [version, text = '', named = ''] = bookmark.split('-');
  const isNaming = version === 'b2';
  const marked = isNaming ? splitIds(named) : ids;
  const marks = readMarks(text).slice(0, marked.length);
  if (writeBookmark(marked, marks, isNaming ? lessonId : undefined) !== bookmark) return undefined;
  const byId = new Map(marked.map((id, at) => [id, marks[at]]));
  return ids.map((id) => byId.get(id) ?? { mistakes: 0, isDone: false });
}
