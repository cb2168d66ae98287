import { readCards } from './cards.js';
import { decode, ENCODINGS } from './encodings.js';
import { LIMITS } from './limits.js';
import { filledCells, shareOf, type Line } from './line.js';
import type { Marks } from './list-marks.js';
import { doubt, guess, ListError, type Doubt } from './messages.js';
import { ask, questionsOf } from './questions.js';
import { separatorIn, type Separator } from './separators.js';
import { linesOf, readSheets, type Sheet } from './sheets.js';
import { splitText } from './split-text.js';
import type { Role, Table } from './table.js';
import { fromTiles, looksLikeJson } from './tiles.js';
import { toTable } from './to-table.js';

/** The owner's answers. What is left out is detected. */
export interface ReadOptions {
  separator?: Separator;
  encoding?: string;
  sheet?: string;
  /** Those of the list that this one is added to. They settle what its own columns leave open. */
  roles?: Role[];
}

/** The table, with the options that it was read by. */
export interface Reading extends Omit<ReadOptions, 'roles'> {
  table: Table;
  sheets?: string[];
  /** About the reading as a whole. `findDoubts` has those about rows. */
  doubts: Doubt[];
}

type Read = Omit<Reading, 'doubts'>;
type Options = ReadOptions & { marks?: Marks };

export const FILE_TYPES = '.csv,.tsv,.tab,.txt,.md,.json,.xlsx,.ods,.docx,text/plain,text/csv';

const ZIP_START = 'PK\x03\x04';
const OLD_OFFICE_START = '\xd0\xcf\x11\xe0';
const DOCUMENT_START = /^\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<svg)/i;
/** So many other sheets are shown as samples. The rest can be chosen by name. */
const OTHER_SHEETS = 3;
const SAMPLE_LINES = 50;

/** Text has hardly any control characters, apart from its tabs and line breaks. */
function isBinary(text: string): boolean {
  return shareOf([...text.slice(0, 1000)], (mark) => mark < ' ' && /\S/.test(mark)) > 0.05;
}

/** The tables that these other answers give. One that gives none is no alternative. */
function tablesFor<Answer>(answers: Answer[], read: (answer: Answer) => Read): Table[] {
  return answers.flatMap((answer) => {
    try {
      return read(answer).table;
    } catch (error) {
      if (error instanceof ListError) return [];
      throw error;
    }
  });
}

/** To save paper, people write `a - b` in each of several columns. Then each cell is a line. */
function withCellsAsLines(table: Table, lines: Line[], options: Options): Table {
  const cells = lines
    .slice(0, SAMPLE_LINES)
    .map(filledCells)
    .filter(({ length }) => length > 1)
    .flat();
  const isPair = (cell: string): boolean =>
    /^(?:equals|arrow|dash|colon)$/.test(separatorIn(cell) ?? '');
  if (options.separator || shareOf(cells, isPair) < 0.7) return table;
  const text = lines.flatMap(filledCells).join('\n');
  const separator = separatorIn(cells.find(isPair)!);
  const [split] = tablesFor([separator], (separator) => fromText(text, { ...options, separator }));
  if (!split) return table;
  // With no space after it, the sign is as likely part of a formula.
  const isSpaced = shareOf(cells, (cell) => /[-–—=:>→] /.test(cell)) > 0.5;
  const [taken, other] = isSpaced ? [split, table] : [table, split];
  return ask(taken, guess('separator'), [other]);
}

function fromText(text: string, options: Options): Read {
  if (text.length > LIMITS.characters) throw new ListError('text-too-long', LIMITS.characters);
  if (looksLikeJson(text) && text.trimEnd().endsWith(']')) return { table: fromTiles(text) };
  const { lines, separator, rivals, marks, ignored } = splitText(text, options);
  const reread = (answer: Options): Read => fromText(text, { ...options, separator, ...answer });
  const table = withCellsAsLines(toTable(lines, options.roles, ignored), lines, options);
  const marked = ask(table, guess('marks'), tablesFor(marks ? [{ marks }] : [], reread));
  const answers = rivals.map((separator) => ({ separator }));
  const cards = options.separator ? undefined : readCards(lines);
  const asCards = cards ? [toTable(cards.lines, options.roles)] : [];
  const [taken, ...others] = cards?.isLikely
    ? [...asCards, marked]
    : [marked, ...asCards, ...tablesFor(answers, reread)];
  return { table: ask(taken, guess('separator'), others), separator };
}

const isWide = ({ cells }: Sheet): boolean => cells.some(({ column }) => column > 0);

function fromSheet(sheet: Sheet, options: Options): Read {
  const { cells } = sheet;
  // Lines that were pasted into a single column still hold their separators.
  if (cells.every(({ column }) => column === cells[0].column)) {
    const gapAfter = (at: number): string => (cells[at + 1]?.row > cells[at].row + 1 ? '\n' : '');
    const lines = cells.map(({ text }, at) => text.replace(/[\r\n]+/g, ' ') + gapAfter(at));
    return fromText(lines.join('\n'), options);
  }
  const { lines, rival } = linesOf(sheet, options.marks);
  const others = tablesFor(rival ? [rival] : [], (marks) =>
    fromSheet(sheet, { ...options, marks }),
  );
  const table = withCellsAsLines(toTable(lines, options.roles), lines, options);
  return { table: ask(table, guess('marks'), others) };
}

function fromSheets(sheets: Sheet[], options: ReadOptions): Read {
  if (sheets.length === 0) throw new ListError('empty');
  const chosen = sheets.find(({ name }) => name === options.sheet);
  // A cover sheet has one column, and the list has more.
  const sheet = chosen ?? sheets.find(isWide) ?? sheets[0];
  const { table, ...read } = fromSheet(sheet, options);
  const rest = chosen ? [] : sheets.filter((other) => other !== sheet).slice(0, OTHER_SHEETS);
  const others = tablesFor(rest, (other) => fromSheet(other, options));
  return {
    ...read,
    table: ask(table, guess('sheets', sheets.length, sheet.name), others),
    sheet: sheet.name,
    sheets: sheets.map(({ name }) => name),
  };
}

const withDoubts = (read: Read): Reading => ({ ...read, doubts: questionsOf(read.table) });

/** Reads a typed or pasted list. Throws a `ListError` if there is no list to show. */
export function readText(text: string, options: ReadOptions = {}): Reading {
  return withDoubts(fromText(text, options));
}

/** Reads a file by what it holds, whatever its name. Rejects with a `ListError`. */
export async function readFile(file: Blob, options: ReadOptions = {}): Promise<Reading> {
  if (file.size > LIMITS.fileBytes) throw new ListError('file-too-large', LIMITS.fileBytes / 1e6);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === ZIP_START) return withDoubts(fromSheets(await readSheets(bytes), options));
  if (start === OLD_OFFICE_START) throw new ListError('old-excel');

  const { text, encoding, isUnsure, rivals } = await decode(bytes, options.encoding);
  const isOtherFormat = DOCUMENT_START.test(text) || isBinary(text);
  if (isOtherFormat && !options.encoding) throw new ListError('not-a-list');
  const { table, separator } = fromText(text, options);
  if (!isUnsure) return withDoubts({ table, separator, encoding });

  const { label } = ENCODINGS.find(({ value }) => value === encoding)!;
  const others = tablesFor(rivals, (other) => fromText(other, options));
  const reading = withDoubts({
    table: ask(table, guess('encoding', label), others),
    separator,
    encoding,
  });
  // With no likely rival there is nothing to ask, but the guess is still told.
  if (reading.doubts[0]?.code !== 'encoding') reading.doubts.unshift(doubt('encoding', label));
  return reading;
}
