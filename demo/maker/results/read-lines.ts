// Finds pupils' results among any other text, however a chat or a mail has wrapped them.
import {
  checkOf,
  NO_GAME,
  PAIRS_A_DIGIT,
  PUPIL_LENGTH,
  type HandedIn,
} from '../../published/result-line.js';

/** A result with its brackets, or what is left of one on its line. */
const PIECE = /\[[^[\]]{1,900}\]|\[?[^[\]\n]+\]?/g;
/** What follows the percent sign, without its spaces. */
const CODE = /^llk(?:1-([\da-z]+)|2-([\da-z]+)-([\da-z]+)-([\da-z]+))-([\da-v]+)-(\w{4})/;
/** A name may end in a number, and a line may be broken inside its percentage: each is tried. */
const HEADS = [1, 2, 3].map(
  (digits) => new RegExp(`^\\[?([^]*)((?:\\d[\\s\\p{Cf}]*){${digits}})$`, 'u'),
);
/** Enough of a result to know it by, though it is cut or changed. */
const TRACE = /llk\d-|%\w+-\w{6}-|^\[[^\]]+\d%\w{0,4}$/i;

/** Without spaces, and with the hyphens that a keyboard or an editor has made dashes of. */
const squeezed = (text: string): string =>
  text.replace(/[\s\p{Cf}]/gu, '').replace(/[\p{Pd}−ー]+/gu, '-');

/** Whether a text has results in it, and so pupils' names. */
export const hasResults = (text: string): boolean =>
  /\d%llk\d-/i.test(squeezed(text.normalize('NFKC')));

function readMissed(digits: string): number[] {
  const places = [...Array(digits.length * PAIRS_A_DIGIT).keys()];
  return places.filter((place) => {
    const digit = parseInt(digits[Math.floor(place / PAIRS_A_DIGIT)], 2 ** PAIRS_A_DIGIT);
    return (digit >> (place % PAIRS_A_DIGIT)) & 1;
  });
}

/** One result. Undefined if it is damaged, or is none. */
export function readLine(line: string): HandedIn | undefined {
  const sign = line.lastIndexOf('%');
  const [, onlyList, game = NO_GAME, list = onlyList, attempt = '', digits, check] =
    CODE.exec(squeezed(line.slice(sign + 1)).toLowerCase()) ?? [];
  if (!check) return undefined;
  const [pupil, time] = [attempt.slice(0, PUPIL_LENGTH), parseInt(attempt.slice(PUPIL_LENGTH), 36)];
  const marks = { game, list, pupil, time: time || 0, missed: readMissed(digits) };
  return HEADS.map((head): HandedIn => {
    const [, name = '', percent = ''] = head.exec(line.slice(0, sign)) ?? [];
    return { name: name.replace(/\s+/g, ' ').trim(), percent: +squeezed(percent), ...marks };
  }).find((result) => checkOf(result) === check);
}

export interface Found {
  results: HandedIn[];
  /** As they were pasted. */
  damaged: string[];
}

export function findResults(text: string): Found {
  const found: Found = { results: [], damaged: [] };
  // A reply quotes each line with `>`.
  const unquoted = text.normalize('NFKC').replace(/[\r\n][>\s]*/g, '\n');
  for (const [piece] of unquoted.matchAll(PIECE)) {
    if (!TRACE.test(squeezed(piece))) continue;
    const result = readLine(piece);
    if (result) found.results.push(result);
    else found.damaged.push(piece.replace(/\s+/g, ' ').trim());
  }
  return found;
}
