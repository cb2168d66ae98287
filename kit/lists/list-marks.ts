// The bullets and numbers that notes apps and word processors put before each line.
import { isDictionaryLine } from './dictionary-lines.js';
import { shareOf } from './line.js';
import { separatorIn, splitLine } from './separators.js';

/** The owner's answer, where the marks may be part of the words. */
export type Marks = 'keep' | 'drop';

export interface Unmarked {
  lines: string[];
  /** What was taken from the start of each line. */
  marks: string[];
  /** The other way to read them, if it is about as likely. */
  rival?: Marks;
}

const BULLET =
  /^\s*(?:[•·◦▪●○■□‣⁃☐☑✓✔❖➢➤►・\uf0b7\uf0a7]|[-*+–—] |o\t|\(?[a-z]\)\s)\s*(?:\[[ x]\]\s+)?(?=\S)/;
const SIGNED_NUMBER = /^\s*[-+–—] \p{Nd}+(?![\p{L}\p{Nd}])/u;
const HAN_DIGITS = '〇一二三四五六七八九十';
/** Each has the number as its first group. */
const NUMBER = new RegExp(
  String.raw`^\s*[(（[]?(\p{Nd}{1,4}(?=[.)\]．）、])|[①-⒛㉑-㉟㊱-㊿]|[${HAN_DIGITS}]{1,3}(?=[、．）)]))(?:[.)\]](?:\s+|(?=\p{L}))|[．）、]\s*(?!\p{Nd})|(?<=[①-⒛㉑-㊿])\s*)(?=[^\s=＝,;|:])`,
  'u',
);
/** These may also be a number and its partner, as in `1 - one`, or part of a word. */
const NUMBER_AND_DASH = /^\s*(\p{Nd}{1,4}) ?([-–—ـ:/]) *(?=\p{L})/u;
const BARE_NUMBER = /^\s*(\p{Nd}{1,4}) *(?=\p{L})/u;
/** Up to here, numbers may well be what a lesson is about. */
const MONTHS = 12;
const CLOSING_MARK = /[,;，；]\s*$/;

/** Unicode keeps each script's digits in a row, from a zero whose code ends in 0 or 6. */
function digitOf(digit: string): number {
  const code = digit.codePointAt(0)!;
  return /\p{Nd}/u.test(String.fromCodePoint(code & ~15)) ? code & 15 : (code & 15) - 6;
}

/** The value of a number in any script. */
export function numberOf(written: string): number {
  const han = [...written].map((digit) => HAN_DIGITS.indexOf(digit));
  if (!han.includes(-1)) return han.reduce((sum, d) => (d === 10 ? (sum || 1) * 10 : sum + d), 0);
  return Number(
    written
      .normalize('NFKC')
      .match(/\p{Nd}/gu)
      ?.map(digitOf)
      .join(''),
  );
}

/** Whether most numbers follow the one before, or start again at 1. */
export function countsUp(numbers: number[]): boolean {
  const steps = numbers.slice(1);
  return shareOf(steps, (number, at) => number === numbers[at] + 1 || number === 1) > 0.6;
}

const restOf = ({ 0: mark, input }: RegExpExecArray): string => input.slice(mark.length);

/** The marks, if they count the lines. Those in `1. Mai = 1st of May` are part of the text. */
function numbering(lines: string[], pattern: RegExp): RegExpExecArray[] | undefined {
  const marks = lines.map((line) => pattern.exec(line)).filter((mark) => mark !== null);
  const repeatsItsNumber = (mark: RegExpExecArray): unknown =>
    restOf(mark)
      .match(/\p{Nd}+/gu)
      ?.map(numberOf)
      .includes(numberOf(mark[1]));
  const isNumbering =
    marks.length >= lines.length / 2 &&
    countsUp(marks.map(([, number]) => numberOf(number))) &&
    shareOf(marks, repeatsItsNumber) < 1;
  return isNumbering ? marks : undefined;
}

/** Whether a pair is left after each number, and not just the number's partner. */
function leavesPairs(marks: RegExpExecArray[] | undefined, hasCells: boolean): boolean {
  const isPair = (mark: RegExpExecArray): unknown =>
    !(mark[2] && restOf(mark).includes(` ${mark[2]} `)) &&
    (hasCells ||
      separatorIn(restOf(mark)) ||
      isDictionaryLine(restOf(mark)) ||
      splitLine(restOf(mark), 'script').length > 1);
  return !!marks && shareOf(marks.slice(0, 50), isPair) > 0.5;
}

function findMarks(lines: string[], hasCells: boolean): [RegExp, likely: Marks, isSure: boolean] {
  const bulleted = lines.filter((line) => BULLET.test(line));
  if (bulleted.length >= lines.length / 2) {
    if (shareOf(bulleted, (line) => SIGNED_NUMBER.test(line)) <= 0.5) return [BULLET, 'drop', true];
    // `– 5` is a number, unless every line has that very dash.
    const signs = new Set(lines.map((line) => line.trim()[0]));
    return [BULLET, 'keep', signs.size > 1 || lines.length < 3];
  }
  const numbers = numbering(lines, NUMBER);
  // `一、one` is a pair.
  const isWord = HAN_DIGITS.includes(numbers?.[0][1] ?? '1') && !leavesPairs(numbers, hasCells);
  if (numbers && !isWord) return [NUMBER, 'drop', true];
  if (leavesPairs(numbering(lines, NUMBER_AND_DASH), hasCells))
    return [NUMBER_AND_DASH, 'drop', true];
  const bare = numbering(lines, BARE_NUMBER) ?? [];
  // In `2 o'clock` the same word follows each number, and in `2nd` a mere ending.
  const words = new Set(bare.map((mark) => /\p{L}+/u.exec(restOf(mark))![0]));
  const areWords =
    words.size > Math.max(1, bare.length / 3) &&
    [...words].some((word) => !/^\p{sc=Latin}{1,3}$/u.test(word));
  const isCount = areWords && leavesPairs(bare, hasCells);
  const isLong = bare.length > MONTHS;
  return [BARE_NUMBER, isCount && isLong ? 'drop' : 'keep', !isCount || isLong];
}

/** `hasCells`: the lines are first cells, with their partners elsewhere. */
export function withoutListMarks(lines: string[], chosen?: Marks, hasCells = false): Unmarked {
  const filled = lines.filter((line) => line.trim());
  const [pattern, likely, isSure] = findMarks(filled, hasCells);
  const marks = lines.map(
    (line) => ((chosen ?? likely) === 'drop' && pattern.exec(line)?.[0]) || '',
  );
  return {
    lines: lines.map((line, at) => line.slice(marks[at].length)),
    marks,
    ...(!chosen && !isSure && { rival: likely === 'drop' ? 'keep' : 'drop' }),
  };
}

/** Without the comma that some people put at the end of their lines, though not of the last. */
export function withoutClosingMarks(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim()).slice(0, -1);
  const isClosed = shareOf(filled, (line) => CLOSING_MARK.test(line)) > 0.6;
  return isClosed ? lines.map((line) => line.replace(CLOSING_MARK, '')) : lines;
}
