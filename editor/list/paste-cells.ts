import { addRow, editCell, LIMITS, type Table } from '../../kit/lists/index.js';

/** A spreadsheet's cells, as it copies them. */
export const cellsIn = (text: string): string[][] =>
  text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.split('\t'));

/** Whether the table has room for the cells, with the first of them in this place. */
export const fits = ({ roles }: Table, index: number, column: number, cells: string[][]): boolean =>
  index + cells.length <= LIMITS.rows &&
  cells.every(({ length }) => column + length <= roles.length);

/** Writes over the cells from this place on, as a spreadsheet does. */
export function withCells(table: Table, index: number, column: number, cells: string[][]): Table {
  for (const [down, line] of cells.entries()) {
    if (index + down === table.rows.length) table = addRow(table);
    for (const [across, text] of line.entries()) {
      table = editCell(table, index + down, column + across, text.trim());
    }
  }
  return table;
}
