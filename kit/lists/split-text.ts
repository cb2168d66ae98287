// From typed, pasted or decoded text to lines of cells.
import Papa from 'papaparse';
import { cleanLine } from './cells.js';
import { LEVEL_MARK } from './dictionary-lines.js';
import { readExportHeader } from './export-header.js';
import { REMARK } from './letters.js';
import { LIMITS } from './limits.js';
import { filledCells, type Line } from './line.js';
import { withoutClosingMarks, withoutListMarks, type Marks } from './list-marks.js';
import { MARKDOWN_TITLE, readMarkdown, RULE } from './markdown.js';
import { guess, ListError } from './messages.js';
import {
  detectSeparator,
  separatorIn,
  splitLine,
  type Detection,
  type Separator,
} from './separators.js';
import {
  comesInTwos,
  inTwos,
  withoutAlignment,
  withoutCurledQuotes,
  withoutSeparatorCells,
} from './tidy-columns.js';

export interface SplitText {
  lines: Line[];
  separator: Separator;
  /** The other separators, and the other way with the lines' marks, that are about as likely. */
  rivals: Separator[];
  marks?: Marks;
  /** The columns that the export marks as its own data. */
  ignored: number[];
}

/** The separators of CSV and its kin, where a cell in quotes may hold anything. */
const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
};

