// The table of what was understood, and its edits. It is plain JSON, and is never changed in place.
import type { Guess } from './messages.js';

export type Side = 'face' | 'partner';
export type Role = Side | 'note' | 'ignore';

/** Only an entry becomes tiles. A skipped row is one that the owner left out. */
export type RowKind = 'entry' | 'title' | 'heading' | 'skipped';

export interface Row {
  kind: RowKind;
  /** One for each of the table's roles. */
  cells: string[];
  /** Addresses. The text of a side that has a picture is that picture's name. */
  pictures?: Partial<Record<Side, string>>;
  clips?: Partial<Record<Side, string>>;
  /** The language of a side's text, where a list of tiles gave one. */
  languages?: Partial<Record<Side, string>>;
  /** The number or bullet that stood before the row, and was left out. */
  mark?: string;
  /** A title is one text. These are its cells, should it be an entry after all. */
  asEntry?: string[];
  /** Which paste or file it came from, while there is a question about that. */
  part?: number;
  guess?: Guess;
  /** The owner has looked at the row's doubt, and says that the row is right. */
  isConfirmed?: boolean;
}

export interface Table {
  rows: Row[];
  roles: Role[];
  /** Those that the owner has not answered yet. */
  questions?: Question[];
}

/** With no rows of its own, it gives the table's columns other roles. */
export type OtherReading = Omit<Table, 'rows'> & { rows?: Row[] };

export interface Question extends Guess {
  /** The rows that it is about have the same. */
  part: number;
  others: OtherReading[];
}

export const EMPTY_TABLE: Table = { rows: [], roles: ['face', 'partner'] };

const isSide = (role: Role): role is Side => role === 'face' || role === 'partner';

/** The side that a note belongs to: the nearest on its left, or else the first. */
export function sideOfNote(roles: Role[], column: number): Side | undefined {
  return roles.slice(0, column).findLast(isSide) ?? roles.find(isSide);
}

/** An edit answers what the reader was unsure of in that row. */
export function editRow(table: Table, index: number, changes: Partial<Row>): Table {
  const edited = { ...table.rows[index], ...changes };
  delete edited.guess;
  if (edited.asEntry && changes.kind === 'entry') edited.cells = edited.asEntry;
  if (changes.kind || changes.cells) delete edited.asEntry;
  return { ...table, rows: table.rows.map((row, at) => (at === index ? edited : row)) };
}

export function editCell(table: Table, index: number, column: number, text: string): Table {
  const cells = table.rows[index].cells.map((cell, at) => (at === column ? text : cell));
  return editRow(table, index, { cells, isConfirmed: false });
}

export function addRow(table: Table): Table {
  return { ...table, rows: [...table.rows, { kind: 'entry', cells: table.roles.map(() => '') }] };
}

export function removeRow(table: Table, index: number): Table {
  return { ...table, rows: table.rows.filter((_, at) => at !== index) };
}

export function withQuestions({ rows, roles }: Table, questions: Question[] = []): Table {
  const open = new Set(questions.map(({ part }) => part));
  return {
    roles,
    rows: rows.map(({ part, ...row }) => (open.has(part!) ? { ...row, part } : row)),
    ...(questions.length > 0 && { questions }),
  };
}

/**
 * There is one face and one partner, so a column that takes either gives its own role back. Choosing a
 * role answers the question of which columns to use.
 */
export function setRole(table: Table, column: number, role: Role): Table {
  const roles = table.roles.map((old) =>
    old === role && isSide(role) ? table.roles[column] : old,
  );
  roles[column] = role;
  const open = table.questions?.filter(
    ({ code, others }) => code !== 'columns' && others.every(({ rows }) => rows),
  );
  return withQuestions({ ...table, roles }, open);
}

export function addColumn(table: Table, role: Role): Table {
  const { roles } = table;
  const { rows } = withColumns(table, [...roles.keys(), -1]);
  const wider: Table = { ...table, rows, roles: [...roles, 'ignore'] };
  return setRole(wider, roles.length, role);
}

/** The table with just these columns, in this order. A column of -1 is empty. */
export function withColumns({ rows, roles }: Table, columns: number[]): Table {
  const pick = (cells: string[]): string[] => columns.map((column) => cells[column] ?? '');
  return {
    roles: columns.map((column) => roles[column]),
    rows: rows.map((row) => ({
      ...row,
      cells: pick(row.cells),
      ...(row.asEntry && { asEntry: pick(row.asEntry) }),
    })),
  };
}

/** Puts the numbers and bullets that were left out before their words again. */
export function restoreMarks(table: Table): Table {
  const rows = table.rows.map(({ mark = '', ...row }) => {
    const first = row.cells.findIndex((cell, at) => cell && table.roles[at] !== 'ignore');
    return { ...row, cells: row.cells.map((cell, at) => (at === first ? mark + cell : cell)) };
  });
  return { ...table, rows };
}
