// Gives each column its role.
import { headingMeaning } from './heading-words.js';
import { shareOf } from './line.js';
import { countsUp } from './list-marks.js';
import type { Role, Row } from './table.js';

interface Column {
  index: number;
  /** What its heading means. */
  meaning?: string;
  /** The cells of the entries, where they are filled. */
  texts: string[];
}

const HAN = /\p{sc=Han}/u;
const LATIN = /\p{sc=Latin}/u;
const TONE = /[āēīōūǖǎěǐǒǔǚáéíóúǘàèìòùǜ]|[a-z][1-4]\b/i;
const TONE_OF_PINYIN_ALONE = /[āēīōūǖǎěǐǒǔǚ]|[a-z][1-4]\b/i;
const PHONETIC_SCRIPT = /^[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ーˊˇˋ˙\s]+$/u;
const TRANSCRIPTION = /^(?:\/.+\/|\[.+\])$/;

const isMostly = ({ texts }: Column, pattern: RegExp): boolean =>
  shareOf(texts, (text) => pattern.test(text)) >= 0.5;

function isRowNumber({ texts }: Column): boolean {
  return texts.every((text) => /^\d+[.)]?$/.test(text)) && countsUp(texts.map(parseFloat));
}

function isPronunciation(column: Column, all: Column[]): boolean {
  const isPinyin =
    isMostly(column, TONE) && column.texts.some((text) => TONE_OF_PINYIN_ALONE.test(text));
  const spellsHan = isPinyin || isMostly(column, PHONETIC_SCRIPT);
  return (
    isMostly(column, TRANSCRIPTION) ||
    (spellsHan && all.some((other) => other !== column && isMostly(other, HAN)))
  );
}

/** `ignored` are the columns that the export marks as its own data. */
export function detectRoles(rows: Row[], ignored: number[]): { roles: Role[]; isUnsure: boolean } {
  const entries = rows.filter(({ kind }) => kind === 'entry');
  const heading = rows.find(({ kind }) => kind === 'heading');
  const columns = rows[0].cells.map((_, index) => ({
    index,
    meaning: heading && headingMeaning(heading.cells[index]),
    texts: entries.map(({ cells }) => cells[index]).filter(Boolean),
  }));
  const roles = columns.map((): Role => 'ignore');
  let open = columns.filter(({ index, texts }) => texts.length > 0 && !ignored.includes(index));

  /** Two columns always stay open, for the face and its partner. */
  function settle(role: Role, fits: (column: Column) => boolean): void {
    for (const column of open.filter(fits).reverse()) {
      if (open.length <= 2) return;
      roles[column.index] = role;
      open = open.filter((other) => other !== column);
    }
  }

  // A row with a cell too many has a doubt of its own.
  const regular = entries.filter(({ guess }) => guess?.code !== 'extra-cells');
  settle('ignore', ({ index }) => regular.every(({ cells }) => !cells[index]));
  settle('ignore', (column) => column.meaning === 'other' || isRowNumber(column));
  settle('note', (column) => column.meaning === 'note' || isPronunciation(column, columns));

  const isUnsure = open.length > 2;
  settle('ignore', ({ texts }) => texts.length < entries.length / 2);
  // Between a word in another script and its meaning usually stands how to say it.
  if (open.length === 3 && !isMostly(open[0], LATIN) && isMostly(open[0], /\p{L}/u)) {
    settle('note', (column) => column === open[1] && isMostly(column, LATIN));
  }
  const [face = columns[0], partner] = open;
  roles[face.index] = 'face';
  if (partner) roles[partner.index] = 'partner';
  return { roles, isUnsure };
}
