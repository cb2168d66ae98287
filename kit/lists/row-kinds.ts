// Tells titles and headings from entries.
import { tidy } from './tidy.js';
import { headingMeaning } from './heading-words.js';
import { filledCells, shareOf, type Line } from './line.js';
import { guess } from './messages.js';

/** How far down a heading is looked for. */
const TOP_LINES = 8;

const PART =
  'week|unit|lesson|chapter|list|part|day|term|year|topic|module|semana|unidad|lección|semaine|unité|leçon|woche|lektion|kapitel|урок|bài';
const NUMBERED_PART = new RegExp(
  String.raw`(?:^|\P{L})(?:${PART}) ?#?\d|第.{1,3}[课課周週章]`,
  'iu',
);
const LIST_NAME = /vocab|vokabel|word ?list|glossary|flash ?cards|[词詞]汇?表|単語帳/i;

const PAGE = /(?<![\p{L}(] ?)(?:page|p\.|seite|página|стр\.) ?\d/iu;

/** No heading holds one. */
const SENTENCE = /\S \S+ \S*\p{L}{3}[.!]$/u;

const isPair = (line: Line): boolean => filledCells(line).length > 1;
const isBlank = (line?: Line): boolean => !!line && filledCells(line).length === 0;
const wordsOf = (line: Line): string => filledCells(line).join(' ');
const namesList = (text: string): boolean => NUMBERED_PART.test(text) || LIST_NAME.test(text);

const isNumber = (text = ''): boolean => /^[\d.,-]+$/.test(text);

/**
 * `English | Spanish` is a heading, but `Spanish | español` says one thing twice, as pairs do. In a wider
 * table, so is a line with a word above a column of numbers, or with a gap above the first row's number.
 */
function isHeading(line: Line, below: Line[]): boolean {
  const meanings = filledCells(line).map(headingMeaning);
  const known = meanings.filter(Boolean);
  if (new Set(known).size > 1) return known.length >= meanings.length / 3;
  const rows = below.filter(isPair).slice(0, TOP_LINES);
  if (rows.length < 3) return false;
  const hasNumbers = (column: number): boolean =>
    rows.every(({ cells }) => isNumber(cells[column]));
  if (!line.cells[0] && hasNumbers(0) && Number(rows[0].cells[0]) <= 1) return meanings.length > 1;
  return (
    meanings.length > 2 && line.cells.some((cell, at) => /\p{L}/u.test(cell) && hasNumbers(at))
  );
}

/** `front, back` can head a list, or begin a list of opposites. */
const OPPOSITES = /^(?:front back|question answer)$/;

function shapeOf(text: string): string {
  if (/^(?:https?:|\/)/.test(text)) return 'address';
  if (!/\p{L}/u.test(text)) return 'no letters';
  return /\p{sc=Latin}/u.test(text) ? 'Latin' : 'other letters';
}

const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** Whether a line is written unlike all those below it, or has a word that headings have. */
function mayBeHeading(line: Line, below: Line[]): boolean {
  if (filledCells(line).some((cell) => SENTENCE.test(cell))) return false;
  // “Book” and “class” head a column that nobody plays, and are everyday words too.
  const heads = (cell: string): boolean => (headingMeaning(cell) ?? 'other') !== 'other';
  if (filledCells(line).some(heads)) return true;
  if (below.length < 2) return false;
  const standsOut = (describe: (text: string) => unknown) => (cell: string, column: number) =>
    cell && below.every(({ cells }) => describe(cells[column] || cell) !== describe(cell));
  const isAllCapitalised = filledCells(line).every(isCapitalised);
  return (
    line.cells.some(standsOut(shapeOf)) ||
    (isAllCapitalised && line.cells.some(standsOut(isCapitalised)))
  );
}

/** `#Food`, unlike `#1`, `#f00` or `#N/A`. */
const isHashed = (line: Line): boolean => /^#(?![\da-f]+$)[^/!?]+$/i.test(line.cells[0]);

/** `Week 5: Colours`, `Homework: page 12`, `#Food, drink` or `Author:⇥Ann`, unlike `day 1 = día 1`. */
function isAside(line: Line): boolean {
  if (/[:：]$/.test(line.cells[0]) || isHashed(line)) return true;
  const [numbered, ...more] = filledCells(line).filter((cell) => /\d/.test(cell));
  const isTwo = filledCells(line).length === 2;
  return (
    isTwo &&
    !!numbered &&
    more.length === 0 &&
    (NUMBERED_PART.test(numbered) || PAGE.test(numbered))
  );
}

/** A title is its whole line, whatever separators it holds. */
const asTitle = (line: Line, isSure: boolean): Line => ({
  cells: isPair(line) ? [tidy(line.text ?? wordsOf(line))] : line.cells,
  kind: 'title',
  mark: line.mark,
  asEntry: isPair(line) ? line : undefined,
  guess: isSure ? undefined : guess('maybe-title'),
});

/** A list of single faces has only its first line to doubt, and an odd one like `#Food`. */
function markSingles(lines: Line[]): Line[] {
  const [first, ...below] = lines.filter((line) => !isBlank(line));
  if (!first || first.kind || below.length === 0) return lines;
  const [text] = filledCells(first);
  const isTitle = namesList(text) && !namesList(filledCells(below[0])[0]);
  const isOdd = mayBeHeading(first, below) || /[:：]$/.test(text);
  const areHashesUsual = shareOf(below, isHashed) > 0.5;
  return lines.map((line) => {
    if (!areHashesUsual && isHashed(line)) return asTitle(line, false);
    if (line !== first) return line;
    if (isTitle) return asTitle(line, false);
    return isOdd ? { ...line, guess: guess('maybe-heading') } : line;
  });
}

/** Where the heading is. Unless it is set apart, one title at most can look like an entry. */
function findHeading(lines: Line[]): number {
  const at = lines
    .slice(0, TOP_LINES)
    .findIndex((line, at) => line.kind === 'heading' || isHeading(line, lines.slice(at + 1)));
  if (at < 0) return -1;
  const width = filledCells(lines[at]).length;
  const isEntry = (line: Line): boolean =>
    filledCells(line).length >= width && !line.guess && !namesList(wordsOf(line));
  const most = OPPOSITES.test(wordsOf(lines[at]).toLowerCase()) ? 0 : 1;
  return isBlank(lines[at - 1]) || lines.slice(0, at).filter(isEntry).length <= most ? at : -1;
}

/** Gives each title and heading its kind, and says so where that is a guess. */
export function markRowKinds(lines: Line[]): Line[] {
  if (!lines.some(isPair)) return markSingles(lines);
  const pairs = lines.filter(isPair);
  // In a list of "Week 1 = Semana 1", such words say nothing.
  const isAboutLists = shareOf(pairs, (line) => namesList(wordsOf(line))) > 0.5;
  const isTitleText = (text: string): boolean => !isAboutLists && namesList(text);
  const areAsidesUsual = shareOf(pairs, isAside) > 0.5;
  const headingAt = findHeading(lines);
  const heading = lines[headingAt]?.cells.join('\t');
  const firstTableAt = lines.findIndex(({ kind }) => kind === 'heading');
  const firstPairAt = lines.findIndex((line) => isPair(line) && !line.kind);

  return lines.map((line, at): Line => {
    if (line.kind || isBlank(line)) return line;
    if (line.isProse) return asTitle(line, !isPair(line) || at < firstTableAt);
    const text = wordsOf(line);
    if (line.cells.join('\t') === heading) {
      const doubt = OPPOSITES.test(text) ? guess('maybe-title') : undefined;
      return { cells: line.cells, kind: 'heading', guess: doubt };
    }
    const wasOneCell = line.guess?.code === 'other-separator';
    if (at < headingAt) return asTitle(line, !isPair(line) || wasOneCell || isTitleText(text));
    if (!isPair(line)) {
      const isAtTop = at < firstPairAt && headingAt < 0;
      if (isTitleText(text) || /[:：]$/.test(text)) return asTitle(line, true);
      if (isAtTop && isBlank(lines[at + 1])) return asTitle(line, line.cells.length === 1);
      const standsApart = line.cells.length === 1 && (isAtTop || isBlank(lines[at - 1]));
      return standsApart ? asTitle(line, false) : line;
    }
    const isFirst = at === firstPairAt && headingAt < 0;
    const mayBeTitle =
      wasOneCell || ((isFirst || isBlank(lines[at - 1])) && NUMBERED_PART.test(line.cells[0]));
    if (mayBeTitle && isTitleText(text)) return asTitle(line, wasOneCell);
    const isOdd =
      !line.guess &&
      ((isFirst && mayBeHeading(line, pairs.slice(1))) || (!areAsidesUsual && isAside(line)));
    return isOdd ? { ...line, guess: guess('maybe-heading') } : line;
  });
}
