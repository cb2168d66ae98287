// Reads the tables of a Word file, or its lines if the list is not in a table.
import { zipSync, type Unzipped } from 'fflate';
import mammoth from 'mammoth';
import { toSmall } from './cells.js';
import type { Cell, Sheet } from './sheets.js';

/** A piece of a document, as mammoth has it. */
interface Piece {
  type: string;
  children?: Piece[];
  value?: string;
  verticalAlignment?: string;
  colSpan?: number;
  rowSpan?: number;
}

const GAPS: Record<string, string> = { tab: '\t', break: '\n', paragraph: '\n' };

function textOf({ type, value, children = [], verticalAlignment = '' }: Piece): string {
  const text = value ?? children.map(textOf).join('');
  if (/script$/.test(verticalAlignment)) return toSmall(text, verticalAlignment === 'superscript');
  return text + (GAPS[type] ?? '');
}

/** A cell that is merged with those below it is in the first row alone, and stands for them all. */
function gridOf({ children: rows = [] }: Piece): string[][] {
  const grid: string[][] = rows.map(() => []);
  for (const [row, { children: cells = [] }] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (column in grid[row]) column++;
      // The lines of a cell are its meanings.
      const text = textOf(cell)
        .trim()
        .replace(/(?<=[\p{L}\p{M}\p{N})]) ?\n\s*(?=[\p{L}\p{N}])/gu, ' / ');
      for (const line of grid.slice(row, row + (cell.rowSpan ?? 1))) line[column] = text;
      column += cell.colSpan ?? 1;
    }
  }
  return grid;
}

async function readBody(files: Unzipped): Promise<Piece[]> {
  const bytes = zipSync(files, { level: 0 });
  let body: Piece[] = [];
  // Its build for Node takes the one name, and that for browsers the other.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer as ArrayBuffer };
  await mammoth.convertToHtml(input, {
    transformDocument(document) {
      body = document.children;
      return { ...document, children: [] };
    },
  });
  return body;
}

const widthOf = (grid: string[][]): number =>
  grid.reduce((most, { length }) => Math.max(most, length), 0);

function toSheet(rows: (string | string[])[], at: number): Sheet {
  const cells = rows.flatMap((texts, row): Cell[] =>
    typeof texts === 'string'
      ? [{ row, column: 0, text: texts, isOutside: true }]
      : texts.flatMap((text, column) => (text ? { row, column, text } : [])),
  );
  return { name: String(at + 1), cells };
}

/** Tables of one width are one list, with the text around them. */
export async function sheetsIn(files: Unzipped): Promise<Sheet[]> {
  const byWidth = new Map<number, (string | string[])[]>();
  const text: string[] = [];
  let [titlesFrom, lastWidth] = [0, 0];
  const newTitles = (): string[] => text.slice(titlesFrom).filter((line) => line.trim());
  for (const piece of await readBody(files)) {
    const grid = piece.type === 'table' ? gridOf(piece) : [];
    const width = widthOf(grid);
    if (width < 2) {
      for (const line of textOf(piece).replace(/\n$/, '').split('\n')) text.push(line);
      continue;
    }
    byWidth.set(width, [...(byWidth.get(width) ?? []), ...newTitles(), ...grid]);
    [titlesFrom, lastWidth] = [text.length, width];
  }
  if (lastWidth > 0) byWidth.set(lastWidth, [...byWidth.get(lastWidth)!, ...newTitles()]);
  const lists = [...byWidth.values()];
  const sizeOf = (rows: (string | string[])[]): number => rows.filter(Array.isArray).length;
  // The text is a list too, unless it is just the tables' titles.
  const lines = text.filter((line) => line.trim()).length;
  if (lines > sizeOf(lists.flat()) && (lists.length === 0 || lines > 3))
    lists.push(text.map((line) => [line]));
  return lists.sort((a, b) => sizeOf(b) - sizeOf(a)).map(toSheet);
}
