// The choices that the reader leaves to the owner. They stay with the table until they are answered.
import type { Face, TileEntry } from '../../src/tiles/face.js';
import { joinRows } from './append.js';
import { checkTable } from './doubts.js';
import { doubt, type Alternative, type Doubt, type Guess } from './messages.js';
import {
  editRow,
  withColumns,
  withQuestions,
  type OtherReading,
  type Question,
  type Row,
  type Table,
} from './table.js';
import { toTiles } from './tiles.js';

const MOST_ALTERNATIVES = 4;
const SAMPLES = 3;
/** How far down samples are looked for. */
const SAMPLE_ROWS = 60;

const tilesAtTop = ({ rows, roles }: Table): TileEntry[] =>
  toTiles({ roles, rows: rows.slice(0, SAMPLE_ROWS) });

/** Adds a question to a table that has just been read, if another reading gives other tiles. */
export function ask(table: Table, cause: Guess, readings: OtherReading[]): Table {
  if (readings.length === 0) return table;
  const outcomeOf = ({ rows = table.rows, roles }: OtherReading): string =>
    JSON.stringify([rows.length, tilesAtTop({ rows, roles })]);
  const seen = new Set([outcomeOf(table)]);
  const others = readings
    .slice(0, 2 * MOST_ALTERNATIVES)
    .filter((reading) => seen.size < seen.add(outcomeOf(reading)).size)
    .slice(0, MOST_ALTERNATIVES - 1);
  if (others.length === 0) return table;
  return {
    ...table,
    rows: table.rows.map((row) => ({ ...row, part: 0 })),
    questions: [{ ...cause, part: 0, others }, ...(table.questions ?? [])],
  };
}

/** Some of a table's rows, without the spare columns that only its other rows fill. */
function only({ roles }: Table, rows: Row[]): Table {
  const isUsed = (at: number): boolean =>
    roles[at] === 'face' ||
    rows.some(({ cells, pictures }) => cells[at] || (roles[at] === 'partner' && pictures?.partner));
  return withColumns({ rows, roles }, [...roles.keys()].filter(isUsed));
}

/** The table with the rows in question read in another way. Every other row stays as it is. */
function answered(
  table: Table,
  question: Question,
  { rows, roles, questions }: OtherReading,
): Table {
  const rest = table.questions!.filter((each) => each !== question);
  if (!rows) return withQuestions({ ...table, roles }, rest);
  const start = table.rows.findIndex(({ part }) => part === question.part);
  const kept = table.rows.filter(({ part }) => part !== question.part);
  const [before, after] = [kept.slice(0, start), kept.slice(start)].map((each) =>
    only(table, each),
  );
  const own = rows.map((row) => ({ ...row, part: question.part }));
  const joined = [before, { rows: own, roles }, after].filter((each) => each.rows.length > 0);
  const inTurn = (questions ?? []).map((each) => ({
    ...each,
    part: question.part,
    others: each.others.map((other) => (joined.length > 1 ? { rows, ...other } : other)),
  }));
  return withQuestions(joined.reduce(joinRows), [
    ...inTurn,
    ...rest.filter(({ part }) => part !== question.part),
  ]);
}

/** Each reading shows first what sets it apart. */
function alternatives(readings: { shown: Table; table: Table }[]): Alternative[] {
  const tiles = readings.map(({ shown }) => tilesAtTop(shown));
  const keys = tiles.map((each) => new Set(each.map((entry) => JSON.stringify(entry))));
  const isCommon = (entry: TileEntry): boolean =>
    keys.every((all) => all.has(JSON.stringify(entry)));
  const isOwn = (entry: TileEntry): boolean =>
    keys.filter((all) => all.has(JSON.stringify(entry))).length === 1;
  const rank = (entry: TileEntry): number => Number(isCommon(entry)) - Number(isOwn(entry));
  return readings.map(({ table }, at) => ({
    samples: tiles[at].sort((a, b) => rank(a) - rank(b)).slice(0, SAMPLES),
    table,
  }));
}

/** The doubts about how the list was read, in the order in which to ask them. */
export function questionsOf(table: Table): Doubt[] {
  return (table.questions ?? []).flatMap((question) => {
    const own = table.rows.filter(({ part }) => part === question.part);
    if (own.length === 0) return [];
    const readings = [{ roles: table.roles }, ...question.others].map((reading: OtherReading) => ({
      shown: { rows: reading.rows ?? own, roles: reading.roles },
      table: answered(table, question, reading),
    }));
    return { ...doubt(question.code, ...question.values), alternatives: alternatives(readings) };
  });
}

/** A line that may head the list is either in the game or out of it. */
function inOrOut(table: Table, row: number): Alternative[] | undefined {
  const kind = table.rows[row].kind === 'entry' ? 'heading' : 'entry';
  const readings = [{}, { kind } as const].map((changes) => {
    const edited = editRow(table, row, changes);
    return { shown: { ...edited, rows: edited.rows.slice(row, row + 2 * SAMPLES) }, table: edited };
  });
  const both = alternatives(readings);
  return JSON.stringify(both[0].samples) === JSON.stringify(both[1].samples) ? undefined : both;
}

/** The rows to look at, with at most one doubt each. */
export function findDoubts(table: Table): Doubt[] {
  return checkTable(table).doubts.map((found) => {
    const { code, row = 0 } = found;
    const isFirstLine = code === 'maybe-heading' || (code === 'maybe-title' && row < SAMPLES);
    const both = isFirstLine && inOrOut(table, row);
    return both ? { ...found, alternatives: both } : found;
  });
}

function wordOf(face: Face): string {
  if (typeof face === 'string') return face;
  if ('src' in face) return `🖼 ${face.alt ?? ''}`;
  return face.note ? `${face.text} (${face.note})` : face.text;
}

/** The sides of a sample as plain text. */
export const wordsOf = (entry: TileEntry): string[] => [entry].flat().map(wordOf);
