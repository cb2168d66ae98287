// `lian-lian-kan/lists`: the list reader, in the owner's language. Every name here is public for good.
import * as lists from '../lists/index.js';
import { addEveryLanguage } from './translations.js';

export type {
  Alternative,
  Doubt,
  DoubtCode,
  ErrorCode,
  Face,
  ListError,
  Reading,
  Role,
  Row,
  RowKind,
  Separator,
  Side,
  Table,
  TileEntry,
} from '../lists/index.js';
export { fromTiles, toTiles } from '../lists/index.js';

export interface ReadOptions extends lists.ReadOptions {
  /** The language of the messages. */
  lang?: string;
}

addEveryLanguage();

function worded(doubts: lists.Doubt[], lang?: string): lists.Doubt[] {
  return doubts.map((doubt) => ({ ...doubt, message: lists.explain(doubt, lang) }));
}

function refuse(error: unknown, lang?: string): never {
  if (error instanceof lists.ListError) error.message = lists.explain(error, lang);
  throw error;
}

/** Reads a typed or pasted list. Throws a `ListError` if there is no list to show. */
export function readText(text: string, options: ReadOptions = {}): lists.Reading {
  try {
    const reading = lists.readText(text, options);
    return { ...reading, doubts: worded(reading.doubts, options.lang) };
  } catch (error) {
    refuse(error, options.lang);
  }
}

/** Reads a file by what it holds, whatever its name. Rejects with a `ListError`. */
export async function readFile(file: Blob, options: ReadOptions = {}): Promise<lists.Reading> {
  const reading = await lists.readFile(file, options).catch((error) => refuse(error, options.lang));
  return { ...reading, doubts: worded(reading.doubts, options.lang) };
}

/** The rows to look at, with at most one doubt each. */
export function findDoubts(table: lists.Table, lang?: string): lists.Doubt[] {
  return worded(lists.findDoubts(table), lang);
}
