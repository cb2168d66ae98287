// Every sentence of the list reader.
import type { TileEntry } from '../../src/tiles/face.js';
import type { Table } from './table.js';
import { translatorFor, type Translate } from '../language/index.js';

const DOUBTS = {
  // About the whole list
  encoding:
    'The file does not name its encoding, and was read as {0}. If letters look wrong, choose another.',
  separator: 'The lines could be split in more than one way.',
  marks: 'The numbers or signs at the start of the lines may be part of the words.',
  columns: 'The list has {0} columns, and more than two could make the pairs.',
  sheets: 'The file has {0} sheets or tables with text in them. This is “{1}”.',
  'no-face-column': 'No column holds the words. Choose one.',
  // What the reader guessed about a row
  'maybe-heading': 'This row may be a heading. If it is, leave it out.',
  'maybe-title':
    'This row was taken for a title or heading. If it belongs in the game, put it back.',
  'other-separator':
    'This line has a different separator from the rest: “{0}”. Check where it was split.',
  'extra-cells': 'This line has more columns than the rest: “{0}”. Check where it was split.',
  markup: 'Formatting was removed from “{0}”.',
  media: 'The file “{0}” is not part of the list. Add it to this row if you want it.',
  'cell-format': 'The spreadsheet holds “{0}” as a date or a number, and may show it differently.',
  // What a row holds now
  'no-face': '“{0}” has no word beside it. The row is left out until you add one.',
  'no-partner': '“{0}” has no partner. The row is left out until you add one.',
  'too-long': 'A text has more than {0} characters. The row is left out until you shorten it.',
  'too-many': 'A game takes at most {0} rows. This row and those after it are left out.',
  duplicate: 'This row repeats row {0}, and is left out.',
  'same-sides': 'Both sides are “{0}”, so the two tiles look the same.',
  'lost-letters': '“{0}” seems to have lost letters. Retype it, or save the list as “CSV UTF-8”.',
  'formula-error': '“{0}” is an error from the spreadsheet. Retype the text.',
  'file-name':
    '“{0}” looks like the name of a file, and is shown as text. Add the file to this row.',
};

const ERRORS = {
  empty: 'There is nothing in this list.',
  'file-too-large': 'The file is larger than {0} MB. Save just the list, as CSV or xlsx.',
  'sheet-too-large': 'This file holds too much. Copy just the list into a new file.',
  'text-too-long': 'The list has more than {0} characters. Split it into smaller lists.',
  'too-many-rows': 'The list has more than {0} rows. Split it into smaller lists.',
  'too-many-columns': 'The list has more than {0} columns. Keep just those that the game needs.',
  'old-excel':
    'This is an old or password-protected Office file. Save it as xlsx, docx or CSV, with no password.',
  'anki-package': 'This is an Anki package. In Anki, export “Notes in Plain Text” instead.',
  'not-a-list':
    'This file is not plain text, CSV, xlsx, ods or docx. Open it, copy the list and paste it here.',
  'damaged-file': 'This file cannot be read. Save it again, or copy the list and paste it here.',
  'no-reader':
    'The script that reads this kind of file could not be loaded. Check your connection, or copy the list and paste it here.',
  'bad-json': 'This looks like JSON, but is not a list of tiles.',
};

export const MESSAGES = { ...DOUBTS, ...ERRORS };

export type DoubtCode = keyof typeof DOUBTS;
export type ErrorCode = keyof typeof ERRORS;

/** Something that the reader was unsure of. */
export interface Guess {
  code: DoubtCode;
  /** What fills the sentence. */
  values: (string | number)[];
}

/** One way to read a list. */
export interface Alternative {
  /** Three of its entries, for the owner to tell it by. */
  samples: TileEntry[];
  /** The table if the owner chooses it. */
  table: Table;
}

export interface Doubt extends Guess {
  message: string;
  /** Where the owner can settle it at a glance. The first is the reading that was taken. */
  alternatives?: Alternative[];
  /** An index into the table's rows. A doubt about the whole list has none. */
  row?: number;
  /** The row gives no tiles until it is mended. */
  isLeftOut?: boolean;
}

const MAX_QUOTED_LENGTH = 60;

function abridged(value: string | number): string | number {
  if (typeof value === 'number' || value.length <= MAX_QUOTED_LENGTH) return value;
  return `${value.slice(0, MAX_QUOTED_LENGTH).replace(/\p{Cs}$/u, '')}…`;
}

type Cause = Pick<Guess | ListError, 'code' | 'values'>;

export function explainIn({ code, values }: Cause, translate: Translate): string {
  // The name of an encoding is one of our texts. Every other value is the owner's.
  const shown = code === 'encoding' ? [translate(String(values[0]))] : values;
  return translate(MESSAGES[code], shown);
}

/** The sentence for a doubt or a ListError, in the owner's language. */
export const explain = (cause: Cause, lang?: string): string =>
  explainIn(cause, translatorFor(lang));

export function guess(code: DoubtCode, ...values: (string | number)[]): Guess {
  return { code, values: values.map(abridged) };
}

export function doubt(code: DoubtCode, ...values: (string | number)[]): Doubt {
  const filled = guess(code, ...values);
  return { ...filled, message: explain(filled) };
}

/** A list that cannot be read at all. The message is for the owner. */
export class ListError extends Error {
  override name = 'ListError';
  code: ErrorCode;
  values: number[];

  constructor(code: ErrorCode, ...values: number[]) {
    super(explain({ code, values }));
    this.code = code;
    this.values = values;
  }
}

/** For a part of the reader that is fetched only when a file needs it. */
export function notLoaded(): never {
  throw new ListError('no-reader');
}
