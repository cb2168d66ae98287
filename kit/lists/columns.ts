// What the heading and the cells of each column say of it.
import { headingMeaning } from './heading-words.js';
import { IPA_LETTER, OTHER_LETTER, REMARK, TONED_VOWELS, WORD_CLASS } from './letters.js';
import { shareOf } from './line.js';
import { countsUp, numberOf } from './list-marks.js';
import type { Row } from './table.js';

export interface Column {
  index: number;
  /** What its heading means. */
  meaning?: string;
  /** The cells of the entries, where they are filled. */
  texts: string[];
}

/** A pair of columns that weighs this much less than the best is not worth a question. */
export const MARGIN = 1.75;
/** Enough cells to tell what a column is written in. */
const SAMPLE = 100;

const HAN = /\p{sc=Han}/u;
const TONE = new RegExp(String.raw`[${TONED_VOWELS}]|[a-z][1-4]\b`, 'i');
const TONE_OF_PINYIN_ALONE = /[āēīōūǖǎěǐǒǔǚ]|[aeiouüngr][1-4]\b/;
const PHONETIC_SCRIPT = /^[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ーˊˇˋ˙\s]+$/u;
const IPA = new RegExp(IPA_LETTER);
const TRANSCRIPTION = /^(?:\/.+\/|\[.+\])$/;
export const OTHER_SCRIPT = new RegExp(OTHER_LETTER, 'u');
const CLASS = new RegExp(String.raw`^\(?(?:(?:${WORD_CLASS})\.?[ ,/&]*){1,3}\)?$`, 'iu');
const REMARKS = new RegExp(` ?${REMARK}`, 'gu');
/** Numbers, dates, ticks and crosses: what a list's keeper notes about a row. */
const RECORD =
  /^(?:[\p{N}\s.,:/%+-]+|true|false|wahr|falsch|vrai|faux|verdadero|falso|x|[✓✔✗☐☑]|[abc][12])$/iu;
/** In the languages that are most taught. */
const TWO =
  /^(?:two|second|dos|deux|zwei|due|dois|duo|twee|två|dwa|dva|iki|dua|hai|ni|два|δύο|二|两|이|둘|اثنان|دو|שתיים|दो|สอง)$/iu;

export const isMostly = ({ texts }: Column, pattern: RegExp): boolean =>
  shareOf(texts.slice(0, SAMPLE), (text) => pattern.test(text)) >= 0.5;

/** A row with a cell too many has a doubt of its own, and says nothing of the columns. */
export function columnsOf(rows: Row[]): Column[] {
  const entries = rows.filter(({ kind }) => kind === 'entry');
  const regular = entries.filter(({ guess }) => guess?.code !== 'extra-cells');
  const heading = rows.find(({ kind }) => kind === 'heading');
  return rows[0].cells.map((_, index) => ({
    index,
    meaning: heading && headingMeaning(heading.cells[index]),
    texts: regular.map(({ cells }) => cells[index]).filter(Boolean),
  }));
}

export const isTranscription = (column: Column): boolean =>
  isMostly(column, TRANSCRIPTION) || isMostly(column, IPA);

export function isPronunciation(column: Column, all: Column[]): boolean {
  if (column.meaning === 'pronunciation') return true;
  const isPinyin =
    isMostly(column, TONE) && column.texts.some((text) => TONE_OF_PINYIN_ALONE.test(text));
  const spellsHan = isPinyin || isMostly(column, PHONETIC_SCRIPT);
  const hasHan = (other: Column): boolean =>
    shareOf(other.texts.slice(0, SAMPLE), (text) => HAN.test(text)) > 0.3;
  return (
    isTranscription(column) || (spellsHan && all.some((other) => other !== column && hasHan(other)))
  );
}

const isNote = (column: Column, all: Column[]): boolean =>
  column.meaning === 'note' || isPronunciation(column, all);

export const isRowNumber = ({ texts }: Column): boolean =>
  texts.every((text) => /^\p{N}+[.)．]?$/u.test(text)) && countsUp(texts.map(numberOf));

/** Whether another column says the numbers of this one in words. */
export function isSpeltOut({ texts }: Column, all: Column[]): boolean {
  const two = texts.findIndex((text) => numberOf(text) === 2);
  return all.some((other) => TWO.test(other.texts[two] ?? ''));
}

/** Whether the cells are sentences round the words of another column. */
function isExample({ texts, index }: Column, all: Column[]): boolean {
  const shows = (word = '', sentence: string): boolean =>
    word.length > 0 &&
    sentence.length > word.length + 4 &&
    sentence.toLowerCase().includes(word.toLowerCase());
  return all.some(
    (other) =>
      other.index !== index &&
      shareOf(texts.slice(0, SAMPLE), (text, at) =>
        shows(other.texts[at]?.replace(REMARKS, ''), text),
      ) > 0.4 &&
      !isMostly(other, RECORD) &&
      !isMostly(other, CLASS),
  );
}

function weightOfHeading({ meaning }: Column): number {
  if (!meaning || meaning === 'note' || meaning === 'pronunciation') return 0;
  // A heading that we do not know may be a language too. It is asked about if its column comes first.
  if (meaning.length === 2) return MARGIN;
  return meaning === 'other' ? -4 : meaning === 'translation' ? 3 : 2;
}

/** How far the evidence is for a column's being a side of the pairs. A plain column of words has 0. */
export function weigh(column: Column, all: Column[]): number {
  const { texts, meaning } = column;
  if (!meaning && isRowNumber(column) && isSpeltOut(column, all)) return -1;
  const fullest = Math.max(...all.map((other) => other.texts.length));
  const repeated = 1 - (new Set(texts).size - 1) / (texts.length - 1 || Infinity);
  const against = [
    4 * (1 - texts.length / fullest),
    // A lesson's name, a level or a gender comes again and again.
    texts.length > 1 && repeated > 0.3 ? 4 * repeated : 0,
    isMostly(column, RECORD) ? 4 : 0,
    shareOf(texts, (text) => CLASS.test(text)) > 0.6 ? 5 : 0,
    isNote(column, all) ? 2.5 : 0,
    meaning !== 'translation' && isExample(column, all) ? 2 : 0,
  ];
  return against.reduce((weight, each) => weight - each, weightOfHeading(column));
}
