// The tables in an office file. Each kind of file has its reader, which is fetched when it is needed.
import type { Unzipped } from 'fflate';
import { cleanLine } from './cells.js';
import { LIMITS } from './limits.js';
import type { Line } from './line.js';
import { withoutListMarks, type Marks } from './list-marks.js';
import { separatorIn, splitLine } from './separators.js';
import { guess, ListError, notLoaded, type Guess } from './messages.js';

export interface Cell {
  row: number;
  column: number;
  text: string;
  guess?: Guess;
  /** It is text that stands outside a document's tables. */
  isOutside?: boolean;
}

export interface Sheet {
  name: string;
  /** Those that have something in them. */
  cells: Cell[];
}

type Reader = { sheetsIn(files: Unzipped): Promise<Sheet[]> };

/** By a file that only this kind has. */
const READERS: Record<string, () => Promise<Reader>> = {
  'xl/workbook.xml': () => import('./xlsx.js'),
  'word/document.xml': () => import('./docx.js'),
  'content.xml': () => import('./ods.js'),
};

/** The XML alone, so that no reader gets more than the limit. */
async function unpack(bytes: Uint8Array): Promise<Unzipped> {
  const { unzipSync } = await import('./unzip.js').catch(notLoaded);
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.startsWith('collection.anki')) throw new ListError('anki-package');
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > LIMITS.unpackedBytes) throw new ListError('sheet-too-large');
      return true;
    },
  });
}

/** The sheets that have something in them. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const files = await unpack(bytes);
    const kind = Object.keys(READERS).find((name) => name in files);
    if (!kind) throw new ListError('not-a-list');
    const { sheetsIn } = await READERS[kind]().catch(notLoaded);
    return (await sheetsIn(files)).filter(({ cells }) => cells.length > 0);
  } catch (error) {
    throw error instanceof ListError ? error : new ListError('damaged-file');
  }
}

/** Text round a table is a title, unless it is written like one more pair. */
function outsideLine(text: string, width: number, isAtTop: boolean): Line {
  const separator = separatorIn(text);
  const cells = separator ? splitLine(text, separator) : [];
  if (isAtTop || cells.length !== 2) return { cells: [text], kind: 'title' };
  if (width === 2) return { cells, text, guess: guess('other-separator', text) };
  return { cells: [text], kind: 'title', guess: guess('maybe-title') };
}

export function linesOf({ cells }: Sheet, chosen?: Marks): { lines: Line[]; rival?: Marks } {
  const width = cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
  if (width > LIMITS.columns) throw new ListError('too-many-columns', LIMITS.columns);
  const rows = new Map(cells.map(({ row }): [number, Cell[]] => [row, new Array(width)]));
  if (rows.size > LIMITS.rows) throw new ListError('too-many-rows', LIMITS.rows);
  for (const cell of cells) rows.get(cell.row)![cell.column] = cell;
  // One empty line stands for any number of them.
  const kept = [...rows].flatMap(([at, row]) => (rows.has(at + 1) ? [[...row]] : [[...row], []]));
  const firstCells = kept.map(([cell]) => cell?.text ?? '');
  const { lines, marks, rival } = withoutListMarks(firstCells, chosen, true);
  const top = kept.findIndex((row) => !row[0]?.isOutside);
  const lineOf = (row: Cell[], at: number): Line =>
    row[0]?.isOutside
      ? outsideLine(lines[at], width, at < top)
      : {
          cells: [lines[at], ...row.slice(1).map((cell) => cell?.text ?? '')],
          cellGuesses: row.map((cell) => cell?.guess),
        };
  return {
    rival,
    lines: kept.map((row, at) => cleanLine({ ...lineOf(row, at), mark: marks[at] })),
  };
}
