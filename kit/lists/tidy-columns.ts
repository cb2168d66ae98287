// Undoes the ways in which people lay a list out for the eye.
import { shareOf } from './line.js';

const ONLY_A_SEPARATOR = /^\s*(?:[-–—=＝:→]|[-=]>)\s*$/;
const IN_QUOTES = /^\s*(?:“([^“”]*)”|„([^“”]*)[“”]|'([^']*)')\s*$/;

const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim());

/** Typists line a second column up with as many tabs as each word needs. */
export function withoutAlignment(rows: string[][]): string[][] {
  const pairs = rows.filter((cells) => filled(cells).length > 1);
  const isAligned = pairs.every(
    (cells) => filled(cells).length === 2 && cells[0].trim() && cells.at(-1)!.trim(),
  );
  return isAligned
    ? rows.map((cells) => (filled(cells).length === 2 ? filled(cells) : cells))
    : rows;
}

/** `luna ⇥ = ⇥ moon` has two cells. */
export function withoutSeparatorCells(rows: string[][]): string[][] {
  const isJoined = (cells: string[]): boolean =>
    cells.length === 3 && ONLY_A_SEPARATOR.test(cells[1]);
  if (
    shareOf(
      rows.filter((cells) => cells.length > 1),
      isJoined,
    ) < 1
  )
    return rows;
  return rows.map((cells) => (isJoined(cells) ? [cells[0], cells[2]] : cells));
}

/** A word processor curls the quotes of CSV. Unless every cell has them, they are part of a text. */
export function withoutCurledQuotes(rows: string[][]): string[][] {
  if (shareOf(filled(rows.flat()), (cell) => IN_QUOTES.test(cell)) < 1) return rows;
  return rows.map((cells) => cells.map((cell) => cell.replace(IN_QUOTES, '$1$2$3')));
}

/** What may tell a word from its partner, and how many pairs it takes for that to be no accident. */
const CONTRASTS: [measure: (line: string) => number, least: number][] = [
  [(line) => Number(/\p{sc=Latin}/u.test(line)), 2],
  [(line) => Number(/^\s*\p{Lu}/u.test(line)), 4],
  [(line) => line.length, 6],
];

/** Whether every second line differs from the one before it, and always in the same way. */
function alternates(lines: string[]): boolean {
  const twos = inTwos(lines).filter(([, second]) => second);
  return CONTRASTS.some(([measure, least]) => {
    const signs = twos.map(([first, second]) => Math.sign(measure(second) - measure(first)));
    const lead = Math.abs(signs.reduce((sum, sign) => sum + sign, 0));
    return lead >= Math.max(least, 0.6 * twos.length);
  });
}

/** Copied flashcards have each side on a line of its own, and often an empty line after the two. */
export function comesInTwos(lines: string[]): boolean {
  const blocks = lines
    .join('\n')
    .trim()
    .split(/\n\s*\n/);
  const areApart = blocks.length > 1 && blocks.every((block) => block.split('\n').length === 2);
  return areApart || alternates(lines);
}

export function inTwos(lines: string[]): string[][] {
  return filled(lines).flatMap((line, at, all) =>
    at % 2 === 0 ? [[line, all[at + 1] ?? '']] : [],
  );
}
