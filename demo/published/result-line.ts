// What a pupil hands in: [NAME PERCENT% LLK2-GAME-LIST-ATTEMPT-MISSED-CHECK]. It is a stored format,
// which docs/publishing.md describes. Version 1 has no GAME and no ATTEMPT.
import { hash } from './hash.js';

export const MAX_NAME_LENGTH = 60;
/** Each digit of MISSED stands for so many pairs, with the first in its lowest bit. */
export const PAIRS_A_DIGIT = 5;
/** ATTEMPT is the pupil's id, of this length, and then the time. */
export const PUPIL_LENGTH = 5;
/** Stands for the id of a game that was published before games had one. */
export const NO_GAME = '0';

export interface HandedIn {
  name: string;
  percent: number;
  game: string;
  /** The code of the edition. */
  list: string;
  /** Empty in version 1. */
  pupil: string;
  /** When the attempt ended, as `secondsNow` counts. 0 in version 1. */
  time: number;
  /** Places in the list, from 0. */
  missed: number[];
}

const EPOCH = Date.UTC(2025, 0);

export const dateOf = (time: number): Date => new Date(EPOCH + 1000 * time);

export const secondsNow = (): number => Math.max(1, Math.floor((Date.now() - EPOCH) / 1000));

/** A name without its case and punctuation. "Sam I." is "sam i", and so is not "Sami". */
export const wordsOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{VS}\p{Cf}]/gu, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();

/** Chats and mail change spaces and quotation marks, so only these parts of a name are checked. */
export const lettersOf = (name: string): string => wordsOf(name).replaceAll(' ', '');

export const tidyName = (name: string): string =>
  name
    .replace(/[[［]/g, '(')
    .replace(/[\]］]/g, ')')
    .replace(/\s+/g, ' ')
    .trim();

function writeMissed(missed: number[]): string {
  const digits = [0];
  for (const place of missed) {
    digits[Math.floor(place / PAIRS_A_DIGIT)] |= 1 << (place % PAIRS_A_DIGIT);
  }
  return [...digits].map((digit = 0) => digit.toString(2 ** PAIRS_A_DIGIT)).join('');
}

export function marksOf({ percent, game, list, pupil, time, missed }: HandedIn): string {
  const parts = pupil ? ['LLK2', game, list, pupil + time.toString(36)] : ['LLK1', list];
  return `${percent}% ${parts.join('-')}-${writeMissed(missed)}`;
}

export const checkOf = (result: HandedIn): string =>
  hash(`${lettersOf(result.name)} ${marksOf(result)}`, 4);

export const writeLine = (result: HandedIn): string =>
  `[${tidyName(result.name)} ${marksOf(result)}-${checkOf(result)}]`;
