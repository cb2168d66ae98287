// Reads the sheets of an xlsx file.
import { convertBinary } from '@borgar/xlsx-convert';
import { zipSync, type Unzipped } from 'fflate';
import { format, getFormatInfo, isValidFormat } from 'numfmt';
import { guess } from './messages.js';
import type { Cell, Sheet } from './sheets.js';

type Workbook = Awaited<ReturnType<typeof convertBinary>>;

/** Excel's own limit. */
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A cell that shows 50%, 3/4, 007 or 3:15 holds a bare number. Dates and decimal points vary by country. */
function showNumber(value: number, code: string, book: Workbook): [string, isUnclear: boolean] {
  const isValid = code.length <= LONGEST_FORMAT && isValidFormat(code);
  const type = isValid ? getFormatInfo(code).type : 'general';
  if (type.startsWith('date')) {
    const shift = book.calculationProperties?.epoch === 1904 ? DAYS_FROM_1900_TO_1904 : 0;
    return [format('yyyy-mm-dd', value + shift), true];
  }
  if (type !== 'general') return [format(code, value), false];
  // Spreadsheets show 15 digits, which hides the rounding in 0.1 + 0.2.
  return [String(Number(value.toPrecision(15))), !Number.isInteger(value)];
}

function cellsOf({ cells }: Workbook['sheets'][number], book: Workbook): Cell[] {
  return Object.entries(cells).flatMap(([address, { v: value, s: style = 0 }]) => {
    const [letters, row] = address.split(/(\d+)/);
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    const [text, isUnclear] =
      typeof value === 'number'
        ? showNumber(value, book.styles?.[style]?.numberFormat ?? 'General', book)
        : [String(value ?? ''), false];
    const unclear = isUnclear ? guess('cell-format', text) : undefined;
    return text ? { row: Number(row) - 1, column: column - 1, text, guess: unclear } : [];
  });
}

export async function sheetsIn(files: Unzipped): Promise<Sheet[]> {
  const { buffer } = zipSync(files, { level: 0 });
  const book = await convertBinary(buffer as ArrayBuffer, 'list.xlsx', { skipMerged: false });
  return book.sheets.map((sheet) => ({ name: sheet.name, cells: cellsOf(sheet, book) }));
}