const LINE_BREAK = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/;
const CODE_FENCE = /^```\w*\s*$/;
const TABLE_ROW = /^\s*\|(.*)\|\s*$/;
/** A slip in a list of dashes, and otherwise part of a text: `Vor- und Nachteile`. */
const HALF_SPACED_DASH = /(?<=\p{L})- | -(?=\p{L})/u;
const QUOTED = /^\s*"(.*)"\s*$/;
const QUOTED_OVER_LINES = /"[^"]{0,1000}"/g;
const REMARKS = new RegExp(REMARK, 'gu');
/** Holds the place of a delimiter inside a remark. `toLines` has removed any other. */
const HELD = '\ufeff';
/** Enough of a list to tell its separator by. */
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 100_000;

function checkRowCount(lines: string[]): string[] {
  if (lines.length > LIMITS.rows) throw new ListError('too-many-rows', LIMITS.rows);
  return lines;
}

/**
 * `a=b, c=d` and Quizlet's `a,b;c,d` hold several rows each, and `a, b = c` holds one. `a, b, c` is
 * one row if the list has that many columns.
 */
function splitOneLine(line: string, columns: number, separator?: Separator): string[] {
  for (const between of ['semicolon', 'comma'] as const) {
    const rows = checkRowCount(splitLine(line, between).filter((row) => row.trim()));
    if (rows.length < 2 || between === separator) continue;
    const pairs = rows.filter(separatorIn).length;
    if (separator || pairs > 1 || (pairs === 0 && rows.length > Math.max(2, columns))) return rows;
  }
  return [line];
}

/** At most one empty line is kept between two others, since a sheet can end in a million. */
function toLines(text: string): string[] {
  if (text.length > LIMITS.characters) throw new ListError('text-too-long', LIMITS.characters);
  const isEmpty = (line = ''): boolean => !/[^\s,;\p{C}]/u.test(line);
  const lines = text
    .replaceAll('\ufeff', '')
    .split(LINE_BREAK)
    .filter((line) => !CODE_FENCE.test(line))
    .filter((line, at, all) => !isEmpty(line) || !isEmpty(all[at - 1]));
  checkRowCount(lines.filter((line) => !isEmpty(line)));
  return lines;
}

function splitDelimited(lines: string[], delimiter: string): string[][] {
  const parse = (text: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // People type a space before an opening quote, which CSV does not allow.
  const quotedCell = new RegExp(`(^|[${delimiter}]) *((?:"[^"]*"?)+)`, 'g');
  const tight = lines
    .map((line) => line.replace(quotedCell, '$1$2').replace(/" +$/, '"'))
    .map((line) => line.replace(REMARKS, (remark) => remark.replaceAll(delimiter, HELD)));
  const whole = parse(tight.join('\n'));
  if (whole.errors.length === 0) return whole.data;
  // A quote that belongs to a text would swallow the lines after it.
  return tight.map((line) => {
    const { data, errors } = parse(line);
    return errors.length === 0 ? (data[0] ?? ['']) : line.split(delimiter);
  });
}

function splitCells(lines: string[], separator: Separator): string[][] {
  if (separator === 'next-line') return inTwos(lines);
  const delimiter = DELIMITERS[separator];
  const split = (line: string): string[] =>
    splitLine(line.trim(), separator).map((cell) =>
      cell.replace(QUOTED, (_, inside: string) => inside.replaceAll('""', '"')),
    );
  const rows = delimiter
    ? splitDelimited(lines, delimiter).map((row) => row.map((c) => c.replaceAll(HELD, delimiter)))
    : lines.map(split);
  // This second pass splits at a full-width comma or semicolon, and inside a line that was in quotes.
  return rows.map((cells) => (cells.length === 1 ? split(cells[0]) : cells));
}

/** In notes, a line may have a separator of its own, or the list's own inside its text. */
function markOddLines(lines: Line[], separator: Separator): Line[] {
  const widths = lines.map(({ cells }) => cells.length).filter((width) => width > 1);
  let usualWidth = widths.sort((a, b) => a - b)[(widths.length - 1) >> 1];
  return lines.map((line) => {
    const { cells } = line;
    if (line.kind === 'heading') usualWidth = cells.length;
    const other = cells.length === 1 && !line.kind && separatorIn(cells[0]);
    // Between a dictionary's lines, these are the marks of an example or of more meanings.
    const isText = separator === 'dictionary' && (other === 'comma' || other === 'semicolon');
    if (other && !isText) {
      const parts = splitLine(cells[0], other).slice(0, LIMITS.columns);
      // The second column of a dictionary is for the sound.
      if (separator === 'dictionary') parts.splice(1, 0, '');
      return { ...line, cells: parts, guess: guess('other-separator', cells[0]) };
    }
    const atDashes = separator === 'dash' && cells.flatMap((cell) => cell.split(HALF_SPACED_DASH));
    if (atDashes && cells.length < usualWidth && atDashes.length === usualWidth && !line.kind)
      return { ...line, cells: atDashes, guess: guess('other-separator', line.text ?? '') };
    const isWider = separator !== 'tab' && cells.slice(usualWidth).some((cell) => cell.trim());
    if (!isWider) return line;
    return { ...line, guess: guess('extra-cells', filledCells(line).join(' | ')) };
  });
}

function sampleOf(lines: string[]): string[] {
  const text = lines.slice(0, SAMPLE_LINES).join('\n').slice(0, SAMPLE_CHARACTERS);
  return text
    .replace(QUOTED_OVER_LINES, '""')
    .split('\n')
    .filter((line) => /[^\s,;]/.test(line) && !RULE.test(line) && !MARKDOWN_TITLE.test(line));
}

function detect(lines: string[]): Detection {
  // The rule under a Markdown table's heading settles it.
  if (lines.some((line) => RULE.test(line) && line.includes('|'))) {
    return { separator: 'bar', rivals: [] };
  }
  const sample = sampleOf(lines);
  // A spreadsheet puts whole lines in quotes if they were pasted into its first column.
  const isQuoted = sample.every((line) => line === '""');
  const found = detectSeparator(
    isQuoted ? sampleOf(lines.map((line) => line.replace(QUOTED, '$1'))) : sample,
  );
  const likely = [found.separator, ...found.rivals];
  if (likely.includes('none') && comesInTwos(lines))
    return { separator: 'next-line', rivals: likely };
  const count = lines.filter((line) => line.trim()).length;
  // Nothing but their meaning tells `gato⏎cat⏎sol⏎sun` from four single words.
  if (found.separator === 'none' && count > 2 && count % 2 === 0) found.rivals.push('next-line');
  return isQuoted ? { ...found, rivals: [...found.rivals, 'none'] } : found;
}

interface Chosen {
  separator?: Separator;
  marks?: Marks;
  /** Those of the list that this one joins. */
  roles?: unknown[];
}

/** Unless it is chosen, the separator is the one that the export names, or else is detected. */
export function splitText(text: string, chosen: Chosen): SplitText {
  const [header, body] = readExportHeader(toLines(text));
  const given = chosen.separator ?? header.separator;
  const filled = body.filter((line) => line.trim());
  const isOneLine = filled.length === 1 && !header.separator;
  const marked = isOneLine ? splitOneLine(filled[0], chosen.roles?.length ?? 0, given) : body;
  const unmarked = withoutListMarks(marked, chosen.marks);
  const rows = unmarked.lines.map((line) => line.replace(TABLE_ROW, '$1'));
  const { separator, rivals } = given ? { separator: given, rivals: [] } : detect(rows);

  let cells = splitCells(separator in DELIMITERS ? rows : withoutClosingMarks(rows), separator);
  if (cells.some((line) => line.findLastIndex(Boolean) >= LIMITS.columns)) {
    throw new ListError('too-many-columns', LIMITS.columns);
  }
  if (separator === 'tab' && !header.separator) cells = withoutAlignment(cells);
  cells = withoutCurledQuotes(withoutSeparatorCells(cells));
  // A row can span several lines of the text.
  const isLineByLine = cells.length === rows.length;
  const markOf = new Map(rows.map((row, at) => [row.trim(), unmarked.marks[at]]));
  const levelOf = (row: string): string =>
    (separator === 'dictionary' && LEVEL_MARK.exec(row)?.[0]) || '';
  let lines = readMarkdown(
    cells.map((line, at) => ({
      cells: line.slice(0, LIMITS.columns),
      text: isLineByLine ? rows[at] : line.join(' '),
      mark: isLineByLine ? unmarked.marks[at] + levelOf(rows[at]) : markOf.get(line[0].trim()),
    })),
  );
  if (!given && separator !== 'none') lines = markOddLines(lines, separator);
  if (header.heading) {
    lines.unshift({ cells: splitLine(header.heading, separator), kind: 'heading' });
  }
  return {
    lines: lines.map((line) => cleanLine(line, header.isHtml)),
    separator,
    rivals,
    marks: unmarked.rival,
    ignored: header.ignored,
  };
}
