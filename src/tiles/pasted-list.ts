import { IMAGE_EXTENSION, URL_START } from './face.js';

const LINE_BREAKS = String.raw`\n\r\v\u0085\u2028\u2029`;
const LIST_MARKS = ',;，；、';
const JOINERS = '=＝';
const ANY_MARK = LIST_MARKS + JOINERS;

/** How an address begins when it holds commas or `=`, which would otherwise split it. */
const ADDRESS_START = [
  URL_START,
  String.raw`\.{0,2}/[\w.%-]+(?:[?,=]|/[\w.%-])`,
  String.raw`[\w.%-]+/[\w./%,-]{0,500}/[\w.%,-]{1,200}${IMAGE_EXTENSION}`,
  String.raw`[^\s${ANY_MARK}]+\.\w+\?\w`,
].join('|');

/** Ends at a separator straight after the extension, or at white space less a separator. */
const ADDRESS = new RegExp(
  String.raw`(?=${ADDRESS_START})(?:[^\s，；、＝]*?${IMAGE_EXTENSION}(?=[,;=])|` +
    String.raw`[^\s，；、＝]*?(?=[,;]?(?:[\s，；、＝]|$)|= +[^\s,;]))`,
  'iy',
);

/** A spreadsheet puts a cell in quotes, and doubles those inside, when it holds a separator. */
const QUOTED_CELL = new RegExp(
  String.raw`"((?:[^"]|""){0,400})"(?= *(?:[\t${LINE_BREAKS}${ANY_MARK}]|$))`,
  'y',
);
const NEEDS_QUOTES = new RegExp(String.raw`["\t${LINE_BREAKS}${ANY_MARK}]`);

const BULLET = /^(?:[•·◦▪●\uf0b7]|（?\d+[．）、](?!\d)|(?:[-*–o]|\(?\d+[.)])\s)\s*(?=\S)/;
const NUMBER = /^[(（]?(\d+)/;
/** A word processor's number, in a column of its own before a pair. */
const NUMBER_COLUMN = /^\S+\t.+[\t=＝]/;
const ANKI_HEADER =
  /^#(?:separator|html|columns|if matches|(?:tags|notetype|deck|guid)(?: column)?):/i;
const TRAILING_MARK = new RegExp(`[${LIST_MARKS}]$`);

/** Far more columns and separators than any entry has. */
export const MOST_PIECES = 10_000;

/** An entry as it was typed. A list on a single line has no line numbers. */
export interface PastedEntry {
  faces: string[];
  line?: number;
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/** Numbers that do not count up, as in `1. Mai` and `3. Oktober`, belong to the text. */
function hasBullets(lines: string[]): boolean {
  if (!lines.every((line) => BULLET.test(line))) return false;
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.[1] ?? []).map(Number);
  const follows = (index: number): boolean => numbers[index] === numbers[index - 1] + 1;
  return (
    numbers.every((number, i) => i === 0 || follows(i) || (number === 1 && follows(i - 1))) ||
    lines.every((line) => NUMBER_COLUMN.test(line))
  );
}

/** Drops what a word processor or a habit puts on every line: bullets, numbers, closing commas. */
function withoutListMarks(lines: string[]): string[] {
  if (lines.length < 2) return lines;
  if (hasBullets(lines)) lines = lines.map((line) => line.replace(BULLET, ''));
  const closed = lines.slice(0, -1).every((line) => TRAILING_MARK.test(line));
  return closed ? lines.map((line) => line.replace(TRAILING_MARK, '')) : lines;
}

/** An entry's faces and what stood between them, such as `['cat', '=', '猫']`. */
function toFaces(pieces: string[]): string[] {
  // Where a spreadsheet's tab divides the faces, an `=` is part of the text.
  const cells = [''];
  for (const piece of pieces) {
    if (piece === '\t') cells.push('');
    else cells[cells.length - 1] += piece;
  }
  const filled = cells.filter((cell) => cell.trim());
  const isJoiner = (piece: string): boolean => piece.trim().length === 1 && /[=＝]/.test(piece);
  if (filled.length !== 1 && !filled.slice(1, -1).some(isJoiner)) return filled;
  if (isJoiner(filled[0]) && filled.length === 1) return filled;
  const faces = [''];
  for (const piece of pieces) {
    if (isJoiner(piece)) faces.push('');
    else faces[faces.length - 1] += piece;
  }
  return faces;
}

/**
 * Splits a typed or pasted list into entries, and each entry into its faces. It stops one entry
 * past `limit`, or within an endless one. The caller tidies the faces and checks how many there are.
 */
export function splitPastedList(pasted: string, limit: number): PastedEntry[] {
  const typed = pasted
    .split(new RegExp(String.raw`\r\n|[${LINE_BREAKS}]`))
    .map((line) => line.trim());
  const filled = [...typed.keys()].filter((index) => typed[index]);
  const first = filled.findIndex((index) => !ANKI_HEADER.test(typed[index]));
  const places = first < 0 ? [] : filled.slice(first);
  const body = places.map((index) => typed[index]);
  // An export has no bullets or closing commas: such marks are its text.
  const lines = first > 0 ? body : withoutListMarks(body);
  const text = lines.join('\n');
  const hasLines = filled.length > 1;
  const entryEnds = hasLines ? '\n' : LIST_MARKS;
  const rest = new RegExp(`[^${entryEnds}${JOINERS}\t]*`, 'y');
  const blanks = new RegExp(`[${entryEnds} ]*`, 'y');
  // Some exports quote every cell. Elsewhere, quotes that are not needed belong to the text.
  const isAllQuoted = lines.every((line) => /^".*"$/.test(line));
  const entries: PastedEntry[] = [];
  let linesRead = 0;
  let pieces: string[] = [];
  for (let position = 0; position <= text.length && entries.length <= limit; position++) {
    if (pieces.length === 0) position += matchAt(blanks, text, position)![0].length;
    let face = matchAt(/[^\S\t\n]*/y, text, position)![0];
    position += face.length;
    const quoted = matchAt(QUOTED_CELL, text, position);
    if (quoted && (isAllQuoted || NEEDS_QUOTES.test(quoted[1]))) {
      face += quoted[1].replace(/""/g, '"');
      position += quoted[0].length;
    } else {
      const address = matchAt(ADDRESS, text, position)?.[0] ?? '';
      face += address;
      position += address.length;
    }
    const tail = matchAt(rest, text, position)![0];
    position += tail.length;
    pieces.push(face + tail);
    const line = hasLines ? places[linesRead] + 1 : undefined;
    if (pieces.length > MOST_PIECES) return [...entries, { faces: pieces, line }];
    if (position < text.length && !entryEnds.includes(text[position])) {
      pieces.push(text[position]);
      continue;
    }
    const faces = toFaces(pieces);
    if (faces.length > 0) entries.push({ faces, line });
    linesRead += pieces.join('').split('\n').length;
    pieces = [];
  }
  return entries;
}
